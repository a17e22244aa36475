use std::iter::FusedIterator;

use crate::Pit;

/// Neighbouring pits of a winning board that are sown equally often.
///
/// Their counts rise by a fixed step, away from the store. A board of *n* stones
/// has about √(π*n*) pits but only about 1.9 ∛*n* runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    first_pit: u64,
    len: u64,
    first_count: u64,
    plays: u64,
}

impl Run {
    /// The pit nearest the store.
    #[inline]
    pub const fn first_pit(self) -> Pit {
        Pit(self.first_pit)
    }

    /// The pit farthest from the store.
    #[inline]
    pub const fn last_pit(self) -> Pit {
        Pit(self.first_pit + self.len - 1)
    }

    /// How often each of these pits is sown while the board clears.
    #[inline]
    pub const fn plays(self) -> u64 {
        self.plays
    }

    /// The stones in a pit, or `None` if it is outside this run.
    #[inline]
    pub fn stones_in(self, pit: Pit) -> Option<u64> {
        let offset = pit.0.checked_sub(self.first_pit)?;
        (offset < self.len).then(|| self.first_count + offset * self.plays * 2)
    }
}

/// The runs of a board, from the store outwards. Made by [`Board::runs`](crate::Board::runs).
#[derive(Clone, Debug)]
pub struct Runs {
    pit: u64,
    /// How many moves start from `pit` or beyond.
    moves: u64,
    /// How many of those start from `pit` itself: 0 beyond the end of the board.
    plays: u64,
}

impl Runs {
    pub(crate) const fn new(stones: u64) -> Self {
        Self { pit: 1, moves: stones, plays: stones.div_ceil(2) }
    }
}

impl Iterator for Runs {
    type Item = Run;

    // Building for size would otherwise make a call of each step.
    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        let Self { pit, moves, plays } = *self;
        if plays == 0 {
            return None;
        }
        // The product can pass 2^64, but the difference is at most `pit`.
        let first_count = plays.wrapping_mul(pit + 1).wrapping_sub(moves);
        // One division a run is enough. Near the store every run is a single pit,
        // and farther out each run is sown once less than the one before.
        let (len, next_plays) = if pit.div_ceil(2) < plays {
            (1, (moves - plays + pit + 1) / (pit + 2))
        } else {
            ((pit - first_count) / (2 * plays - 1) + 1, plays - 1)
        };
        *self = Self { pit: pit + len, moves: moves - plays * len, plays: next_plays };
        Some(Run { first_pit: pit, len, first_count, plays })
    }
}

impl FusedIterator for Runs {}
