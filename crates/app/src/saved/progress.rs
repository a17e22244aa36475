use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::course::Unit;

/// Units are held by name, so those that only a later release has are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The unit in which the reader last did something.
    last: Option<String>,
    finished: BTreeMap<String, Finish>,
}

/// The better one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Helped,
    Unaided,
}

impl Progress {
    pub fn of(&self, unit: Unit) -> Option<Finish> {
        self.finished.get(&unit.name()).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.finished.is_empty()
    }

    /// The unit that the reader left unfinished, or else the next one that is still to do.
    pub fn left_off(&self) -> Unit {
        let last = Unit::all().find(|unit| self.last == Some(unit.name())).unwrap_or(Unit::FIRST);
        let onwards = Unit::all().skip_while(|&unit| unit != last);
        onwards.chain(Unit::all()).find(|&unit| self.of(unit).is_none()).unwrap_or(last)
    }

    pub(super) fn work_on(&mut self, unit: Unit) {
        self.last = Some(unit.name());
    }

    pub(super) fn finish(&mut self, unit: Unit, finish: Finish) {
        let best = self.finished.entry(unit.name()).or_insert(finish);
        *best = finish.max(*best);
    }
}
