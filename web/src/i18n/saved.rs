//! Your games, the file of saved data, and the ways back to work.

use tchoukaillon_app::route::{KalahRoute, LearnRoute, Route};
use tchoukaillon_app::saved::{FileError, MAX_FILE_BYTES, Saved};

use super::{Moves, Text, grouped};

impl Text {
    pub fn game_result(self, KalahRoute { game, opponent, .. }: &KalahRoute) -> String {
        match game.moves().len() as u64 {
            0 => self.game_not_begun(),
            _ if game.position().outcome().is_some() => {
                self.standing(game.position(), Some(*opponent))
            }
            moves => self.game_unfinished(self.say(Moves(moves))),
        }
    }

    pub fn data_loaded(self, saved: &Saved) -> String {
        let games = saved.games.newest_first().len();
        self.file_loaded(grouped(games as u64), grouped(saved.progress.finished() as u64))
    }

    pub fn file_error(self, error: FileError) -> String {
        match error {
            FileError::Unread => self.file_unread(),
            FileError::TooLarge => self.file_too_large(grouped(MAX_FILE_BYTES as u64 >> 20)),
            FileError::Empty => self.file_empty(),
            FileError::Foreign => self.file_foreign(),
            FileError::Damaged => self.file_damaged(),
            FileError::Later => self.file_later(),
        }
    }

    pub fn left_unfinished(self, route: &Route) -> String {
        match route {
            Route::Kalah(route) => match route.game.moves().len() as u64 {
                0 => self.saved_position(),
                moves => self.saved_game(self.say(Moves(moves))),
            },
            Route::Learn(LearnRoute { exercise: Some(exercise), .. }) => {
                self.saved_exercise(self.exercise_title(*exercise))
            }
            _ => self.saved_search(),
        }
    }

    pub fn replaced(self, route: &Route) -> String {
        match route {
            Route::Try(route) if route.clues.is_some() => self.replaced_clues(),
            Route::Try(route) if route.moves.is_empty() => self.replaced_row(),
            Route::Try(_) => self.replaced_moves(),
            _ => self.replaced_game(),
        }
    }
}
