use web_sys::{Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

use crate::hooks::{use_handle, use_size};

/// How much board to show beyond the point that is followed, in pit widths.
const LEAD: f32 = 1.3;

/// Pans a board that is wider than its frame just enough to keep `focus` in
/// sight, so that the store shows whenever it can.
#[hook]
pub fn use_follow(focus: Option<f32>, board_width: f32, glide: bool) -> NodeRef {
    let node = use_node_ref();
    let (frame_width, _) = use_size(&node);
    // Measured only when a size changes, since measuring forces a layout.
    let content_width = use_mut_ref(|| 0);
    let (frame, measured) = (node.clone(), content_width.clone());
    use_handle((frame_width, board_width), move |_| {
        *measured.borrow_mut() =
            frame.cast::<Element>().map_or(0, |frame| frame.scroll_width() as u32);
    });
    let frame = node.clone();
    use_handle((focus, frame_width, board_width), move |_| {
        let content_width = *content_width.borrow();
        if let Some((focus, frame)) =
            focus.zip(frame.cast::<Element>()).filter(|_| content_width > frame_width)
        {
            let reach = (focus + LEAD) / board_width * content_width as f32;
            let options = ScrollToOptions::new();
            // The frame runs right to left, so its offsets are negative.
            options.set_left((frame_width as f32 - reach).min(0.0).into());
            options.set_behavior(if glide {
                ScrollBehavior::Smooth
            } else {
                ScrollBehavior::Instant
            });
            frame.scroll_to_with_scroll_to_options(&options);
        }
    });
    node
}
