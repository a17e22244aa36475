//! Work that is not saved, and that something else has taken the place of. Back has it too,
//! but a frame or an installed app has no Back.

use crate::route::Route;
use crate::saved::{is_set_up, leads_to};

/// With the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replaced(Vec<Route>);

impl Replaced {
    /// What Bring it back would bring.
    pub fn latest(&self, here: &Route) -> Option<&Route> {
        self.0.iter().rfind(|&route| route.view() == here.view() && route != here)
    }

    /// Notes that one moment of a view has given way to another.
    pub(crate) fn note(&mut self, before: Route, now: &Route) {
        self.0.retain(|other| *other != before && other != now);
        self.0.extend(is_lost(&before, now).then_some(before));
    }

    /// What it takes the place of goes to the back, so that each comes round in its turn.
    pub(crate) fn put_last(&mut self, route: &Route) {
        if self.0.last() == Some(route) {
            self.0.rotate_right(1);
        }
    }
}

/// Whether there was work that is no part of what there is now.
fn is_lost(before: &Route, now: &Route) -> bool {
    match (before, now) {
        (Route::Try(before), Route::Try(now)) => {
            let has_played = before.row.is_some() || !before.moves.is_empty();
            let goes_on = before.start() == now.start() && now.moves.starts_with(&before.moves);
            has_played && !goes_on || before.clues.is_some() && before.clues != now.clues
        }
        (Route::Kalah(before), Route::Kalah(now)) => {
            let is_work = before.game.moves().len() > 0 || is_set_up(&before.game);
            is_work && !leads_to(&before.game, &now.game)
        }
        _ => false,
    }
}
