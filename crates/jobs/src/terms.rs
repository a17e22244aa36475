use serde::{Deserialize, Serialize};
use tchoukaillon::{Index, Sequence, Term};

use crate::job::{Job, LIGHT_STEPS, stride};
use crate::range::{Range, Source};

/// Lists a range of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TermsJob(pub Sequence, pub Range);

impl Job for TermsJob {
    type Output = Vec<Term>;

    fn is_light(&self) -> bool {
        self.0.steps(self.1) <= LIGHT_STEPS
    }

    fn slices(&self) -> u64 {
        self.1.count().div_ceil(stride(&self.0, self.1))
    }

    fn run(&self, slice: u64) -> Vec<Term> {
        let Self(sequence, range) = *self;
        let part = range.chunk(slice, stride(&sequence, range));
        sequence.terms(Index(part.from)).take(part.count() as usize).collect()
    }
}
