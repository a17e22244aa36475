//! What the browser keeps. What one release stores, every later one opens.
//!
//! A tab never writes its own copy back. It applies its [`Change`]s to what is stored at that
//! moment, and so leaves whatever another tab has done.

mod file;
mod format;
mod games;
mod keeper;
mod mistakes;
mod places;
mod progress;
mod storage;
mod unknown;
mod work;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use file::{FileError, MAX_FILE_BYTES};
pub use games::{Games, LISTED_GAMES, SavedGame, Time};
pub(crate) use games::{is_set_up, leads_to};
pub use keeper::{Keeper, Report};
pub use mistakes::{Mistakes, SavedMistake};
pub use progress::{Finish, Progress};
use serde::{Deserialize, Serialize};
pub use storage::{Key, Storage, update};
use tchoukaillon_jobs::gaps::{GapProgress, KnownGaps};
use unknown::Unknown;
pub use work::{SavedAct, Work};

use crate::course::Exercise;
use crate::route::{Route, SequencesRoute, View};
use crate::settings::Lang;

/// The stored record. A new field needs a default, and a line in `merge`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// `None` until the user has used the switch.
    pub lang: Option<Lang>,
    /// `None` until the user has chosen, or has worked in the course for a real board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub furigana: Option<bool>,
    pub sound: bool,
    #[serde(rename = "sound_offered")]
    pub was_sound_offered: bool,
    pub progress: Progress,
    /// By the name of each exercise that is half done.
    work: BTreeMap<String, Work>,
    /// Whether there has ever been a game, though it may have been deleted.
    #[serde(rename = "played")]
    pub has_played: bool,
    pub games: Games,
    #[serde(skip_serializing_if = "Mistakes::is_empty")]
    pub mistakes: Mistakes,
    pub searched: KnownGaps,
    /// The link to each search that was left unfinished, with the latest last.
    pub searches: Vec<String>,
    /// The name of the view that was last worked in.
    latest: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// Each can be made twice with no harm, as it is when a page is closed while it saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Lang(Lang),
    Furigana(bool),
    Sound(bool),
    SoundOffered,
    /// The reader has done something in this exercise.
    Work(Exercise),
    Keep(Exercise, Work),
    Finish(Exercise, Finish),
    AddGame(SavedGame),
    RemoveGame(SavedGame),
    /// A mistake has been found, or tried.
    Mistake(SavedMistake),
    /// All that a tab knows to be searched.
    Searched(KnownGaps),
    Search {
        link: String,
        is_finished: bool,
    },
    /// The user wants no reminder of what they last worked on.
    NoReminder,
    Load(Rc<Saved>),
    /// Forgets the progress in Learn. It also sets aside a record that cannot be read.
    StartAgain,
}

/// Why nothing is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser's storage is switched off, or full.
    Refused,
    /// What is stored is damaged, or in a later format.
    Unreadable,
}

impl Saved {
    pub fn work(&self, exercise: Exercise) -> Option<&Work> {
        self.work.get(&exercise.name())
    }

    /// The view that was last worked in, unless the user wants no reminder of it.
    pub fn latest(&self) -> Option<View> {
        self.latest.as_ref()?.parse().ok()
    }

    fn with(mut self, changes: &[Change]) -> Self {
        changes.iter().cloned().for_each(|change| self.apply(change));
        self
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Lang(lang) => self.lang = Some(lang),
            Change::Furigana(is_on) => self.furigana = Some(is_on),
            Change::Sound(is_on) => self.sound = is_on,
            Change::SoundOffered => self.was_sound_offered = true,
            Change::Work(exercise) => {
                self.furigana = self.furigana.or(exercise.is_for_a_child().then_some(true));
                self.progress.work_on(exercise);
                self.work_in(View::Learn);
            }
            Change::Keep(exercise, work) if work == Work::default() => {
                self.work.remove(&exercise.name());
            }
            Change::Keep(exercise, work) => {
                self.work.insert(exercise.name(), work);
            }
            Change::Finish(exercise, finish) => self.progress.finish(exercise.name(), finish),
            Change::AddGame(game) => {
                self.games.add(game);
                self.has_played = true;
                self.work_in(View::Kalah);
            }
            Change::RemoveGame(game) => self.games.remove(&game),
            Change::Mistake(mistake) => self.mistakes.add(mistake),
            Change::Searched(known) => self.searched.merge(&known),
            Change::Search { link, is_finished } => {
                self.searches.retain(|other| *other != link);
                self.searches.extend((!is_finished).then_some(link));
                self.work_in(View::Sequences);
            }
            Change::NoReminder => self.latest = None,
            Change::Load(loaded) => self.merge(Rc::unwrap_or_clone(loaded)),
            Change::StartAgain => {
                self.progress = Progress::default();
                self.work.clear();
            }
        }
    }

    fn work_in(&mut self, view: View) {
        self.latest = Some(<&str>::from(view).to_owned());
    }

    /// Takes in what another browser has saved. Nothing is removed, and a choice made here stays.
    fn merge(&mut self, other: Self) {
        let Self {
            lang,
            furigana,
            sound,
            was_sound_offered,
            progress,
            work,
            has_played,
            games,
            mistakes,
            searched,
            searches,
            latest,
            unknown,
        } = other;
        self.lang = self.lang.or(lang);
        self.furigana = self.furigana.or(furigana);
        self.sound |= sound;
        self.was_sound_offered |= was_sound_offered;
        self.progress.merge(progress);
        for (name, work) in work {
            self.work.entry(name).or_default().merge(work);
        }
        self.has_played |= has_played;
        self.games.merge(games);
        self.mistakes.merge(mistakes);
        self.searched.merge(&searched);
        let new: Vec<_> =
            searches.into_iter().filter(|link| !self.searches.contains(link)).collect();
        self.searches.splice(..0, new);
        self.latest = self.latest.take().or(latest);
        self.unknown.merge(unknown);
    }
}

impl Change {
    /// Notes whether a search is finished. How far it has come is in `searched`, and not its link.
    pub(crate) fn of_search(route: &SequencesRoute) -> Self {
        let start = SequencesRoute {
            search: GapProgress::of(route.search.range),
            ..SequencesRoute::of(route.sequence, route.board)
        };
        let link = Route::Sequences(start).link();
        Self::Search { link, is_finished: route.search.left().is_none() }
    }

    /// Whether an earlier change need not be written, if this one is.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Searched(_), Self::Searched(_)) => true,
            (Self::Keep(exercise, _), Self::Keep(other, _)) => exercise == other,
            (Self::RemoveGame(game), Self::AddGame(other)) => game == other,
            _ => false,
        }
    }
}
