//! The frame around the views: navigation, sharing and the list of keys.

use tchoukaillon_app::route::View;

use super::Text;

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
}
