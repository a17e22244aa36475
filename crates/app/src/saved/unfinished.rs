use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::work::Work;
use crate::course::Exercise;

/// Work that was left half done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    game: Option<String>,
    search: Option<String>,
    /// By the name of each lesson or puzzle.
    #[serde(rename = "units", default, skip_serializing_if = "BTreeMap::is_empty")]
    exercises: BTreeMap<String, Work>,
}

/// Work that takes long enough for a phone to close its tab. It is kept as a link,
/// since every later release opens those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pastime {
    Game,
    Search,
}

impl Unfinished {
    pub fn work(&self, exercise: Exercise) -> Option<&Work> {
        self.exercises.get(&exercise.name())
    }

    pub(super) fn set_work(&mut self, exercise: Exercise, work: Work) {
        if work == Work::default() {
            self.exercises.remove(&exercise.name());
        } else {
            self.exercises.insert(exercise.name(), work);
        }
    }

    pub(super) fn forget_work(&mut self) {
        self.exercises.clear();
    }

    pub fn link(&self, pastime: Pastime) -> Option<&str> {
        match pastime {
            Pastime::Game => self.game.as_deref(),
            Pastime::Search => self.search.as_deref(),
        }
    }

    pub(super) fn set_link(&mut self, pastime: Pastime, link: Option<String>) {
        match pastime {
            Pastime::Game => self.game = link,
            Pastime::Search => self.search = link,
        }
    }
}
