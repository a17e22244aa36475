use std::slice;

use super::{Change, Saved, Trouble};

/// One tab's view of the saved data: what was stored, with its own changes on top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeper {
    saved: Saved,
    unwritten: Vec<Change>,
    trouble: Option<Trouble>,
    has_warned: bool,
}

/// What came of using the browser's storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// It holds this, and so has taken in these changes.
    Holds(Saved, Vec<Change>),
    Failed(Trouble),
}

impl Keeper {
    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    /// After a failure these wait, and are tried again with the next change.
    pub fn unwritten(&self) -> &[Change] {
        &self.unwritten
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn change(&mut self, change: Change) {
        let changed = self.saved.clone().with(slice::from_ref(&change));
        // Starting again also clears what this tab could not read.
        if changed != self.saved || change == Change::StartAgain {
            self.saved = changed;
            self.unwritten.retain(|earlier| !change.replaces(earlier));
            self.unwritten.push(change);
        }
    }

    /// Gives the trouble to warn of, the first time that it costs the reader something finished.
    pub fn hear(&mut self, report: Report) -> Option<Trouble> {
        match report {
            Report::Holds(stored, written) => {
                if self.unwritten.starts_with(&written) {
                    self.unwritten.drain(..written.len());
                }
                self.trouble.take_if(|_| self.unwritten.is_empty());
                self.saved = stored.with(&self.unwritten);
                None
            }
            Report::Failed(trouble) => {
                self.trouble = Some(trouble);
                let is_loss = |change: &Change| matches!(change, Change::Finish(..));
                let warns = !self.has_warned && self.unwritten.iter().any(is_loss);
                self.has_warned |= warns;
                warns.then_some(trouble)
            }
        }
    }
}
