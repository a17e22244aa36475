//! The boards as rows of a table.

use std::iter;

use tchoukaillon::{Board, Pit};

use crate::FEWEST_PITS;
use crate::facts::Facts;

/// A row shows only this many of its nearest pits.
pub const MAX_PITS: usize = 200;
pub const MAX_BANDED_PITS: u64 = 20;

/// The most rows drawn on either side of the current one.
pub const REACH: u64 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub board: Board,
    /// Store-first, padded to six pits.
    pub counts: Vec<u64>,
    pub has_more: bool,
    pub pit_to_play: Option<Pit>,
    pub opens_pit: bool,
}

impl TableRow {
    pub fn of(board: Board, facts: &Facts) -> Self {
        let first = facts.first_move(board).ok().flatten();
        Self {
            board,
            counts: cells(board, columns(board)).collect(),
            has_more: board.counts().nth(MAX_PITS).is_some(),
            pit_to_play: first.map(|first| first.pit),
            opens_pit: first.is_some_and(|first| first.opens_pit()),
        }
    }
}

/// How many pit columns the rows up to this one need.
pub fn columns(last: Board) -> usize {
    last.counts().take(MAX_PITS).count().max(FEWEST_PITS as usize)
}

/// The nearest pits, store-first, with zeros beyond the end of the board.
pub fn cells(board: Board, columns: usize) -> impl Iterator<Item = u64> {
    board.counts().chain(iter::repeat(0)).take(columns)
}

/// How full a pit is: 0 for empty, `levels` for ready.
pub fn fullness(pit: Pit, count: u64, levels: u64) -> u64 {
    (count * levels).div_ceil(pit.get())
}

/// A stretch of rows whose near pits repeat rows 1 to `len`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub period: u64,
    pub from: u64,
    pub to: u64,
    pub len: u64,
}

impl Repeat {
    /// The stretch that ends at this row, or the second period if the row is in the first.
    pub fn ending_at(board: Board, period: u64) -> Self {
        let to = if board.stones() > period { board.stones() } else { 2 * period };
        let len = (to - 1) % period + 1;
        Self { period, from: to - len + 1, to, len }
    }
}
