//! The file that Save my data writes, and Load my data reads.

use super::Saved;
use super::format::{APP, Heading};
use crate::route::{Address, View};

/// 5 MB, which is also about as much as a browser stores for a site.
pub const MAX_FILE_BYTES: usize = 5 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// The browser could not get at it.
    Unread,
    TooLarge,
    Empty,
    /// Save my data did not write it.
    Foreign,
    /// It is cut short, or has been altered.
    Damaged,
    /// It is in a format that only a later release reads.
    Later,
}

impl Saved {
    /// Reads a file whole, or not at all.
    pub fn from_file(text: &str) -> Result<Self, FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        // An editor may have put a byte order mark in front.
        let text = text.trim_start_matches('\u{feff}').trim();
        match Heading::of(text) {
            Some(heading) if heading.app.as_deref() != Some(APP) => Err(FileError::Foreign),
            Some(heading) if heading.is_later() => Err(FileError::Later),
            Some(_) => Self::from_text(text).filter(Self::is_sound).ok_or(FileError::Damaged),
            None if text.is_empty() => Err(FileError::Empty),
            None if text.starts_with('{') && text.contains(&format!("\"{APP}\"")) => {
                Err(FileError::Damaged)
            }
            None => Err(FileError::Foreign),
        }
    }

    /// Whether every game can be played through, every mistake opens, and every find is one.
    fn is_sound(&self) -> bool {
        self.games.newest_first().all(|game| opens(game.link(), View::Kalah))
            && self.mistakes.are_sound()
            && self.searches.iter().all(|link| opens(link, View::Sequences))
            && self.searched.has_true_finds()
    }
}

fn opens(link: &str, view: View) -> bool {
    let (address, faults) = Address::read(link);
    address.route.view() == view && faults.is_empty()
}
