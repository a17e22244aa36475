use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, GapSearch, SmallGap};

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
        Findings::of(Range { from: k, to: k }).finds.pop()
    }

    pub fn k(self) -> u64 {
        self.gap.pit.get()
    }
}

/// Every small gap in a stretch of k.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub range: Range,
    pub finds: Vec<Find>,
}

impl Findings {
    pub(crate) fn of(range: Range) -> Self {
        let gaps = search(range).into_iter().flat_map(GapSearch::finds);
        let finds = gaps.filter_map(|gap| Some(Find { gap, boards: gap.confirm()? })).collect();
        Self { range, finds }
    }
}

/// Roughly how many divisions it takes to search a range.
pub fn steps(range: Range) -> u64 {
    search(range).map_or(0, GapSearch::cost)
}

/// How many values of k make a slice. The last cost the most.
pub(crate) fn stride(range: Range) -> u64 {
    SLICE_STEPS / steps(Range { from: range.to, ..range }).max(1)
}

fn search(range: Range) -> Option<GapSearch> {
    GapSearch::new(range.from..=range.to)
}
