//! The arithmetic behind the course Why. Each figure is worked out from the board that it shows.

mod census;
mod cups;
pub mod examples;
mod meeting;
mod pile;
mod ramps;
pub mod wallis;

pub use census::Census;
pub use cups::{Cup, Cups};
pub use meeting::Meeting;
pub use pile::Pile;
pub use ramps::Ramps;
