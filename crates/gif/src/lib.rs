//! Frames of pixels to a looping GIF.
//!
//! All frames share one palette and none is dithered, so what holds still cannot flicker.
//! Each frame stores only the pixels that differ from the last.
//!
//! This crate is internal to the app, and its API may change in any release.

mod palette;
mod recorder;

pub use gif::EncodingError;
pub use palette::commonest;
pub use recorder::{Area, Recorder};
