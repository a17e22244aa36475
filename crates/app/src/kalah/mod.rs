//! Kalah as scenes: a game on a stage, and what is true of it at each instant.
//!
//! It knows no page, so anything that shows two rows can use it.

mod scene;
mod staged;
mod story;

pub(crate) use scene::hollow_at;
pub use scene::{place_of, trail};
pub use staged::StagedGame;
pub use story::Story;
