//! The end of a game, and the way to another.

use tchoukaillon_kalah::{Game, Goal, Outcome, Position, Side, Turn};

use super::games::Games;
use super::{Kalah, Mode, Opening};
use crate::Shell;
use crate::route::Opponent;

/// A game that has been seen to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub position: Position,
    /// The most that a turn of the near side's stored, where stones count.
    pub best_turn: Option<u8>,
    /// Who to try next, after a win against the computer.
    pub next_level: Option<Opponent>,
    /// Whether it has just been played out, and has not come in a link.
    pub is_live: bool,
}

impl Kalah {
    pub fn ending(&self) -> Option<Ending> {
        let is_on_show = self.playing().is_some() && !self.has_line() && self.played().is_at_end();
        let (game, position) = (self.played().game(), self.played().position());
        if !(is_on_show && self.is_over() && self.is_still()) {
            return None;
        }
        let turns = game.turns();
        let most = turns.iter().filter(|turn| turn.side() == Side::Near).map(Turn::stored).max();
        let is_won = position.outcome() == Some(Outcome::Won(Side::Near));
        Some(Ending {
            position,
            best_turn: most.filter(|&most| most > 1 && position.rules().goal() == Goal::MostStones),
            next_level: self.opponent.stronger().filter(|_| is_won),
            is_live: !self.is_paused(),
        })
    }

    pub(super) fn new_game(&mut self, opening: Opening, seed: u32, shell: &mut Shell) {
        let Ok(start) = opening.start(self.played().game().start().rules(), seed) else { return };
        self.opening = opening;
        self.start_game(start, shell);
    }

    fn start_game(&mut self, start: Position, shell: &mut Shell) {
        if Game::new(start) != *self.played().game() {
            shell.keep_for_back();
        }
        (self.games, self.lists_moves) = (Games::new(Game::new(start), 0), false);
        self.enter(Mode::default());
        shell.arrive();
    }

    /// From the same start. A game elsewhere may have been joined late, and its next is a new one.
    pub(super) fn rematch(&mut self, opponent: Opponent, shell: &mut Shell) {
        let start = self.played().game().start();
        let fresh = self.opening.start(start.rules(), 0).ok().filter(|_| self.is_following());
        self.opponent = opponent;
        self.start_game(fresh.unwrap_or(start), shell);
    }
}
