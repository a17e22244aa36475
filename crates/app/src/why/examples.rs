//! The boards that Why takes as examples. Its pictures and its sentences both read them here.

use tchoukaillon::{Board, Pit};

use super::Census;

/// Few enough rows to try them all.
pub const SMALL_ROWS: Census = Census { stones: 3, pits: 3 };

pub const REAL_PITS: u64 = 6;
pub const FIVE: Board = Board::new(5);
pub const SEVENTEEN: Board = Board::new(17);
pub const EIGHTEEN: Board = Board::new(18);
/// Its pit 1 is empty, so all its stones are left for pit 2 and beyond.
pub const TWENTY: Board = Board::new(20);

/// A larger pile could not be counted on a phone.
pub const MOST_TO_DIVIDE: u64 = 100;
/// The fence stands just beyond this pit.
pub const FENCE: u64 = 2;
pub const REPEATING_PITS: u64 = 3;

/// Its first ramp ends at a pit of one stone, so the next overflows by just one.
pub const CUPPED: Board = Board::new(102);
/// Its pits that are asked about: one on ramp 1, and the first two of ramp 2.
pub const ON_RAMP: u64 = 15;
pub const TOP: u64 = 8;
pub const BELOW_TOP: u64 = 7;
/// The nearest that is drawn, where a third cup opens.
pub const LAST_CUPPED_PIT: u64 = 6;

pub const MILLION: Board = Board::new(1_000_000);
/// The ramp whose end is found from both ends of the board.
pub const MET_RAMP: u64 = 10;

pub(crate) fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap_or(Pit::FIRST)
}

/// The stones that lie beyond this many pits.
pub(crate) fn beyond(board: Board, pits: u64) -> u64 {
    board.counts().skip(pits as usize).sum()
}
