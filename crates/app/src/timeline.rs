//! Positions in a game of up to 2^64 − 1 moves, in integers only.

use std::ops::Range;

/// The most notches on the slider. A shorter game has one for each move.
const MAX_NOTCHES: u64 = 10_000;

/// A game of up to this many moves is listed whole, and a longer one in blocks.
const LISTED_WHOLE: u64 = 24;
const BLOCK: u64 = 20;

/// One picture holds this many moves. Phones refuse a larger canvas.
const PICTURED: u64 = 100;

/// A game of this many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline(pub u64);

impl Timeline {
    pub fn notches(self) -> u64 {
        self.0.min(MAX_NOTCHES)
    }

    /// The notch at or before a step.
    pub fn notch(self, step: u64) -> u64 {
        (u128::from(step) * u128::from(self.notches()) / u128::from(self.0.max(1))) as u64
    }

    /// The first step at a notch, so that [`Timeline::notch`] gives the notch back.
    pub fn step(self, notch: u64) -> u64 {
        let notches = self.notches();
        (u128::from(notch.min(notches)) * u128::from(self.0)).div_ceil(notches.max(1).into()) as u64
    }

    /// The steps that a picture of the moves holds: the first, or else those up to this one.
    pub fn pictured(self, step: u64) -> Range<u64> {
        let end = step.max(PICTURED).min(self.0);
        end.saturating_sub(PICTURED)..end
    }

    /// The steps listed with this one. They stay the same when another of them is chosen.
    pub fn block(self, step: u64) -> Range<u64> {
        if self.0 <= LISTED_WHOLE {
            return 0..self.0;
        }
        let start = step.min(self.0 - 1) / BLOCK * BLOCK;
        start..start.saturating_add(BLOCK).min(self.0)
    }
}
