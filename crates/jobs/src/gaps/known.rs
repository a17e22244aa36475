use serde::{Deserialize, Serialize};
use tchoukaillon::{GapSearch, Sequence, SmallGap, Term};

use super::progress::GapProgress;
use super::stretch::{Find, Stretch};
use crate::range::Range;

/// Whether a sequence's terms have to be searched for.
pub fn is_searched(sequence: Sequence) -> bool {
    sequence.reported_to().is_some()
}

/// The least k that has a gap before it.
const FIRST_K: u64 = 2;

/// Every range of k that has been searched, with its small gaps. The ranges only ever add up.
///
/// A term's index is right only if no find before it is missing. So these come from stretches
/// that the app has searched itself, and never from a link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Stretch>")]
pub struct KnownGaps(
    /// In order, with some k between each and the next.
    Vec<Stretch>,
);

/// Whether a range of a searched sequence can be written to a file, which is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// These values of k have to be searched first.
    Needs(Range),
    Ready(Vec<Term>),
    /// The search is over, and has found no term as late as the range.
    PastLastTerm,
}

impl TryFrom<Vec<Stretch>> for KnownGaps {
    type Error = &'static str;

    fn try_from(stretches: Vec<Stretch>) -> Result<Self, Self::Error> {
        let mut known = Self::default();
        for stretch in &stretches {
            let Stretch { range, finds } = stretch;
            let is_sound = GapSearch::new(range.from..=range.to).is_some()
                && finds.iter().all(|find| range.contains(find.k()))
                && finds.is_sorted_by(|one, next| one.k() < next.k());
            if !is_sound {
                return Err("no search gives this stretch");
            }
            known.take_in(stretch);
        }
        Ok(known)
    }
}

impl KnownGaps {
    /// Joins a stretch to those that it meets.
    pub fn take_in(&mut self, stretch: &Stretch) {
        let Range { from, to } = stretch.range;
        let first = self.0.partition_point(|known| known.range.to + 1 < from);
        let end = self.0.partition_point(|known| known.range.from <= to + 1);
        let mut joined = stretch.clone();
        for Stretch { range, finds } in self.0.drain(first..end) {
            joined.range.from = joined.range.from.min(range.from);
            joined.range.to = joined.range.to.max(range.to);
            for find in finds {
                if let Err(place) = joined.finds.binary_search_by_key(&find.k(), |find| find.k()) {
                    joined.finds.insert(place, find);
                }
            }
        }
        self.0.insert(first, joined);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|stretch| self.take_in(stretch));
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range> {
        self.0.iter().map(|stretch| stretch.range)
    }

    /// Whether each find is one. That none is missing cannot be told without searching again.
    pub fn has_true_finds(&self) -> bool {
        let mut finds = self.0.iter().flat_map(|stretch| &stretch.finds);
        finds.all(|&find| Find::at(find.k()) == Some(find))
    }

    /// A search, taken as far as it goes with no more work.
    pub fn advanced(&self, mut search: GapProgress) -> GapProgress {
        self.0.iter().for_each(|stretch| search.take_in(stretch));
        search
    }

    /// The k up to which no term is missing.
    pub fn searched(&self) -> u64 {
        self.unbroken().map_or(FIRST_K - 1, |stretch| stretch.range.to)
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
        self.unbroken().into_iter().flat_map(|stretch| &stretch.finds).map(|find| find.gap)
    }

    fn unbroken(&self) -> Option<&Stretch> {
        self.0.first().filter(|stretch| stretch.range.from <= FIRST_K)
    }
}
