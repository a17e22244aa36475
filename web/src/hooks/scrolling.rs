use gloo_events::EventListener;
use tchoukaillon_app::scrolling::ScrollPosition;
use web_sys::Element;
use yew::prelude::*;
use yew_hooks::use_latest;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Down,
    Across,
}

/// Where a frame is scrolled to along one axis.
#[derive(Clone)]
pub struct Scroll {
    axis: Axis,
    position: UseStateHandle<ScrollPosition>,
    /// Counted, so that a second jump to the same place scrolls there again.
    jumps: UseStateHandle<u64>,
}

impl Scroll {
    pub fn position(&self) -> ScrollPosition {
        *self.position
    }

    pub fn jump_to(&self, position: ScrollPosition) {
        self.position.set(position);
        self.jumps.set(*self.jumps + 1);
    }
}

#[hook]
pub fn use_scroll(axis: Axis, start: impl FnOnce() -> ScrollPosition) -> Scroll {
    Scroll { axis, position: use_state_eq(start), jumps: use_state(|| 0) }
}

/// Makes `scroll` follow the user, and the frame follow a jump or a window that slides.
/// A line's size is in whole pixels, so that thousands add up exactly.
#[hook]
pub fn use_scrolled_frame(
    frame: &NodeRef,
    scroll: &Scroll,
    line: u64,
    on_move: Callback<ScrollPosition>,
) {
    let (axis, start, setter) = (scroll.axis, scroll.position(), scroll.position.setter());
    let drawn = use_latest((start.window, *scroll.jumps));
    let wanted = *drawn.current();
    use_effect_with((frame.clone(), start.window, line, *scroll.jumps), move |(frame, ..)| {
        let listener = frame.cast::<Element>().map(|frame| {
            axis.scroll(&frame, start.offset() * line);
            let mut known = axis.offset(&frame, line);
            EventListener::new(&frame.clone(), "scroll", move |_| {
                let offset = axis.offset(&frame, line);
                // Drawing another window can scroll the frame before this listener is replaced.
                if *drawn.current() == wanted && std::mem::replace(&mut known, offset) != offset {
                    let moved = start.moved_to(offset);
                    setter.set(moved);
                    on_move.emit(moved);
                }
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
