//! The record as text: format 3, and the two before it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tchoukaillon_jobs::gaps::{GapProgress, Stretch};
use tchoukaillon_jobs::range::Range;

use super::places::in_todays_place;
use super::{Change, Saved, SavedGame, Work};
use crate::route::{Address, Route, View};

pub(super) const APP: &str = "tchoukaillon";

/// A field can be added within a version. Only a change to one that exists needs the next.
const VERSION: u64 = 3;

/// What every format has, and says how to read the rest.
#[derive(Deserialize)]
pub(super) struct Heading {
    /// From format 3 on.
    pub app: Option<String>,
    version: u64,
}

impl Heading {
    pub fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn is_later(&self) -> bool {
        self.version > VERSION
    }
}

#[derive(Serialize)]
struct Record<'a> {
    app: &'static str,
    version: u64,
    #[serde(flatten)]
    saved: &'a Saved,
}

impl Saved {
    /// The text of the record, which is also that of the file.
    pub fn to_text(&self) -> String {
        // It fails only on a key that is no string, and there is none.
        serde_json::to_string(&Record { app: APP, version: VERSION, saved: self })
            .unwrap_or_default()
    }

    /// Format 1 had `lang`, `sound` and `progress`, in the form that they still have.
    pub(super) fn from_text(text: &str) -> Option<Self> {
        let Heading { app, version } = Heading::of(text)?;
        if !matches!((app.as_deref(), version), (None, 1) | (Some(APP), VERSION)) {
            return None;
        }
        let mut saved: Self = serde_json::from_str(text).ok()?;
        saved.unknown.remove("app");
        saved.unknown.remove("version");
        Some(saved)
    }

    /// Reads the record that format 2 kept beside that of format 1.
    pub(super) fn from_second_record(text: &str) -> Option<Self> {
        let SecondRecord { version: 2, played, unfinished } = serde_json::from_str(text).ok()?
        else {
            return None;
        };
        let moved = |(name, work): (String, Work)| (name.clone(), in_todays_place(&name, work));
        let work = unfinished.units.into_iter().map(moved).collect();
        let mut saved = Self { work, has_played: played, ..Self::default() };
        if !saved.work.is_empty() {
            saved.work_in(View::Learn);
        }
        if let Some(link) = unfinished.search {
            let Route::Sequences(route) = Address::read(&link).0.route else { return None };
            if route.search.has_begun() {
                saved.searched.take_in(&searched_in(&route.search));
            }
            saved.apply(Change::of_search(&route));
        }
        if let Some(link) = unfinished.game {
            saved.games.add(SavedGame::undated(link));
            saved.work_in(View::Kalah);
        }
        Some(saved)
    }
}

/// The search may have gone on from somebody's link, which left finds out. Most finds are at
/// small k, where it takes no time to look again. If any is missing there, no more is trusted.
fn searched_in(search: &GapProgress) -> Stretch {
    const QUICK_TO: u64 = 10_000;
    let range = Range { to: search.searched, ..search.range };
    let start = (range.from <= QUICK_TO).then(|| Range { to: range.to.min(QUICK_TO), ..range });
    let lacking = start.map(Stretch::of).filter(|start| !search.finds.starts_with(&start.finds));
    lacking.unwrap_or_else(|| Stretch { range, finds: search.finds.clone() })
}

#[derive(Deserialize)]
struct SecondRecord {
    version: u64,
    played: bool,
    unfinished: Unfinished,
}

#[derive(Deserialize)]
struct Unfinished {
    game: Option<String>,
    search: Option<String>,
    #[serde(default)]
    units: BTreeMap<String, Work>,
}
