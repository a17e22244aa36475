use serde::{Deserialize, Serialize};

use crate::{BySide, Rules, Side};

/// The fewest pits in a row.
pub const MIN_PITS: usize = 3;

/// The most pits in a row.
pub const MAX_PITS: usize = 6;

/// The most stones in the pits and stores together.
pub const MAX_STONES: u64 = 120;

/// A board as someone gives it, which may not be a valid [`Position`](crate::Position).
///
/// ```
/// # use tchoukaillon_kalah::{BySide, Position, Setup, SetupError};
/// let setup = Setup { rows: BySide { near: vec![3, 1, 0], far: vec![4; 6] }, ..Setup::default() };
/// assert_eq!(Position::try_from(setup), Err(SetupError::UnequalRows { near: 3, far: 6 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rules to play by.
    pub rules: Rules,
    /// Each row, from the pit farthest from its own store.
    pub rows: BySide<Vec<u64>>,
    /// The stones in each store.
    pub stores: BySide<u64>,
    /// Who is to move.
    pub mover: Side,
}

impl Setup {
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let (near, far) = (self.rows.near.len(), self.rows.far.len());
        let counts =
            Side::ALL.iter().flat_map(|&side| self.rows[side].iter().chain([&self.stores[side]]));
        let stones = counts.copied().fold(0, u64::saturating_add);
        if near != far {
            Err(SetupError::UnequalRows { near, far })
        } else if near < MIN_PITS {
            Err(SetupError::TooFewPits(near))
        } else if near > MAX_PITS {
            Err(SetupError::TooManyPits(near))
        } else if stones > MAX_STONES {
            Err(SetupError::TooManyStones(stones))
        } else {
            Ok(())
        }
    }
}

/// The usual start: six pits a side, with four stones in each.
impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::Kalah,
            rows: BySide::both(vec![4; 6]),
            stores: BySide::both(0),
            mover: Side::Near,
        }
    }
}

/// A [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The rows differ in length.
    #[error("the near row has {near} pits and the far row has {far}")]
    UnequalRows {
        /// The pits in the near row.
        near: usize,
        /// The pits in the far row.
        far: usize,
    },
    /// Each row has this many pits, which is under [`MIN_PITS`].
    #[error("a row has at least {MIN_PITS} pits, not {0}")]
    TooFewPits(usize),
    /// Each row has this many pits, which is over [`MAX_PITS`].
    #[error("a row has at most {MAX_PITS} pits, not {0}")]
    TooManyPits(usize),
    /// There are this many stones, which is over [`MAX_STONES`]. The count stops
    /// at `u64::MAX`.
    #[error("a board has at most {MAX_STONES} stones, not {0}")]
    TooManyStones(u64),
}
