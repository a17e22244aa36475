use std::cell::Cell;
use std::rc::Rc;

use web_sys::{Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

use crate::hooks::{use_handle, use_size};

/// How much board to show beyond the point that is followed, in pit widths.
const LEAD: f32 = 1.3;

/// Pans a board that is wider than its frame.
#[derive(Clone)]
pub struct Follower {
    pub frame: NodeRef,
    pub frame_width: u32,
    content_width: Rc<Cell<u32>>,
    /// In pit widths.
    board_width: f32,
}

impl Follower {
    /// Goes just far enough to have `focus` in sight, so that the store shows whenever it can.
    pub fn show(&self, focus: f32, behavior: ScrollBehavior) {
        let content_width = self.content_width.get();
        if content_width <= self.frame_width {
            return;
        }
        let reach = (focus + LEAD) / self.board_width * content_width as f32;
        let options = ScrollToOptions::new();
        // The frame runs right to left, so its offsets are negative.
        options.set_left((self.frame_width as f32 - reach).min(0.0).into());
        options.set_behavior(behavior);
        if let Some(frame) = self.frame.cast::<Element>() {
            frame.scroll_to_with_scroll_to_options(&options);
        }
    }
}

#[hook]
pub fn use_follower(board_width: f32) -> Follower {
    let frame = use_node_ref();
    let (frame_width, _) = use_size(&frame);
    let content_width = use_ref(|| Cell::new(0));
    let follower = Follower { frame, frame_width, content_width, board_width };
    // Measured only when a size changes, since measuring forces a layout.
    let Follower { frame, content_width, .. } = follower.clone();
    use_handle((frame_width, board_width), move |_| {
        content_width.set(frame.cast::<Element>().map_or(0, |frame| frame.scroll_width() as u32));
    });
    follower
}
