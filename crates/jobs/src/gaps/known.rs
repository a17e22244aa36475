use tchoukaillon::{GapSearch, Sequence, SmallGap, Term};

use super::progress::GapProgress;
use super::stretch::Stretch;
use crate::range::Range;

/// Whether a sequence's terms have to be searched for.
pub fn is_searched(sequence: Sequence) -> bool {
    sequence.reported_to().is_some()
}

/// Every small gap up to some k, from which the two searched sequences are listed.
///
/// An index is right only if no find before it is missing. So these come from stretches
/// that the app has searched itself, from k = 2 on, and never from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownGaps(GapProgress);

/// Whether a range of a searched sequence can be written to a file, which is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// These values of k have to be searched first.
    Needs(Range),
    Ready(Vec<Term>),
    /// The search is over, and has found no term as late as the range.
    PastLastTerm,
}

impl Default for KnownGaps {
    fn default() -> Self {
        Self(GapProgress::of(Range { from: 2, to: GapSearch::MAX }))
    }
}

impl KnownGaps {
    pub fn take_in(&mut self, stretch: &Stretch) {
        self.0.take_in(stretch);
    }

    /// The k up to which no term is missing.
    pub fn searched(&self) -> u64 {
        self.0.searched
    }

    pub fn count(&self, sequence: Sequence) -> u64 {
        self.gaps().filter(|gap| gap.sequence() == sequence).count() as u64
    }

    /// As many terms of a range as are known.
    pub fn terms(&self, sequence: Sequence, range: Range) -> Vec<Term> {
        sequence.terms_among(self.gaps()).filter(|term| range.contains(term.index.0)).collect()
    }

    /// What is still to be searched for a range of terms: at most as far as the OEIS entry reports.
    pub fn needs(&self, sequence: Sequence, range: Range) -> Option<Range> {
        let reported = sequence.reported_to()?;
        let to =
            if range.to <= sequence.indices().end().0 { Sequence::SEARCHED_TO } else { reported };
        let is_short = self.count(sequence) < range.to && self.searched() < to;
        is_short.then(|| Range { from: self.searched() + 1, to })
    }

    pub fn readiness(&self, sequence: Sequence, range: Range) -> Readiness {
        match (self.needs(sequence, range), self.terms(sequence, range)) {
            (Some(left), _) => Readiness::Needs(left),
            (None, terms) if terms.is_empty() => Readiness::PastLastTerm,
            (None, terms) => Readiness::Ready(terms),
        }
    }

    fn gaps(&self) -> impl Iterator<Item = SmallGap> {
        self.0.finds.iter().map(|find| find.gap)
    }
}
