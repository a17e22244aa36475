//! Kalah as scenes: a game on a stage, and what is true of it at each instant.
//!
//! It knows no page, so anything that shows two rows can use it.

mod count;
mod feat;
pub mod paste;
mod scene;
mod staged;
mod standing;
mod story;

pub use count::parse_stones;
pub use feat::Feat;
pub use scene::{arrow, place_of, trail};
pub(crate) use scene::{hollow_at, parts};
pub use staged::StagedGame;
pub use standing::Standing;
pub use story::{Highlight, Story};
