//! Changing the rules in the middle of a game.

use tchoukaillon_kalah::{Game, Rules};

use super::Kalah;
use super::edit::Edit;
use super::games::Games;
use crate::Shell;

impl Kalah {
    /// The moves stay if they go the same way under the new rules.
    pub(super) fn set_rules(&mut self, rules: Rules, shell: &mut Shell) {
        let (game, step) = (self.played().game(), self.played().player().step());
        if rules == game.start().rules() {
            return;
        }
        match replayed(game, rules).filter(|game| game.moves().len() > 0) {
            Some(game) => {
                self.games = Games::new(game, step);
                self.wait_at_new_board();
            }
            None => {
                // A game that is over has no position to go on from.
                let going_on = Some(self.played().position()).filter(|now| now.mover().is_some());
                self.change(going_on.unwrap_or(game.start()), Edit::Rules(rules), shell);
            }
        }
    }
}

/// The same game under other rules, if each of its moves leaves the same board.
fn replayed(game: &Game, rules: Rules) -> Option<Game> {
    let under_rules = |position| Edit::Rules(rules).apply(position).ok();
    let mut again = Game::new(under_rules(game.start())?);
    for (played, made) in game.moves().zip(1..) {
        again.play(played.pit).ok()?;
        if again.position() != under_rules(game.position_after(made))? {
            return None;
        }
    }
    Some(again)
}
