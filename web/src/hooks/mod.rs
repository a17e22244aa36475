//! One hook for each browser effect.

mod address;
mod clipboard;
mod clock;
mod effect;
mod focus;
mod gestures;
mod job;
mod keys;
mod paint;
mod screen;
mod slot;
mod title;

pub use address::use_address;
pub use clipboard::use_clipboard;
pub use clock::use_clock;
pub use effect::use_handle;
pub use focus::use_focus_keeper;
pub use gestures::{Gesture, use_gestures};
pub use job::{use_job, use_task};
pub use keys::use_keys;
pub use paint::{use_held, use_painted};
pub use screen::{use_media, use_printing, use_size, use_width_change};
pub use slot::{Slot, use_slot};
pub use title::use_title;
