//! Axes and charts, on a canvas in the page and as PNGs.

mod chart;
mod growth;
mod heat_map;
mod paint;
mod profile;
mod terms;

pub use chart::Chart;
pub use growth::{growth_error, growth_ratio};
pub use heat_map::heat_map;
pub use paint::{Area, chart_png, show_chart};
pub use profile::{Measured, profile, unmeasured};
pub use terms::terms;
