use std::ops::Range;

use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_jobs::Cache;
use tchoukaillon_stage::{FEWEST_PITS, MOST_PITS};

use super::rows::{BoardRow, columns};
use super::winning::goes_beyond;

/// As many pits as a phone can show as numbers.
const STACKED_PITS: u64 = 18;

/// Longer counts keep only their last digits, which are all that differ from row to row.
const LONGEST_LABEL: u64 = 9_999;

/// A few winning boards, set row under row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardStack {
    /// From the far end to the store.
    pub pits: Vec<Pit>,
    pub is_cut_off: bool,
    pub rows: Vec<BoardRow>,
}

/// A row as a picture has it: the stones left, and [its cells](BoardStack::cells).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackLine {
    pub label: String,
    pub cells: Vec<(String, bool)>,
}

impl StackLine {
    /// The row before each of some moves of a turn, and the row that they leave.
    pub fn of_turn(start: &Row, moves: &[Pit], steps: Range<u64>) -> Vec<Self> {
        let pits = (start.counts().len() as u64).max(FEWEST_PITS);
        let (mut row, mut lines) = (start.clone(), Vec::new());
        for (&pit, step) in moves.iter().zip(0..steps.end) {
            lines.extend(steps.contains(&step).then(|| Self::of_row(&row, pits, Some(pit))));
            let _ = row.sow(pit);
        }
        lines.push(Self::of_row(&row, pits, None));
        lines
    }

    fn of_row(row: &Row, pits: u64, played: Option<Pit>) -> Self {
        let is_far = played.is_some_and(|pit| pit.get() > MOST_PITS);
        let far = (pits > MOST_PITS).then(|| ("…".to_owned(), is_far));
        let near = (1..=pits.min(MOST_PITS)).rev().filter_map(Pit::new);
        let near = near.map(|pit| (row.stones_in(pit).to_string(), played == Some(pit)));
        Self { label: row.stones().to_string(), cells: far.into_iter().chain(near).collect() }
    }
}

impl BoardStack {
    pub fn of(boards: impl Iterator<Item = Board>, cache: &Cache) -> Self {
        let rows: Vec<BoardRow> =
            boards.map(|board| BoardRow::of(board, STACKED_PITS, cache)).collect();
        let largest = rows.iter().map(|row| row.board).max().unwrap_or(Board::new(0));
        let pits = columns(largest, STACKED_PITS).into_iter().rev().collect();
        Self { pits, is_cut_off: goes_beyond(largest, STACKED_PITS), rows }
    }

    pub fn lines(&self) -> Vec<StackLine> {
        let line = |row| StackLine { label: Self::label(row), cells: self.cells(row).collect() };
        self.rows.iter().map(line).collect()
    }

    pub fn label(row: &BoardRow) -> String {
        match row.board.stones() {
            stones @ ..=LONGEST_LABEL => stones.to_string(),
            stones => format!("…{:03}", stones % 1000),
        }
    }

    /// A row's cells, each with whether it is the pit to sow. An ellipsis stands for those cut off.
    pub fn cells(&self, row: &BoardRow) -> impl Iterator<Item = (String, bool)> {
        let played = row.pit_to_play();
        let far = self
            .is_cut_off
            .then(|| ("…".to_owned(), played.is_some_and(|pit| pit.get() > STACKED_PITS)));
        let near = self
            .pits
            .iter()
            .map(move |&pit| (row.count(pit).unwrap_or(0).to_string(), played == Some(pit)));
        far.into_iter().chain(near)
    }
}
