//! What the browser keeps. What one release stores, every later one opens.
//!
//! A tab never writes its own copy back. It applies its [`Change`]s to what is stored at that
//! moment, and so leaves whatever another tab has done.

mod keeper;
mod progress;
mod records;
mod unfinished;
mod work;

pub use keeper::{Keeper, Report};
pub use progress::{Finish, Progress};
pub use records::{Record, Storage, update};
pub use unfinished::{Pastime, Unfinished};
pub use work::{SavedAct, Work};

use crate::course::Exercise;
use crate::settings::Lang;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// `None` until the user has used the switch.
    pub lang: Option<Lang>,
    pub sound: bool,
    pub progress: Progress,
    /// Whether a move has ever been made in Kalah.
    pub has_played: bool,
    pub unfinished: Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Lang(Lang),
    Sound(bool),
    /// The reader has done something in this exercise.
    Work(Exercise),
    Keep(Exercise, Work),
    Finish(Exercise, Finish),
    Played,
    /// Keeps the link to a game or a search, or forgets it.
    Bookmark(Pastime, Option<String>),
    /// Forgets the progress, and keeps the settings. It also clears what cannot be read.
    StartAgain,
}

/// Why nothing is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser's storage is switched off, or full.
    Refused,
    /// What is stored is damaged, or from a later release. Only Start again touches it.
    Unreadable,
}

impl Saved {
    fn with(mut self, changes: &[Change]) -> Self {
        for change in changes.iter().cloned() {
            match change {
                Change::Lang(lang) => self.lang = Some(lang),
                Change::Sound(is_on) => self.sound = is_on,
                Change::Work(exercise) => self.progress.work_on(exercise),
                Change::Finish(exercise, finish) => self.progress.finish(exercise, finish),
                Change::Played => self.has_played = true,
                Change::Bookmark(pastime, link) => self.unfinished.set_link(pastime, link),
                Change::Keep(exercise, work) => self.unfinished.set_work(exercise, work),
                Change::StartAgain => {
                    self.progress = Progress::default();
                    self.unfinished.forget_work();
                }
            }
        }
        self
    }
}

impl Change {
    /// Whether an earlier change need not be written, if this one is.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Bookmark(pastime, _), Self::Bookmark(other, _)) => pastime == other,
            (Self::Keep(exercise, _), Self::Keep(other, _)) => exercise == other,
            _ => false,
        }
    }
}
