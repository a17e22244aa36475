//! Components that more than one view uses, or that surround the views.

mod board;
mod counts;
mod export;
mod fields;
mod footer;
mod guide;
mod header;
mod icon;
mod inputs;
mod notices;
mod panel;
mod playfield;
mod plot;
mod profile;

pub use board::{LiveBoard, illustration};
pub use counts::{count_bar, stones_field};
pub use export::Export;
pub use fields::{Fields, Rejection};
pub use footer::Footer;
pub use guide::Guide;
pub use header::Header;
pub use icon::Icon;
pub use inputs::{order_checkbox, play_button, select, speed_select};
pub use notices::{alert, narration, notices};
pub use panel::digit_groups;
pub use playfield::{Playfield, save_board_button};
pub use plot::Plot;
