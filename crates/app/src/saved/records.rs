//! The stored format. Version 2 is two records, each a JSON text under a key of its own.
//!
//! A tab of an earlier release may stay open for weeks, and refuses a record with a field or a
//! version that it does not know. So a record never changes its form, and a new version adds one.

use serde::{Deserialize, Serialize};

use super::{Change, Progress, Report, Saved, Trouble, Unfinished};
use crate::settings::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Record {
    /// The settings and what is finished, which were all of version 1.
    Progress,
    /// What version 2 added.
    Unfinished,
}

impl Record {
    /// The name under which the copy of the app at this path keeps it.
    pub fn key(self, path: &str) -> String {
        let folder = path.strip_suffix("index.html").unwrap_or(path);
        match self {
            Self::Progress => format!("tchoukaillon:{folder}"),
            Self::Unfinished => format!("tchoukaillon-2:{folder}"),
        }
    }
}

/// Wherever the records are kept.
pub trait Storage {
    fn get(&self, record: Record) -> Result<Option<String>, Trouble>;
    fn set(&mut self, record: Record, text: &str) -> Result<(), Trouble>;
}

/// A field that this release does not know would be lost on writing, so it makes this unreadable.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressRecord {
    version: u64,
    lang: Option<Lang>,
    sound: bool,
    progress: Progress,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct UnfinishedRecord {
    version: u64,
    played: bool,
    unfinished: Unfinished,
}

/// Makes these changes to what is stored, and reports what that then is. With none, it only reads.
pub fn update(storage: &mut impl Storage, changes: &[Change]) -> Report {
    rewrite(storage, changes)
        .map_or_else(Report::Failed, |saved| Report::Holds(saved, changes.to_vec()))
}

fn rewrite(storage: &mut impl Storage, changes: &[Change]) -> Result<Saved, Trouble> {
    let (stored, is_cleared) = match read_version_1(storage) {
        Err(Trouble::Unreadable) if changes.contains(&Change::StartAgain) => {
            (Saved::default(), true)
        }
        stored => (stored?, false),
    };
    let stored = migrate(stored, storage)?;
    let saved = stored.clone().with(changes);
    let (before, after) = (records(stored), records(saved.clone()));
    if is_cleared || after.0 != before.0 {
        write(storage, Record::Progress, &after.0)?;
    }
    if changes.contains(&Change::StartAgain) || after.1 != before.1 {
        write(storage, Record::Unfinished, &after.1)?;
    }
    Ok(saved)
}

/// Nothing is stored on a first visit.
fn read_version_1(storage: &impl Storage) -> Result<Saved, Trouble> {
    let Some(text) = storage.get(Record::Progress)? else { return Ok(Saved::default()) };
    match serde_json::from_str(&text) {
        Ok(ProgressRecord { version: 1, lang, sound, progress }) => {
            Ok(Saved { lang, sound, progress, ..Saved::default() })
        }
        _ => Err(Trouble::Unreadable),
    }
}

/// Brings version 1 up to version 2. If the second record is missing or damaged, there is no
/// work to go on with, which is no reason to stop keeping progress.
fn migrate(saved: Saved, storage: &impl Storage) -> Result<Saved, Trouble> {
    let record = storage.get(Record::Unfinished)?.and_then(|text| serde_json::from_str(&text).ok());
    Ok(match record {
        Some(UnfinishedRecord { version: 2, played, unfinished }) => {
            Saved { has_played: played, unfinished, ..saved }
        }
        _ => saved,
    })
}

fn records(saved: Saved) -> (ProgressRecord, UnfinishedRecord) {
    let Saved { lang, sound, progress, has_played: played, unfinished } = saved;
    (
        ProgressRecord { version: 1, lang, sound, progress },
        UnfinishedRecord { version: 2, played, unfinished },
    )
}

fn write(
    storage: &mut impl Storage,
    record: Record,
    value: &impl Serialize,
) -> Result<(), Trouble> {
    storage.set(record, &serde_json::to_string(value).map_err(|_| Trouble::Refused)?)
}
