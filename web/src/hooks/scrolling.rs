use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use tchoukaillon_app::sheet::Sheet;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Down,
    Across,
}

/// A frame's scroll position along one axis, tied to a sheet of lines.
#[derive(Clone, PartialEq)]
pub struct Scrolling {
    pub axis: Axis,
    pub sheet: Rc<Cell<Sheet>>,
    /// A line's size in whole pixels, so that thousands add up exactly.
    pub line: u64,
}

/// Scrolls a frame to wherever its sheet is put, and moves the sheet as the user scrolls.
#[hook]
pub fn use_scrolling(frame: &NodeRef, scrolling: Scrolling, on_move: Callback<Sheet>) {
    let redraw = use_force_update();
    // The sheet and the size of a line when the frame last agreed with them, and its offset then.
    let agreed = use_memo((), |()| Cell::new(None::<((Sheet, u64), u64)>));
    let (frame, Scrolling { axis, sheet, line }) = (frame.clone(), scrolling);
    let drawn = sheet.get();
    use_effect(move || {
        let listener = frame.cast::<Element>().map(|frame| {
            let is_current = sheet.get() == drawn;
            if is_current && agreed.get().is_none_or(|(with, _)| with != (drawn, line)) {
                axis.scroll(&frame, drawn.offset() * line);
                agreed.set(Some(((drawn, line), axis.offset(&frame, line))));
            }
            EventListener::new(&frame.clone(), "scroll", move |_| {
                let (before, offset) = (sheet.get(), axis.offset(&frame, line));
                // The offset that was set is no news, and nor is one on a sheet that has slid.
                if agreed.get().is_none_or(|(with, known)| with.0 != before || known == offset) {
                    return;
                }
                let moved = before.moved_to(offset);
                sheet.set(moved);
                if moved.lines == before.lines {
                    agreed.set(Some(((moved, line), offset)));
                }
                on_move.emit(moved);
                redraw.force_update();
            })
        });
        || drop(listener)
    });
}

impl Axis {
    /// To the nearest line.
    fn offset(self, frame: &Element, line: u64) -> u64 {
        let pixels = match self {
            Self::Down => frame.scroll_top(),
            Self::Across => frame.scroll_left(),
        };
        (pixels.max(0) as u64 + line / 2) / line
    }

    fn scroll(self, frame: &Element, pixels: u64) {
        match self {
            Self::Down => frame.set_scroll_top(pixels as i32),
            Self::Across => frame.set_scroll_left(pixels as i32),
        }
    }
}
