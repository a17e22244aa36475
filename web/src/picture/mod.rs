//! Drawing on a canvas: charts for the page, and charts and boards to save.

mod axis;
mod board;
mod canvas;
mod chart;
pub mod charts;

pub use board::save_board;
pub use chart::{Area, Chart, save_chart, show_chart};
