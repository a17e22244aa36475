//! How a new game is laid out.

use itertools::Itertools;
use tchoukaillon_kalah::{MAX_PITS, Position, Rules, SetupError, Side, Turn, random_start};

/// Few enough to compare between two frames.
const TURNS_TRIED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The same number of stones in every pit.
    Even { pits: u8, stones: u8 },
    /// Both rows alike, and no win in the first turn.
    Random,
}

impl Opening {
    pub const FULL_BOARDS: [Self; 4] = [Self::full(3), Self::USUAL, Self::full(5), Self::full(6)];
    pub const SMALL: Self = Self::Even { pits: 3, stones: 3 };
    const USUAL: Self = Self::full(4);

    const fn full(stones: u8) -> Self {
        Self::Even { pits: MAX_PITS as u8, stones }
    }

    /// The opening that a position is, or that it may have come from.
    pub(super) fn behind(position: Position) -> Self {
        let has_its_stones = |opening: &Self| {
            matches!(*opening, Self::Even { pits, stones }
                if pits == position.pit_count() && 2 * pits * stones == position.total())
        };
        let offered = Self::FULL_BOARDS.into_iter().chain([Self::SMALL]).find(has_its_stones);
        Self::of(position).or(offered).unwrap_or(Self::USUAL)
    }

    pub(super) fn of(position: Position) -> Option<Self> {
        let row = position.counts(Side::Near);
        let is_fresh = Side::ALL.map(|side| position.store(side)) == [0, 0] && !row.contains(&0);
        if !is_fresh || row != position.counts(Side::Far) {
            return None;
        }
        match row.iter().all_equal_value() {
            Ok(&stones) => Some(Self::Even { pits: position.pit_count(), stones }),
            Err(_) => (row.len() == MAX_PITS).then_some(Self::Random),
        }
    }

    pub(super) fn start(self, rules: Rules, seed: u32) -> Result<Position, SetupError> {
        match self {
            Self::Even { pits, stones } => Position::start(rules, pits, stones),
            Self::Random => random_start(rules, MAX_PITS as u8, seed),
        }
    }
}

/// Whether this is an opening from which the first player is seen to win in one turn.
pub fn is_unfair(start: Position) -> bool {
    Opening::of(start).is_some() && Turn::all(start).take(TURNS_TRIED).any(|turn| turn.wins())
}
