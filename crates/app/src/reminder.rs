//! The one line that leads a returning visitor back to unfinished work.

use crate::course::Exercise;
use crate::route::{Address, DEFAULT_BOARD, LearnRoute, Route, SequencesRoute, View};
use crate::saved::Saved;

/// It stays as it is until the view changes, so that nothing moves while a board is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub route: Route,
    /// Whether it stands above the view, or else below it.
    pub is_above: bool,
}

impl Reminder {
    /// For a page that has just been opened: this view's work, or else the latest.
    pub(crate) fn on_opening(saved: &Saved, link: &Address, here: &Route) -> Option<Self> {
        let elsewhere =
            saved.latest().map(|view| [view, View::Kalah, View::Learn, View::Sequences]);
        let views = [here.view()].into_iter().chain(elsewhere.into_iter().flatten());
        let mut work = views.filter_map(|view| unfinished(saved, view));
        let route = work.find(|route| !is_on_show(route, here))?;
        let is_above = match here.view() {
            // It goes on with its own work unasked, and has a Continue of its own.
            View::Learn => return None,
            View::Table | View::Sequences => true,
            // A shared link's board is drawn before the app starts, and must stay where it is.
            view => link.query() == Route::start(view, DEFAULT_BOARD).link(),
        };
        Some(Self { route, is_above })
    }

    /// For a view that the user has come to from another: its own work, if it shows none.
    pub(crate) fn on_entering(saved: &Saved, here: &Route) -> Option<Self> {
        let view = here.view();
        let is_empty = view != View::Learn && *here == Route::start(view, here.board());
        let route = is_empty.then(|| unfinished(saved, view))??;
        Some(Self { route, is_above: true })
    }

    pub(crate) fn is_answered_by(&self, here: &Route) -> bool {
        is_on_show(&self.route, here)
    }

    /// Whether the work is still as it was left, and not finished or deleted since.
    pub fn is_due(&self, saved: &Saved) -> bool {
        match &self.route {
            Route::Kalah(route) => saved.games.find(&route.game).is_some(),
            Route::Learn(route) => route.exercise.is_some_and(|it| is_half_done(saved, it)),
            Route::Sequences(route) => is_searched_in_part(saved, route),
            _ => false,
        }
    }
}

fn unfinished(saved: &Saved, view: View) -> Option<Route> {
    match view {
        // An earlier game was left for this one, and waits in Your games.
        View::Kalah => {
            let latest = saved.games.newest_first().next()?.route()?;
            latest.game.position().mover().map(|_| Route::Kalah(latest))
        }
        View::Learn => {
            let mut exercises = [saved.progress.left_off()].into_iter().chain(Exercise::all());
            let exercise = exercises.find(|&exercise| is_half_done(saved, exercise))?;
            Some(Route::Learn(LearnRoute::of(exercise, DEFAULT_BOARD)))
        }
        View::Sequences => saved.searches.iter().rev().map(|link| Address::read(link).0.route).find(
            |route| matches!(route, Route::Sequences(route) if is_searched_in_part(saved, route)),
        ),
        View::Watch | View::Build | View::Try | View::Table => None,
    }
}

fn is_half_done(saved: &Saved, exercise: Exercise) -> bool {
    saved.work(exercise).is_some() && saved.progress.of(exercise).is_none()
}

fn is_searched_in_part(saved: &Saved, route: &SequencesRoute) -> bool {
    saved.searched.advanced(route.search.clone()).left().is_some()
}

fn is_on_show(work: &Route, here: &Route) -> bool {
    match (work, here) {
        (Route::Kalah(work), Route::Kalah(here)) => work.game == here.game,
        (Route::Sequences(work), Route::Sequences(here)) => {
            work.search.range == here.search.range && here.search.has_begun()
        }
        _ => false,
    }
}
