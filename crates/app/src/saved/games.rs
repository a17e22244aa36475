//! Your games. A saved game only ever grows, so no move that was made is lost.

use std::mem;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tchoukaillon_kalah::{BySide, Game, Setup};

use super::unknown::Unknown;
use crate::route::{Address, DEFAULT_BOARD, KalahRoute, Route};

/// How many of the latest games are listed. The others are kept too.
pub const LISTED_GAMES: usize = 500;

/// Milliseconds since 1970.
pub type Time = u64;

/// A game with a move, or a position that was set up by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Every later release opens a link.
    link: String,
    /// It tells a game from another with the same moves. Format 2 kept no times.
    began: Option<Time>,
    played: Option<Time>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl SavedGame {
    pub(crate) fn new(route: &KalahRoute, now: Time) -> Self {
        Self { began: Some(now), ..Self::undated(String::new()) }.continued(route, now)
    }

    pub(super) fn undated(link: String) -> Self {
        Self { link, began: None, played: None, unknown: Unknown::default() }
    }

    /// The same game, once it has come this far.
    pub(crate) fn continued(self, route: &KalahRoute, now: Time) -> Self {
        let KalahRoute { opponent, is_analysing, layout, .. } = *route;
        let route = KalahRoute { opponent, is_analysing, layout, ..plain(&route.game) };
        Self { link: Route::Kalah(route).link(), played: Some(now), ..self }
    }

    /// No other game has it.
    pub fn id(&self) -> String {
        format!("{}{}", self.began.unwrap_or(0), self.link)
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    /// When its last move was made.
    pub fn played(&self) -> Option<Time> {
        self.played
    }

    /// Where it opens: at its last move to go on, or in its review if it is over.
    pub fn route(&self) -> Option<KalahRoute> {
        let Route::Kalah(route) = Address::read(&self.link).0.route else { return None };
        let is_over = route.game.position().outcome().is_some();
        Some(KalahRoute { is_reviewing: is_over && route.game.moves().len() > 0, ..route })
    }

    /// Whether it has all of a game's moves, and perhaps more.
    pub(crate) fn holds(&self, game: &Game) -> bool {
        self.route().is_some_and(|own| leads_to(game, &own.game))
    }

    fn is(&self, other: &Self) -> bool {
        self.began == other.began && self.link == other.link
    }

    /// Whether it is the same game as another, there or further on.
    fn includes(&self, other: &Self) -> bool {
        self.began == other.began && other.route().is_some_and(|other| self.holds(&other.game))
    }
}

/// In the order in which they were last played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Games(Vec<SavedGame>);

impl Games {
    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.0.iter().rev()
    }

    /// The latest that has just this game's moves.
    pub(crate) fn find(&self, game: &Game) -> Option<&SavedGame> {
        self.like(game).find(|saved| saved.route().is_some_and(|saved| saved.game == *game))
    }

    pub(crate) fn hold(&self, game: &Game) -> bool {
        self.like(game).any(|saved| saved.holds(game))
    }

    /// Those that may hold a game. A link begins with its start and its moves, and to compare
    /// that text is much quicker than to play every game through.
    fn like(&self, game: &Game) -> impl Iterator<Item = &SavedGame> {
        let beginning = Route::Kalah(plain(game)).link();
        self.newest_first().filter(move |saved| saved.link.starts_with(&beginning))
    }

    pub(super) fn add(&mut self, game: SavedGame) {
        self.remove(&game);
        self.insert(game);
    }

    fn insert(&mut self, game: SavedGame) {
        let place = self.0.partition_point(|other| other.played <= game.played);
        self.0.insert(place, game);
    }

    pub(super) fn remove(&mut self, game: &SavedGame) {
        self.0.retain(|other| !other.is(game));
    }

    /// A game that both have is kept once, as far as it has come in either.
    pub(super) fn merge(&mut self, other: Self) {
        let mut all = mem::take(&mut self.0);
        all.extend(other.0);
        all.sort_by(|one, other| (one.began, &one.link).cmp(&(other.began, &other.link)));
        all.dedup_by(|next, kept| {
            if !kept.includes(next) && next.includes(kept) {
                mem::swap(kept, next);
            }
            kept.includes(next)
        });
        all.into_iter().for_each(|game| self.insert(game));
    }
}

fn plain(game: &Game) -> KalahRoute {
    KalahRoute { game: game.clone(), ..KalahRoute::of_position(game.start(), DEFAULT_BOARD) }
}

/// Whether one game is another, or the beginning of it.
pub(crate) fn leads_to(game: &Game, longer: &Game) -> bool {
    game.start() == longer.start() && longer.moves().take(game.moves().len()).eq(game.moves())
}

/// Whether it starts from anything but level rows and empty stores.
pub(crate) fn is_set_up(game: &Game) -> bool {
    let setup = Setup::from(game.start());
    !(setup.rows.near.iter().chain(&setup.rows.far).all_equal() && setup.stores == BySide::both(0))
}
