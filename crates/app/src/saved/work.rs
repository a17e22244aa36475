use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

/// Where the reader stands in a lesson or a puzzle. It is never put in a link, which would give
/// the answer away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// Counted from 0.
    pub question: usize,
    pub helped: bool,
    #[serde(rename = "deeds")]
    pub acts: Vec<SavedAct>,
}

impl Work {
    /// Keeps whichever has come further. What has been seen in either stays seen.
    pub(super) fn merge(&mut self, other: Self) {
        let helped = self.helped || other.helped;
        if (other.question, other.acts.len()) > (self.question, self.acts.len()) {
            *self = other;
        }
        self.helped = helped;
    }
}

/// One thing that the reader has done towards an answer. A pit is given by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedAct {
    Pick(u64),
    Take(u64),
    Choose(u64),
    Set(u64),
    Check,
    /// Has the pits that follow the tips ringed, in a game.
    Coached,
}

impl SavedAct {
    pub fn pick(pit: Pit) -> Self {
        Self::Pick(pit.get())
    }
}
