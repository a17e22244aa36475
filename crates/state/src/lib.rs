//! What the Tchoukaillon app is doing, without a DOM.
//!
//! A [`link::Link`] or an input becomes an [`app::Action`], and [`app::App::reduce`]
//! makes the next state at once. A [`motion::Motion`] only illustrates the change:
//! each frame is a pure function of a [`stage::Stage`] and the time elapsed.
//!
//! This crate is internal to the app, and its API may change in any release.

pub mod app;
pub mod facts;
pub mod growth;
pub mod link;
pub mod motion;
pub mod panel;
pub mod profile;
pub mod puzzle;
pub mod range;
pub mod stage;
pub mod table;
pub mod timeline;
pub mod work;

use tchoukaillon::Board;

/// As in Kalah, no board is drawn or tabulated with fewer pits.
pub const FEWEST_PITS: u64 = 6;

/// Whether a board has more pits than this. Unlike its pit count, that needs no whole walk.
pub fn goes_beyond(board: Board, pits: u64) -> bool {
    board.counts().nth(pits as usize).is_some()
}

/// How many decimal digits a number has.
fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
