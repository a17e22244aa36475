//! Calls into the browser. A refused one is never worth a panic.

pub mod animation;
pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod fallback;
pub mod files;
pub mod focus;
pub mod history;
pub mod navigator;
pub mod random;
pub mod screen;
pub mod scroll;
pub mod sound;
pub mod storage;
pub mod taps;
pub mod workers;
