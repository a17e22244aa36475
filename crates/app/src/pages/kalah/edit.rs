//! Changing a position, to copy a real board.

use std::iter;

use tchoukaillon::{Order, Row};
use tchoukaillon_kalah::{BySide, Hollow, MAX_PITS, Position, Rules, Setup, SetupError, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Fill(Hollow, u64),
    /// Adds empty pits at the far end of each row, or takes pits from there.
    Pits(usize),
    Replace(Position),
    EmptyStores,
    Mover(Side),
    Rules(Rules),
    /// For a far row that was written as its owner sees it.
    ReverseFarRow,
    /// Turns the board round.
    SwapSides,
}

impl Edit {
    pub(super) fn enters_stones(&self) -> bool {
        matches!(self, Self::Fill(..) | Self::Replace(_))
    }

    pub fn apply(self, position: Position) -> Result<Position, SetupError> {
        let mut setup = Setup::from(position);
        match self {
            Self::Fill(Hollow::Pit(side, pit), stones) => {
                if let Some(count) = setup.rows[side].iter_mut().nth_back(pit.get() as usize - 1) {
                    *count = stones;
                }
            }
            Self::Fill(Hollow::Store(side), stones) => setup.stores[side] = stones,
            Self::Pits(pits) => setup.rows = setup.rows.map(|row| resized(&row, pits)),
            Self::Replace(position) => return Ok(position),
            Self::EmptyStores => setup.stores = BySide::both(0),
            Self::Mover(side) => setup.mover = side,
            Self::Rules(rules) => setup.rules = rules,
            Self::ReverseFarRow => setup.rows.far.reverse(),
            Self::SwapSides => {
                (setup.rows, setup.stores) = (setup.rows.swapped(), setup.stores.swapped());
                setup.mover = !setup.mover;
            }
        }
        setup.try_into()
    }
}

/// A row, written from its far pit, with this many pits.
fn resized(row: &[u64], pits: usize) -> Vec<u64> {
    let outwards = row.iter().rev().copied().chain(iter::repeat(0));
    Order::FarFirst.arrange(outwards.take(pits).collect())
}

/// A row of the solitaire as the near row of a full-sized board, facing the usual far row.
pub fn facing_usual_row(row: &Row) -> Result<Position, SetupError> {
    let used = row.counts().iter().rposition(|&stones| stones > 0).map_or(0, |last| last + 1);
    if used > MAX_PITS {
        return Err(SetupError::TooManyPits(used));
    }
    let mut setup = Setup::default();
    setup.rows.near = resized(&Order::FarFirst.arrange(row.counts().to_vec()), MAX_PITS);
    setup.try_into()
}

/// The near row, as a row of the solitaire.
pub fn near_row(position: Position) -> Option<Row> {
    Row::new(Setup::from(position).rows.near, Order::FarFirst).ok()
}
