use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, GapSearch, SmallGap};

use crate::job::{Job, LIGHT_STEPS};
use crate::range::Range;

/// About a tenth of a second, so that a worker seldom waits for the page.
const SLICE_STEPS: u64 = 12_000_000;

/// A small gap that two full walks have confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub gap: SmallGap,
    /// The smallest boards that use pit k − 1 and pit k.
    pub boards: [Board; 2],
}

impl Find {
    /// `None` if the gap before this pit is not small.
    pub fn at(k: u64) -> Option<Self> {
        Stretch::of(Range { from: k, to: k }).finds.pop()
    }

    pub fn k(self) -> u64 {
        self.gap.pit.get()
    }
}

/// Every small gap in a stretch of k.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub range: Range,
    pub finds: Vec<Find>,
}

impl Stretch {
    pub fn of(range: Range) -> Self {
        let gaps = search(range).into_iter().flat_map(GapSearch::finds);
        let finds = gaps.filter_map(|gap| Some(Find { gap, boards: gap.confirm()? })).collect();
        Self { range, finds }
    }
}

/// Searches a range of k.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GapJob(pub Range);

impl GapJob {
    /// Roughly how many divisions it takes.
    pub fn steps(self) -> u64 {
        search(self.0).map_or(0, GapSearch::cost)
    }

    /// How many values of k make a slice. The last cost the most.
    fn stride(self) -> u64 {
        SLICE_STEPS / Self(Range { from: self.0.to, ..self.0 }).steps().max(1)
    }
}

impl Job for GapJob {
    type Output = Stretch;

    fn is_light(&self) -> bool {
        self.steps() <= LIGHT_STEPS
    }

    fn slices(&self) -> u64 {
        self.0.count().div_ceil(self.stride())
    }

    fn run(&self, slice: u64) -> Stretch {
        Stretch::of(self.0.chunk(slice, self.stride()))
    }
}

fn search(range: Range) -> Option<GapSearch> {
    GapSearch::new(range.from..=range.to)
}
