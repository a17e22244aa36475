use tchoukaillon_kalah::{Game, Hollow, Move, Pit, Position};
use tchoukaillon_stage::{Marks, Meaning};

use super::scene::{parts, place_of, scene, trail};
use super::story::Story;
use crate::Showing;
use crate::player::{Control, Player, Track};

/// A game, and how much of it is on show. Moves beyond the player's step are still to be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StagedGame {
    game: Game,
    player: Player,
}

impl Track for Game {
    fn moves(&self) -> u64 {
        Game::moves(self).len() as u64
    }

    fn parts(&self, step: u64) -> u64 {
        move_from(self, step).map_or(0, parts)
    }
}

fn move_from(game: &Game, step: u64) -> Option<Move> {
    game.moves().nth(step as usize)
}

impl StagedGame {
    /// A game at rest after its last move.
    pub fn new(game: Game) -> Self {
        Self { player: Player::at(Track::moves(&game)), game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn player(&self) -> Player {
        self.player
    }

    /// How many moves the whole game has.
    pub fn moves(&self) -> u64 {
        Track::moves(&self.game)
    }

    pub fn is_at_end(&self) -> bool {
        self.player.step() == self.moves()
    }

    /// The position at the player's step, which counts a move that is still on its way.
    pub fn position(&self) -> Position {
        self.game.position_after(self.player.step() as usize)
    }

    /// The moves that the viewer has seen made.
    pub fn shown_step(&self) -> u64 {
        self.player.shown_step(&self.game)
    }

    pub fn shown_position(&self) -> Position {
        self.game.position_after(self.shown_step() as usize)
    }

    /// Whether stones are on their way. The beat after a move does not count.
    pub fn is_in_mid_move(&self) -> bool {
        self.player.motion().is_some_and(|motion| !motion.has_arrived())
    }

    /// Whether a pit can be sown now. None can while moves are played out, or one is half made.
    pub fn can_sow(&self, hollow: Hollow) -> bool {
        let Hollow::Pit(side, pit) = hollow else { return false };
        let position = self.position();
        let is_busy = self.player.part() > 0 || (self.player.is_playing() && !self.is_at_end());
        !is_busy && position.mover() == Some(side) && position.playable().any(|other| other == pit)
    }

    /// Sows a pit in place of any later moves, if it [can be](Self::can_sow).
    pub fn sow(&mut self, hollow: Hollow) {
        if let (Hollow::Pit(_, pit), true) = (hollow, self.can_sow(hollow)) {
            self.continue_with([pit]);
            self.control(Control::Next);
        }
    }

    /// Plays these pits out in place of any later moves, once the move on its way has landed.
    pub fn play(&mut self, pits: impl IntoIterator<Item = Pit>) {
        self.continue_with(pits);
        if !self.is_at_end() {
            self.control(Control::Play);
        }
    }

    /// Keeps only this many moves, and shows the last position at once.
    pub fn truncate(&mut self, moves: u64) {
        self.game.truncate(moves as usize);
        self.control(Control::Seek(moves));
    }

    /// Shows the move from this step half made, at once.
    pub fn rest_within(&mut self, step: u64, part: u64) {
        self.player = Player::within(step, part);
    }

    /// Stops playing once the move on its way has made this many parts.
    pub fn stop_at(&mut self, part: u64) {
        self.player.stop_at(part, &self.game);
    }

    pub fn control(&mut self, control: Control) {
        self.player.control(control, &self.game);
    }

    pub fn showing(&self) -> Showing {
        let made = self.player.staged_step() as usize;
        Showing::played(scene(&self.game, made, self.under_way()), self.player)
    }

    /// The row to move, and what is coming: the pit that is about to be lifted and its hops,
    /// or the pit that captures.
    pub fn marks(&self) -> Marks {
        let mover = self.shown_position().mover();
        if let Story::Capturing(played) = self.story() {
            return Marks {
                rings: Meaning::Focus.rings([place_of(played.landing)]),
                mover,
                ..Marks::default()
            };
        }
        let is_coming = self.player.motion().is_some_and(|m| m.looks_first && m.reached.is_none());
        let coming = self.under_way().filter(|_| is_coming);
        Marks {
            rings: Meaning::Focus
                .rings(coming.map(|played| place_of(Hollow::Pit(played.side, played.pit)))),
            mover,
            trail: coming.and_then(|played| trail(self.shown_position(), played.pit)),
            ..Marks::default()
        }
    }

    pub fn story(&self) -> Story {
        let (step, motion) = (self.shown_step(), self.player.motion());
        match self.under_way() {
            Some(played) if motion.is_some_and(|motion| !motion.is_forward()) => {
                Story::TakingBack(played)
            }
            Some(played) if step == self.player.staged_step() => {
                Story::within(played, self.player.shown_part())
            }
            _ => match step.checked_sub(1).and_then(|last| move_from(&self.game, last)) {
                Some(played) => Story::Made(played, self.shown_position()),
                None => Story::Start(self.game.start()),
            },
        }
    }

    /// The move that is on its way, or half made.
    fn under_way(&self) -> Option<Move> {
        let is_under_way = self.player.motion().is_some() || self.player.part() > 0;
        move_from(&self.game, self.player.staged_step()).filter(|_| is_under_way)
    }

    /// Replaces the moves beyond the player's step, up to the first pit that cannot be played.
    fn continue_with(&mut self, pits: impl IntoIterator<Item = Pit>) {
        let step = self.player.step();
        // What is on show of a move that is to be replaced goes with it.
        if self.under_way().is_some() && self.player.staged_step() == step {
            self.control(Control::Seek(step));
        }
        self.game.truncate(step as usize);
        let _ = pits.into_iter().try_for_each(|pit| self.game.play(pit).map(drop));
    }
}
