//! Work of the user's that is not on show, and can be had again with one press.

use itertools::Itertools;
use tchoukaillon_kalah::{BySide, Game, Setup};

use crate::catalogue::Exhibit;
use crate::route::{Address, DEFAULT_BOARD, Route, View};
use crate::saved::{Change, Pastime, Saved};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub route: Route,
    pub origin: Origin,
    /// Whether it calls for attention. Once the user has gone on, it waits at the foot of the page.
    pub is_prominent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The browser has kept it from an earlier visit.
    Saved,
    /// Something else has just taken its place. Back has it too, but a frame or an
    /// installed app has no Back.
    Replaced,
}

impl Offer {
    pub(crate) fn of_replaced(before: Route, now: &Route) -> Option<Self> {
        is_lost(&before, now).then(|| Self::new(before, Origin::Replaced))
    }

    /// What was saved for a view that has been opened with no work in it.
    pub(crate) fn of_saved(saved: &Saved, now: &Route) -> Option<Self> {
        let link = saved.unfinished.link(pastime(now.view())?)?;
        let route = Address::read(link).0.route.with_board(now.board());
        let is_wanted = route.view() == now.view() && holds_work(&route) && !holds_work(now);
        is_wanted.then(|| Self::new(route, Origin::Saved))
    }

    fn new(route: Route, origin: Origin) -> Self {
        Self { is_prominent: is_unfinished(&route), route, origin }
    }
}

/// What to save now that the user has made one moment of a view into another. Only working on
/// a game or a search saves it, so a look at someone's link does not cost the user their own.
pub(crate) fn bookmark(saved: &Saved, before: &Route, now: &Route) -> Option<Change> {
    let has_left = matches!(now, Route::Sequences(now) if now.exhibit() != Some(Exhibit::Gaps));
    let pastime = pastime(now.view()).filter(|_| !has_left)?;
    let was_saved =
        || link(before).is_some_and(|link| saved.unfinished.link(pastime) == Some(&link));
    let is_worked_on = !is_same_work(before, now) && link(now).is_some();
    (is_worked_on || was_saved()).then(|| Change::Bookmark(pastime, link(now)))
}

fn pastime(view: View) -> Option<Pastime> {
    match view {
        View::Kalah => Some(Pastime::Game),
        View::Sequences => Some(Pastime::Search),
        View::Learn | View::Watch | View::Build | View::Try | View::Table => None,
    }
}

/// The link to save. A finished search has one too, since its finds took long to make.
fn link(route: &Route) -> Option<String> {
    let route = match route.clone() {
        Route::Kalah(mut game) if is_unfinished(route) => {
            (game.step, game.line, game.is_reviewing) = (None, Vec::new(), false);
            Route::Kalah(game)
        }
        search @ Route::Sequences(_) if holds_work(route) => search,
        _ => return None,
    };
    Some(Address { route: route.with_board(DEFAULT_BOARD), settings: Settings::default() }.query())
}

fn holds_work(route: &Route) -> bool {
    match route {
        Route::Kalah(route) => route.game.moves().len() > 0 || is_set_up(&route.game),
        Route::Try(route) => {
            route.row.is_some() || !route.moves.is_empty() || route.clues.is_some()
        }
        Route::Sequences(route) => route.search.has_begun(),
        Route::Learn(_) | Route::Watch(_) | Route::Build(_) | Route::Table(_) => false,
    }
}

/// Whether it starts from anything but level rows and empty stores.
fn is_set_up(game: &Game) -> bool {
    let setup = Setup::from(game.start());
    !(setup.rows.near.iter().chain(&setup.rows.far).all_equal() && setup.stores == BySide::both(0))
}

fn is_unfinished(route: &Route) -> bool {
    holds_work(route)
        && match route {
            Route::Kalah(route) => route.game.position().mover().is_some(),
            Route::Sequences(route) => route.search.left().is_some(),
            _ => false,
        }
}

fn is_same_work(one: &Route, other: &Route) -> bool {
    match (one, other) {
        (Route::Kalah(one), Route::Kalah(other)) => one.game == other.game,
        (Route::Sequences(one), Route::Sequences(other)) => one.search == other.search,
        _ => one == other,
    }
}

/// Whether there was work that is no part of what there is now.
fn is_lost(before: &Route, now: &Route) -> bool {
    let goes_on = match (before, now) {
        (Route::Kalah(before), Route::Kalah(now)) => {
            let pits = |game: &Game| game.moves().map(|played| played.pit).collect_vec();
            before.game.start() == now.game.start()
                && pits(&now.game).starts_with(&pits(&before.game))
        }
        (Route::Try(before), Route::Try(now)) => {
            let keeps_clues = before.clues.is_none() || before.clues == now.clues;
            keeps_clues && before.start() == now.start() && now.moves.starts_with(&before.moves)
        }
        _ => is_same_work(before, now),
    };
    holds_work(before) && !goes_on
}
