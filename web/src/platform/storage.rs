//! The browser's storage, which holds the settings, the progress and unfinished work.

use gloo_utils::window;
use tchoukaillon_app::saved::{self, Change, Record, Report, Storage, Trouble};

struct LocalStorage {
    items: web_sys::Storage,
    path: String,
}

impl Storage for LocalStorage {
    fn get(&self, record: Record) -> Result<Option<String>, Trouble> {
        self.items.get_item(&record.key(&self.path)).map_err(|_| Trouble::Refused)
    }

    fn set(&mut self, record: Record, text: &str) -> Result<(), Trouble> {
        self.items.set_item(&record.key(&self.path), text).map_err(|_| Trouble::Refused)
    }
}

/// As [`saved::update`].
pub fn update(changes: &[Change]) -> Report {
    let Ok(Some(items)) = window().local_storage() else { return Report::Failed(Trouble::Refused) };
    let path = window().location().pathname().unwrap_or_default();
    saved::update(&mut LocalStorage { items, path }, changes)
}
