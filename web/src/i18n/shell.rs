//! The frame around the views: navigation, sharing and the list of keys.

use tchoukaillon_app::offer::{Offer, Origin};
use tchoukaillon_app::route::{Route, View};

use super::{Moves, Text, grouped};

impl Text {
    pub fn view_name(self, view: View) -> String {
        match view {
            View::Learn => self.view_learn(),
            View::Watch => self.view_watch(),
            View::Build => self.view_build(),
            View::Try => self.view_try(),
            View::Kalah => self.view_kalah(),
            View::Table => self.view_table(),
            View::Sequences => self.view_sequences(),
        }
    }

    pub fn offered(self, Offer { route, origin, .. }: &Offer) -> String {
        match (origin, route) {
            (Origin::Saved, Route::Kalah(route)) => match route.game.moves().len() {
                0 => self.saved_position(),
                moves => self.saved_game(self.say(Moves(moves as u64))),
            },
            (Origin::Saved, Route::Sequences(route)) => {
                self.saved_search(grouped(route.search.searched))
            }
            (_, Route::Kalah(_)) => self.replaced_game(),
            (_, Route::Sequences(_)) => self.replaced_search(),
            (_, Route::Try(route)) if route.clues.is_some() => self.replaced_clues(),
            (_, Route::Try(route)) if route.moves.is_empty() => self.replaced_row(),
            _ => self.replaced_moves(),
        }
    }
}
