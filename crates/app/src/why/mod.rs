//! The arithmetic behind the course Why. Each figure is worked out from the board that it shows.

mod census;
mod pile;
mod ramps;
pub mod wallis;

pub use census::Census;
pub use pile::Pile;
pub use ramps::Ramps;
