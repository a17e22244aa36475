//! Reading and writing the record, without ever writing over what cannot be read.

use super::{Change, Report, Saved, Trouble};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Record,
    /// What format 2 kept apart. It goes once the record has taken it in.
    SecondRecord,
    /// A record that could not be read, and that Start again has moved out of the way.
    SetAside(u32),
}

impl Key {
    /// Its name for the copy of the app at this path.
    pub fn name(self, path: &str) -> String {
        let folder = path.strip_suffix("index.html").unwrap_or(path);
        match self {
            Self::Record => format!("tchoukaillon:{folder}"),
            Self::SecondRecord => format!("tchoukaillon-2:{folder}"),
            Self::SetAside(number) => format!("tchoukaillon-unread-{number}:{folder}"),
        }
    }
}

/// Wherever the record is kept.
pub trait Storage {
    fn get(&self, key: Key) -> Result<Option<String>, Trouble>;
    fn set(&mut self, key: Key, text: &str) -> Result<(), Trouble>;
    fn remove(&mut self, key: Key) -> Result<(), Trouble>;
}

/// Makes these changes to what is stored, and reports what that then is. With none, it only reads.
pub fn update(storage: &mut impl Storage, changes: &[Change]) -> Report {
    rewrite(storage, changes)
        .map_or_else(Report::Failed, |saved| Report::Holds(saved.into(), changes.to_vec()))
}

fn rewrite(storage: &mut impl Storage, changes: &[Change]) -> Result<Saved, Trouble> {
    let mut saved = read(storage, changes.contains(&Change::StartAgain))?;
    // If this one is damaged it stays as it is, which is no reason to stop saving.
    let second = storage.get(Key::SecondRecord)?.and_then(|text| Saved::from_second_record(&text));
    let has_second = second.is_some();
    second.into_iter().for_each(|second| saved.merge(second));
    let saved = saved.with(changes);
    if !changes.is_empty() {
        storage.set(Key::Record, &saved.to_text())?;
        if has_second {
            storage.remove(Key::SecondRecord)?;
        }
    }
    Ok(saved)
}

fn read(storage: &mut impl Storage, starts_again: bool) -> Result<Saved, Trouble> {
    let Some(text) = storage.get(Key::Record)? else { return Ok(Saved::default()) };
    match Saved::from_text(&text) {
        Some(saved) => Ok(saved),
        None if starts_again => set_aside(storage, &text).map(|()| Saved::default()),
        None => Err(Trouble::Unreadable),
    }
}

fn set_aside(storage: &mut impl Storage, text: &str) -> Result<(), Trouble> {
    let mut number = 1;
    while storage.get(Key::SetAside(number))?.is_some_and(|other| other != text) {
        number += 1;
    }
    storage.set(Key::SetAside(number), text)
}
