//! One hook for each browser effect. A listener or a timer ends when its handle drops.

mod address;
mod clipboard;
mod clock;
mod focus;
mod gestures;
mod job;
mod keys;
mod screen;
mod title;

pub use address::use_address;
pub use clipboard::use_clipboard;
pub use clock::use_clock;
pub use focus::use_focus_keeper;
pub use gestures::{Gesture, use_gestures};
pub use job::{use_job, use_task};
pub use keys::use_keys;
pub use screen::{use_media, use_printing, use_size, use_width_change};
pub use title::use_title;
use yew::prelude::*;

/// Runs `start` whenever `deps` change, and keeps what it returns until the next time.
#[hook]
fn use_handle<D, H>(deps: D, start: impl FnOnce(&D) -> H + 'static)
where
    D: PartialEq + 'static,
    H: 'static,
{
    use_effect_with(deps, |deps| {
        let handle = start(deps);
        move || drop(handle)
    });
}
