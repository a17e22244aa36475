use serde::{Deserialize, Serialize};

/// Work that was left half done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    game: Option<String>,
    search: Option<String>,
}

/// Work that takes long enough for a phone to close its tab. It is kept as a link,
/// since every later release opens those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pastime {
    Game,
    Search,
}

impl Unfinished {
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
