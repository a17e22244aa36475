//! Settings and progress, as the browser keeps them. What one release stores, every later one opens.
//!
//! A tab never writes its own copy back. It applies its [`Change`]s to what is stored at that
//! moment, and so leaves whatever another tab has done.

mod keeper;
mod progress;
mod work;

pub use keeper::{Keeper, Report};
pub use progress::{Finish, Progress};
use serde::{Deserialize, Serialize};
pub use work::Deed;

use crate::course::Unit;
use crate::settings::Lang;

const VERSION: u64 = 1;

/// A field that this release does not know would be lost on writing, so it makes the data unreadable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    version: u64,
    /// `None` until the user has used the switch.
    pub lang: Option<Lang>,
    pub sound: bool,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Lang(Lang),
    Sound(bool),
    /// The reader has done something in this unit.
    Work(Unit),
    Finish(Unit, Finish),
    /// Forgets the progress, and keeps the settings.
    StartAgain,
}

/// Why nothing is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser's storage is switched off, or full.
    Refused,
    /// What is stored is damaged, or from a later release. It is left as it is.
    Unreadable,
}

impl Default for Saved {
    fn default() -> Self {
        Self { version: VERSION, lang: None, sound: false, progress: Progress::default() }
    }
}

impl Saved {
    /// Reads what is stored, which is nothing on a first visit.
    pub fn read(stored: Option<&str>) -> Result<Self, Trouble> {
        let Some(text) = stored else { return Ok(Self::default()) };
        let saved = serde_json_wasm::from_str::<Self>(text).ok();
        saved.filter(|saved| saved.version == VERSION).ok_or(Trouble::Unreadable)
    }

    /// The text to store in place of `stored`, once these changes are made to it.
    pub fn rewrite(stored: Option<&str>, changes: &[Change]) -> Result<String, Trouble> {
        serde_json_wasm::to_string(&Self::read(stored)?.with(changes))
            .map_err(|_| Trouble::Unreadable)
    }

    fn with(mut self, changes: &[Change]) -> Self {
        for change in changes {
            match *change {
                Change::Lang(lang) => self.lang = Some(lang),
                Change::Sound(is_on) => self.sound = is_on,
                Change::Work(unit) => self.progress.work_on(unit),
                Change::Finish(unit, finish) => self.progress.finish(unit, finish),
                Change::StartAgain => self.progress = Progress::default(),
            }
        }
        self
    }
}

/// The name under which the copy of the app at this path keeps its data.
pub fn key(path: &str) -> String {
    format!("tchoukaillon:{}", path.strip_suffix("index.html").unwrap_or(path))
}
