use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::unknown::Unknown;
use crate::course::Exercise;

/// Exercises are held by name, so those that only a later release has are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The exercise in which the reader last did something.
    last: Option<String>,
    finished: BTreeMap<String, Finish>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The better one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Helped,
    Unaided,
}

impl Progress {
    pub fn of(&self, exercise: Exercise) -> Option<Finish> {
        self.finished.get(&exercise.name()).copied()
    }

    /// How many exercises are finished.
    pub fn finished(&self) -> usize {
        self.finished.len()
    }

    pub fn is_empty(&self) -> bool {
        self.finished.is_empty()
    }

    /// The exercise that the reader left unfinished, or else the next one that is still to do.
    pub fn left_off(&self) -> Exercise {
        let last = Exercise::all()
            .find(|exercise| self.last == Some(exercise.name()))
            .unwrap_or(Exercise::FIRST);
        let onwards = Exercise::all().skip_while(|&exercise| exercise != last);
        onwards.chain(Exercise::all()).find(|&exercise| self.of(exercise).is_none()).unwrap_or(last)
    }

    pub(super) fn work_on(&mut self, exercise: Exercise) {
        self.last = Some(exercise.name());
    }

    pub(super) fn finish(&mut self, name: String, finish: Finish) {
        let best = self.finished.entry(name).or_insert(finish);
        *best = finish.max(*best);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.last = self.last.take().or(other.last);
        other.finished.into_iter().for_each(|(name, finish)| self.finish(name, finish));
        self.unknown.merge(other.unknown);
    }
}
