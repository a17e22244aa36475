//! The browser's storage, which holds all that is saved.

use gloo_utils::window;
use tchoukaillon_app::saved::{self, Change, Key, Report, Storage, Trouble};

struct LocalStorage {
    items: web_sys::Storage,
    path: String,
}

impl Storage for LocalStorage {
    fn get(&self, key: Key) -> Result<Option<String>, Trouble> {
        self.items.get_item(&key.name(&self.path)).map_err(|_| Trouble::Refused)
    }

    fn set(&mut self, key: Key, text: &str) -> Result<(), Trouble> {
        self.items.set_item(&key.name(&self.path), text).map_err(|_| Trouble::Refused)
    }

    fn remove(&mut self, key: Key) -> Result<(), Trouble> {
        self.items.remove_item(&key.name(&self.path)).map_err(|_| Trouble::Refused)
    }
}

/// As [`saved::update`].
pub fn update(changes: &[Change]) -> Report {
    let Ok(Some(items)) = window().local_storage() else { return Report::Failed(Trouble::Refused) };
    let path = window().location().pathname().unwrap_or_default();
    saved::update(&mut LocalStorage { items, path }, changes)
}
