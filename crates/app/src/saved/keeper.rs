use std::rc::Rc;
use std::slice;

use super::{Change, Saved, Trouble};

/// One tab's view of the saved data: what was stored, with its own changes on top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeper {
    /// Shared, since the shell is copied at each stone that lands.
    saved: Rc<Saved>,
    unwritten: Vec<Change>,
    trouble: Option<Trouble>,
    has_warned: bool,
}

/// What came of using the browser's storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// It holds this, and so has taken in these changes.
    Holds(Rc<Saved>, Vec<Change>),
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
        let changed = self.saved().clone().with(slice::from_ref(&change));
        // Starting again also acts on what this tab could not read.
        if changed != *self.saved || change == Change::StartAgain {
            self.saved = changed.into();
            self.unwritten.retain(|earlier| !change.replaces(earlier));
            self.unwritten.push(change);
        }
    }

    /// Gives the trouble to warn of, the first time that something the user did is not saved.
    pub fn hear(&mut self, report: Report) -> Option<Trouble> {
        match report {
            Report::Holds(stored, written) => {
                if self.unwritten.starts_with(&written) {
                    self.unwritten.drain(..written.len());
                }
                if self.unwritten.is_empty() {
                    (self.trouble, self.has_warned) = (None, false);
                }
                self.saved = Rc::unwrap_or_clone(stored).with(&self.unwritten).into();
                None
            }
            Report::Failed(trouble) => {
                self.trouble = Some(trouble);
                // A listing searches unasked. The user's own search makes another change too.
                let is_users =
                    |change: &Change| !matches!(change, Change::Searched(_) | Change::SoundOffered);
                let warns = !self.has_warned && self.unwritten.iter().any(is_users);
                self.has_warned |= warns;
                warns.then_some(trouble)
            }
        }
    }
}
