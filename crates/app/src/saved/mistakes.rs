//! The mistakes of your own games, which come back as puzzles.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tchoukaillon_kalah::Game;

use super::unknown::Unknown;
use super::{Finish, Time};
use crate::route::{Address, DEFAULT_BOARD, KalahRoute, Opponent, Route};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMistake {
    /// It opens the puzzle, in every later release.
    link: String,
    /// When it was last got wrong, or its answer was shown.
    missed: Option<Time>,
    /// A solved one is kept, so that neither another review nor a file brings it back.
    #[serde(rename = "solved")]
    is_solved: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedMistake {
    pub(crate) fn new(game: &Game, index: usize, opponent: Opponent) -> Self {
        let route = KalahRoute {
            game: game.clone(),
            step: Some(index as u64),
            opponent,
            is_reviewing: true,
            is_practising: true,
            ..KalahRoute::of_position(game.start(), DEFAULT_BOARD)
        };
        let link = Route::Kalah(route).link();
        Self { link, missed: None, is_solved: false, unknown: Unknown::default() }
    }

    pub(crate) fn tried(self, finish: Finish, now: Time) -> Self {
        match finish {
            Finish::Unaided => Self { is_solved: true, ..self },
            Finish::Helped => Self { missed: Some(now), ..self },
        }
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn was_missed(&self) -> bool {
        self.missed.is_some()
    }

    pub fn route(&self) -> Option<KalahRoute> {
        let Route::Kalah(route) = Address::read(&self.link).0.route else { return None };
        route.is_practising.then_some(route)
    }
}

/// In the order in which they were found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistakes(Vec<SavedMistake>);

impl Mistakes {
    /// The latest first. One that was missed waits behind all the others.
    pub fn unsolved(&self) -> impl ExactSizeIterator<Item = &SavedMistake> {
        self.0.iter().rev().filter(|mistake| !mistake.is_solved).sorted_by_key(|it| it.missed)
    }

    pub fn is_solved(&self, mistake: &SavedMistake) -> bool {
        self.find(mistake).is_some_and(|saved| saved.is_solved)
    }

    pub(crate) fn find(&self, mistake: &SavedMistake) -> Option<&SavedMistake> {
        self.0.iter().find(|saved| saved.link == mistake.link)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn are_sound(&self) -> bool {
        self.0.iter().all(|mistake| mistake.route().is_some())
    }

    /// One that is here already moves to the end. It stays solved, and keeps its later miss.
    pub(super) fn add(&mut self, mut mistake: SavedMistake) {
        if let Some(index) = self.0.iter().position(|saved| saved.link == mistake.link) {
            let saved = self.0.remove(index);
            mistake.is_solved |= saved.is_solved;
            mistake.missed = mistake.missed.max(saved.missed);
            mistake.unknown.merge(saved.unknown);
        }
        self.0.push(mistake);
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|mistake| self.add(mistake));
    }
}
