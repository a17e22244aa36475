//! Text in place of the keypad. It is read as it changes.

use tchoukaillon::is_too_long;
use tchoukaillon_kalah::{Position, Side};

use super::edit::Edit;
use super::games::Games;
use super::{Kalah, Mode};
use crate::Shell;
use crate::kalah::paste::{Pasted, Reading, Unread};
use crate::route::Opponent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasting {
    pub text: String,
    /// The readings to choose from. They stay after a choice, so that another can be tried.
    pub offered: Vec<Reading>,
    pub problem: Option<Unread>,
    is_taken: bool,
}

impl Pasting {
    /// Whether it has text that is not on the board.
    pub(super) fn is_pending(&self) -> bool {
        self.problem.is_some() || !(self.is_taken || self.offered.is_empty())
    }
}

impl Kalah {
    pub(super) fn paste(&mut self, text: String, shell: &mut Shell) {
        let Some(before) = self.setting_up().and_then(|setup| setup.pasting.clone()) else {
            return;
        };
        let read = Pasted::read(&text, self.staged().position(), &self.starts());
        let pasting = match read.clone() {
            // The browser would take seconds to lay it out.
            _ if is_too_long(&text) => Pasting { problem: Some(Unread::TooLong), ..before },
            Ok(Pasted::Choice(offered)) => Pasting { text, offered, ..Pasting::default() },
            Err(problem) if !text.trim().is_empty() => {
                Pasting { text, problem: Some(problem), ..Pasting::default() }
            }
            Ok(Pasted::Sure(_)) | Err(_) => Pasting { text, ..Pasting::default() },
        };
        self.update_setup(|setup| setup.pasting = Some(pasting));
        if let Ok(Pasted::Sure(reading)) = read {
            self.take(reading, shell);
        }
    }

    pub(super) fn take(&mut self, reading: Reading, shell: &mut Shell) {
        match reading {
            Reading::Position { position, has_stores } => {
                self.edit(Edit::Replace(position), shell);
                let are_empty = Side::ALL.iter().all(|&side| position.store(side) == 0);
                self.update_setup(|setup| {
                    setup.has_old_stores = !(has_stores || are_empty);
                    setup
                        .pasting
                        .iter_mut()
                        .for_each(|it| (it.is_taken, it.problem) = (true, None));
                });
            }
            Reading::Game { game, .. } => {
                if game != *self.played().game() {
                    shell.keep_for_back();
                }
                self.games = Games::new(game, u64::MAX);
                self.enter(Mode::default());
                // The list leads to Review, which a game that is over has on its card.
                (self.opponent, self.lists_moves) = (Opponent::Friend, !self.is_over());
            }
        }
    }

    /// Where pasted moves may begin: where this game did, or at a new game, with either side first.
    fn starts(&self) -> Vec<Position> {
        let start = self.played().game().start();
        let fresh = self.opening.start(start.rules(), 0).ok().filter(|&fresh| fresh != start);
        let starts = [start].into_iter().chain(fresh);
        let far_first = starts.clone().filter_map(|start| Edit::Mover(Side::Far).apply(start).ok());
        starts.chain(far_first).collect()
    }
}
