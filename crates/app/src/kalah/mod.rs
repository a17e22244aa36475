//! Kalah as scenes: a game on a stage, and what is true of it at each instant.
//!
//! It knows no page, so anything that shows two rows can use it.

mod count;
mod scene;
mod staged;
mod standing;
mod story;

pub use count::parse_stones;
pub(crate) use scene::{hollow_at, parts};
pub use scene::{place_of, trail};
pub use staged::StagedGame;
pub use standing::Standing;
pub use story::{Highlight, Story};
