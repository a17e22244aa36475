//! The solitaire on a stage: its moves as steps, and its boards as scenes.

mod chain;
mod identity;
mod ready;
mod rows;
mod sowing;
mod stack;
mod staged;
mod winning;

pub use chain::Chain;
pub use ready::{ready_pits, ready_rings};
pub use rows::{BoardRow, Repeat, columns};
pub use sowing::{sow, trail};
pub use stack::{BoardStack, StackLine};
pub use staged::StagedTurn;
pub use winning::{WinningScene, goes_beyond};
