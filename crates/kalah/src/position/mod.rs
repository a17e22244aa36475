mod sowing;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Order, Pit, Row};

use crate::hollow::index_of;
use crate::{BySide, Goal, MAX_PITS, Move, Outcome, Rules, Setup, SetupError, Side};

/// The stones on a board, the rules, and who is to move.
///
/// A position with an empty row is over, even one that was set up that way. Its
/// stones stay where they were put, and [`Position::score`] counts them.
///
/// ```
/// # use tchoukaillon_kalah::{Pit, Position, Rules, Side};
/// let mut position = Position::start(Rules::Kalah, 6, 4)?;
/// position.play(Pit::FIRST)?;
/// assert_eq!(position.counts(Side::Far), [4, 4, 4, 5, 5, 5]);
/// assert_eq!(position.mover(), Some(Side::Far));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Position {
    rules: Rules,
    pits: u8,
    /// From the store outwards, and 0 beyond the last pit.
    rows: BySide<[u8; MAX_PITS]>,
    stores: BySide<u8>,
    mover: Side,
}

impl Position {
    /// A new game, with the near side to move.
    ///
    /// # Errors
    ///
    /// If that many pits a side, or stones a pit, would pass a limit.
    pub fn start(rules: Rules, pits: u8, stones: u8) -> Result<Self, SetupError> {
        let rows = BySide::both(vec![stones.into(); pits.into()]);
        Setup { rules, rows, ..Setup::default() }.try_into()
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many pits each row has.
    pub const fn pit_count(&self) -> u8 {
        self.pits
    }

    /// The stones in each of a side's pits, from its store outwards.
    pub fn counts(&self, side: Side) -> &[u8] {
        &self.rows[side][..self.pits.into()]
    }

    /// The stones in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side]
    }

    /// The stones in all of a side's pits.
    pub fn in_row(&self, side: Side) -> u8 {
        self.counts(side).iter().sum()
    }

    /// The stones in a side's store and row together.
    pub fn score(&self, side: Side) -> u8 {
        self.store(side) + self.in_row(side)
    }

    /// The side that has won, or has stored so many that it must.
    pub fn sure_winner(&self) -> Option<Side> {
        let has_most = |&side: &Side| 2 * self.store(side) > self.total();
        match (self.outcome(), self.rules().goal()) {
            (Some(Outcome::Won(side)), _) => Some(side),
            (_, Goal::MostStones) => Side::ALL.into_iter().find(has_most),
            (_, Goal::EmptyRow) => None,
        }
    }

    /// All the stones on the board.
    pub fn total(&self) -> u8 {
        self.score(Side::Near) + self.score(Side::Far)
    }

    /// Who is to move. `None` once the game is over.
    pub fn mover(&self) -> Option<Side> {
        (!Side::ALL.into_iter().any(|side| self.is_cleared(side))).then_some(self.mover)
    }

    /// How the game ended. `None` while it goes on.
    ///
    /// Under Basic rules the only draw is a board set up with both rows empty.
    pub fn outcome(&self) -> Option<Outcome> {
        let merit = |side| match self.rules.goal() {
            Goal::MostStones => self.score(side),
            Goal::EmptyRow => self.is_cleared(side).into(),
        };
        self.mover().is_none().then(|| match merit(Side::Near).cmp(&merit(Side::Far)) {
            Ordering::Greater => Outcome::Won(Side::Near),
            Ordering::Less => Outcome::Won(Side::Far),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The mover's value as others have published it, if this is the usual start, which
    /// takes the solver too long.
    pub fn published_value(&self) -> Option<i32> {
        let (_, value) = [(Rules::Kalah, 8), (Rules::Empty, 10)]
            .into_iter()
            .find(|&(rules, _)| *self == Self { rules, mover: self.mover, ..Self::default() })?;
        Some(value)
    }

    /// The winning board of the solitaire that a side's row is, while the game goes on.
    pub fn winning_board(&self, side: Side) -> Option<Board> {
        self.mover()?;
        let counts = self.counts(side).iter().map(|&count| count.into());
        Row::new(counts, Order::StoreFirst).ok()?.winning_board()
    }

    /// The pits that can be played, from the mover's store outwards.
    pub fn playable(&self) -> impl Iterator<Item = Pit> + use<> {
        let row = self.mover().map(|side| self.rows[side]).unwrap_or_default();
        Pit::all().zip(row).filter(|&(_, stones)| stones > 0).map(|(pit, _)| pit)
    }

    /// Sows one of the mover's pits, with any capture and the final sweep.
    ///
    /// # Errors
    ///
    /// If the pit is not [playable](Position::playable). Nothing changes.
    pub fn play(&mut self, pit: Pit) -> Result<Move, PlayError> {
        let side = self.mover().ok_or(PlayError::GameOver)?;
        if pit.get() > self.pits.into() {
            return Err(PlayError::NoSuchPit(pit));
        }
        if self.rows[side][index_of(pit)] == 0 {
            return Err(PlayError::EmptyPit(pit));
        }
        Ok(self.sow(side, pit, |_| {}))
    }

    /// The position after a move. `None` if the pit is not [playable](Position::playable).
    pub fn after(mut self, pit: Pit) -> Option<Self> {
        self.play(pit).ok().map(|_| self)
    }

    /// The same stones, with this side to move.
    pub(crate) const fn with_mover(self, mover: Side) -> Self {
        Self { mover, ..self }
    }

    fn is_cleared(&self, side: Side) -> bool {
        self.rows[side] == [0; MAX_PITS]
    }
}

/// The usual start, as [`Setup::default`].
impl Default for Position {
    fn default() -> Self {
        Self {
            rules: Rules::Kalah,
            pits: 6,
            rows: BySide::both([4; 6]),
            stores: BySide::both(0),
            mover: Side::Near,
        }
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let row = |counts: Vec<u64>| {
            std::array::from_fn(|index| counts.iter().nth_back(index).map_or(0, |&n| n as u8))
        };
        Ok(Self {
            rules: setup.rules,
            pits: setup.rows.near.len() as u8,
            rows: setup.rows.map(row),
            stores: setup.stores.map(|stones| stones as u8),
            mover: setup.mover,
        })
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let row = |side| position.counts(side).iter().rev().map(|&count| count.into()).collect();
        Self {
            rules: position.rules,
            rows: BySide::from_fn(row),
            stores: position.stores.map(u64::from),
            mover: position.mover,
        }
    }
}

/// A move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// This pit lies beyond the row.
    #[error("there is no pit {0}")]
    NoSuchPit(Pit),
    /// This pit holds no stones.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
}
