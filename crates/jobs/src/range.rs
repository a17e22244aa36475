//! Ranges of rows or terms, and whether one is small enough to work through.

use serde::{Deserialize, Serialize};

pub const MAX_LEN: u64 = 100_000;
pub const MAX_MEGABYTES: u64 = 50;

/// About a minute of divisions on a laptop.
const MAX_STEPS: u64 = 6_000_000_000;

/// How many items a range has unless it is given an end.
pub const USUAL_LEN: u64 = 100;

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

    pub fn contains(self, item: u64) -> bool {
        (self.from..=self.to).contains(&item)
    }

    /// At most `count` items, starting `skip` items in.
    pub fn part(self, skip: u64, count: u64) -> Self {
        let from = self.from.saturating_add(skip).min(self.to);
        Self { from, to: from.saturating_add(count - 1).min(self.to) }
    }

    /// One of the parts of `len` items into which it is cut, counted from 0.
    pub(crate) fn chunk(self, number: u64, len: u64) -> Self {
        self.part(number * len, len)
    }

    /// An upper bound for the sum of a rising function over the range.
    pub(crate) fn sum(self, each: impl Fn(u64) -> u64) -> u64 {
        let stride = self.count().div_ceil(32);
        let parts = (0..self.count()).step_by(stride as usize).map(|skip| self.part(skip, stride));
        parts.map(|part| part.count().saturating_mul(each(part.to))).fold(0, u64::saturating_add)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeError {
    /// An end lies outside this, the whole of the source.
    Outside(Range),
    Reversed {
        from: u64,
        to: u64,
    },
    /// A limit is passed. A range from the same start that fits, if any does.
    TooMuch(Limit, Option<Range>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Length,
    Size,
    Time,
}

/// Something numbered, of which a range can be asked for.
pub trait Source {
    fn whole(&self) -> Range;

    /// Roughly how many divisions it takes to find and write the item at an index.
    fn steps_at(&self, index: u64) -> u64;

    /// The most that a range can come to as text.
    fn bytes(&self, range: Range) -> u64;

    fn steps(&self, range: Range) -> u64 {
        range.sum(|index| self.steps_at(index))
    }

    /// The range that starts here and is given no end: [`USUAL_LEN`] items, where there are so many.
    fn usual_from(&self, from: u64) -> Range {
        Range { from, ..self.whole() }.part(0, USUAL_LEN)
    }

    fn usual(&self) -> Range {
        self.usual_from(self.whole().from)
    }

    /// A range from the same start to offer in place of one that passes a limit.
    fn instead_of(&self, range: Range) -> Option<Range> {
        longest_within(self, range)
    }

    /// Checks a range against every limit before any work starts.
    fn range(&self, from: u64, to: u64) -> Result<Range, RangeError> {
        let whole = self.whole();
        if from.min(to) < whole.from || from.max(to) > whole.to {
            return Err(RangeError::Outside(whole));
        }
        if to < from {
            return Err(RangeError::Reversed { from, to });
        }
        let range = Range { from, to };
        match limit_passed(self, range) {
            None => Ok(range),
            Some(limit) => Err(RangeError::TooMuch(limit, self.instead_of(range))),
        }
    }

    /// The range after its start is moved. The end stays if it can, and otherwise follows.
    fn moved(&self, range: Range, from: u64) -> Result<Range, RangeError> {
        let start = self.range(from, from)?;
        let following = Range { from, ..self.whole() }.part(0, range.count());
        let ends = [range.to, following.to, self.usual_from(from).to];
        Ok(ends.into_iter().find_map(|to| self.range(from, to).ok()).unwrap_or(start))
    }
}

fn limit_passed(source: &(impl Source + ?Sized), range: Range) -> Option<Limit> {
    if range.count() > MAX_LEN {
        Some(Limit::Length)
    } else if source.bytes(range) > MAX_MEGABYTES * 1_000_000 {
        Some(Limit::Size)
    } else {
        (source.steps(range) > MAX_STEPS).then_some(Limit::Time)
    }
}

pub(crate) fn longest_within(source: &(impl Source + ?Sized), range: Range) -> Option<Range> {
    let (mut fits, mut too_long) = (0, range.count().min(MAX_LEN + 1));
    while fits + 1 < too_long {
        let middle = fits.midpoint(too_long);
        match limit_passed(source, range.part(0, middle)) {
            None => fits = middle,
            Some(_) => too_long = middle,
        }
    }
    (fits > 0).then(|| range.part(0, fits))
}
