//! Ranges of rows or terms, and whether one is small enough to work through.

use serde::{Deserialize, Serialize};
use tchoukaillon::{Index, Order, Sequence, Shape};

use crate::{digits, table};

pub const MAX_LEN: u64 = 100_000;
pub const MAX_MEGABYTES: u64 = 50;

/// About a minute of divisions on a laptop.
const MAX_STEPS: u64 = 6_000_000_000;

/// What writing one item costs beside finding it, in divisions.
const WRITING_STEPS: u64 = 20;

/// An inclusive range, never reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub from: u64,
    pub to: u64,
}

impl Range {
    pub fn count(self) -> u64 {
        (self.to - self.from).saturating_add(1)
    }

    /// At most `count` items, starting `skip` items in.
    pub fn part(self, skip: u64, count: u64) -> Self {
        let from = self.from.saturating_add(skip).min(self.to);
        Self { from, to: from.saturating_add(count - 1).min(self.to) }
    }

    /// An upper bound for the sum of a rising function over the range.
    fn sum(self, each: impl Fn(u64) -> u64) -> u64 {
        let stride = self.count().div_ceil(32);
        let parts = (0..self.count()).step_by(stride as usize).map(|skip| self.part(skip, stride));
        parts.map(|part| part.count() * each(part.to)).sum()
    }
}

/// What a range counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Rows(#[serde(with = "crate::work::wire::order")] Order),
    Terms(#[serde(with = "crate::work::wire::sequence")] Sequence),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeError {
    /// An end lies outside this, the whole of the source.
    Outside(Range),
    Reversed {
        from: u64,
        to: u64,
    },
    /// A limit is passed. The longest range from the same start that fits.
    TooMuch(Limit, Range),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Length,
    Size,
    Time,
}

impl Source {
    pub fn whole(self) -> Range {
        match self {
            Self::Rows(_) => Range { from: 0, to: u64::MAX },
            Self::Terms(sequence) => {
                Range { from: sequence.indices().start().0, to: sequence.indices().end().0 }
            }
        }
    }

    pub fn default_range(self) -> Range {
        self.whole().part(0, 100)
    }

    pub fn hundred_from(self, from: u64) -> Range {
        Range { from, ..self.whole() }.part(0, 100)
    }

    /// Checks a range against every limit before any work starts.
    pub fn range(self, from: u64, to: u64) -> Result<Range, RangeError> {
        let whole = self.whole();
        if from.min(to) < whole.from || from.max(to) > whole.to {
            return Err(RangeError::Outside(whole));
        }
        if to < from {
            return Err(RangeError::Reversed { from, to });
        }
        let range = Range { from, to };
        match self.limit_passed(range) {
            None => Ok(range),
            Some(limit) => Err(RangeError::TooMuch(limit, self.longest_within(range))),
        }
    }

    /// Roughly how many divisions the range takes.
    pub fn steps(self, range: Range) -> u64 {
        range.sum(|index| self.steps_at(index))
    }

    pub fn steps_at(self, index: u64) -> u64 {
        match self {
            Self::Rows(_) => pits_at_most(index).min(table::MAX_PITS as u64) * WRITING_STEPS,
            Self::Terms(sequence) => sequence.cost(Index(index)) + WRITING_STEPS,
        }
    }

    fn bytes_at(self, index: u64) -> u64 {
        // Pit i holds at most i stones, and i has a digit for each power of ten up to it.
        let all_digits =
            |pits: u64| (0..digits(pits) as u32).map(|e| pits + 1 - 10_u64.pow(e)).sum::<u64>();
        let value = match self {
            Self::Rows(_) => {
                all_digits(pits_at_most(index).min(table::MAX_PITS as u64)) + table::MAX_PITS as u64
            }
            Self::Terms(sequence) if sequence.shape() == Shape::Joined => {
                all_digits(pits_at_most(index))
            }
            Self::Terms(_) => digits(u64::MAX) as u64,
        };
        digits(index) as u64 + value + ",\r\n".len() as u64
    }

    fn limit_passed(self, range: Range) -> Option<Limit> {
        if range.count() > MAX_LEN {
            Some(Limit::Length)
        } else if range.sum(|index| self.bytes_at(index)) > MAX_MEGABYTES * 1_000_000 {
            Some(Limit::Size)
        } else {
            (self.steps(range) > MAX_STEPS).then_some(Limit::Time)
        }
    }

    fn longest_within(self, range: Range) -> Range {
        let (mut fits, mut too_long) = (1, range.count().min(MAX_LEN + 1));
        while fits + 1 < too_long {
            let middle = fits.midpoint(too_long);
            match self.limit_passed(range.part(0, middle)) {
                None => fits = middle,
                Some(_) => too_long = middle,
            }
        }
        range.part(0, fits)
    }
}

/// A board of n stones has about √(πn) pits, and 16/9 is a little over √π.
fn pits_at_most(stones: u64) -> u64 {
    (stones.isqrt() + 1) * 16 / 9 + 1
}
