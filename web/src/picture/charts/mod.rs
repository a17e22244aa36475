//! The charts that the app draws.

mod growth;
mod heat_map;
mod profile;
mod terms;

pub use growth::{growth_error, growth_ratio};
pub use heat_map::heat_map;
pub use profile::profile;
pub use terms::terms;
