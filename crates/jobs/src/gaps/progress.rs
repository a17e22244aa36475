use super::stretch::{Find, Stretch};
use crate::range::Range;

/// A search for small gaps, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GapProgress {
    pub range: Range,
    /// The k up to which all is done: one before the range, if nothing is.
    pub searched: u64,
    pub finds: Vec<Find>,
}

impl GapProgress {
    pub fn of(range: Range) -> Self {
        Self { range, searched: range.from - 1, finds: Vec::new() }
    }

    pub fn has_begun(&self) -> bool {
        self.searched >= self.range.from
    }

    /// What is still to be searched.
    pub fn left(&self) -> Option<Range> {
        (self.searched < self.range.to).then(|| Range { from: self.searched + 1, ..self.range })
    }

    /// Takes in as much of a stretch as carries on from what is done, with no k left out.
    pub fn take_in(&mut self, stretch: &Stretch) {
        let Some(left) = self.left().filter(|left| stretch.range.contains(left.from)) else {
            return;
        };
        self.finds.extend(stretch.finds.iter().filter(|find| left.contains(find.k())));
        self.searched = stretch.range.to.min(left.to);
    }
}
