//! Making moves and taking them back.

use tchoukaillon_kalah::{Hollow, Level, Pit, Side};
use tchoukaillon_stage::Place;

use super::playing::Hint;
use super::retry::Attempt;
use super::{Kalah, Mode};
use crate::Shell;
use crate::kalah::{StagedGame, place_of};
use crate::player::Control;

/// Why a pit that was picked cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    EmptyPit(Pit),
    OtherSide { mover: Side },
}

impl Kalah {
    /// It is said beside the [caption](Self::caption), and never hides an answer.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Whose move it is. The computer's lasts until its last stone has landed.
    pub fn mover(&self) -> Option<Side> {
        let seen = self.staged().shown_position().mover();
        let is_computers = seen.is_some_and(|side| !self.is_person(side));
        if is_computers { seen } else { self.staged().position().mover() }
    }

    pub fn pickable(&self) -> Vec<Place> {
        let position = self.staged().position();
        if self.setting_up().is_some() {
            let pits = Pit::all().take(position.pit_count().into());
            return pits.flat_map(|pit| Side::ALL.map(|side| Place::Pit(side, pit))).collect();
        }
        let pits = |side| position.playable().map(move |pit| Hollow::Pit(side, pit));
        let hollows = position.mover().into_iter().flat_map(pits);
        hollows.filter(|&hollow| self.can_pick(hollow)).map(place_of).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.games.has_line() || self.games.can_undo_edits() || self.last_own_move().is_some()
    }

    /// Whether Hint is on offer, which it is throughout a game.
    pub fn offers_hint(&self) -> bool {
        !self.is_over() && self.playing().is_some()
    }

    /// Whether the game has been seen to end.
    pub fn is_over(&self) -> bool {
        let played = self.played();
        let seen =
            if self.is_paused() { played.game().position() } else { played.shown_position() };
        played.moves() > 0 && seen.mover().is_none()
    }

    pub fn can_hint(&self) -> bool {
        self.offers_hint() && self.awaits_move() && !self.is_analysing()
    }

    /// Whether the board stands at a move before the game's last, or has left the game.
    pub fn is_looking_back(&self) -> bool {
        let played = self.played();
        self.games.has_line() || !(played.is_at_end() || played.player().is_playing())
    }

    pub fn is_computer_waiting(&self) -> bool {
        let is_next = self.staged().is_at_end() && !self.staged().player().is_playing();
        self.is_paused() && is_next && self.computer_level().is_some()
    }

    pub(super) fn pick(&mut self, hollow: Hollow, shell: &mut Shell) {
        if self.can_pick(hollow) {
            self.next_moves(false, shell).sow(hollow);
        } else {
            let mover = self.staged().position().mover().filter(|_| self.awaits_move());
            self.refusal = mover.map(|mover| match hollow {
                Hollow::Pit(side, pit) if side == mover => Refusal::EmptyPit(pit),
                _ => Refusal::OtherSide { mover },
            });
        }
    }

    /// In the middle of a game, the turn is shown as a line, which leaves the later moves alone.
    pub(super) fn show_turn(&mut self, shell: &mut Shell) {
        let Some(pits) = self.turn_to_show() else { return };
        if self.findings().is_none() {
            self.reveal_answer();
            self.take_the_lead();
            self.games.leave_line();
        }
        self.next_moves(!self.played().is_at_end(), shell).play(pits);
    }

    pub(super) fn control(&mut self, control: Control) {
        let is_choosing = self.computer_to_move().is_some();
        match control {
            _ if self.setting_up().is_some() => {}
            Control::Play | Control::Toggle if self.is_computer_waiting() => self.resume(),
            // The computer is choosing, and playing would start the game's replay.
            Control::Play if is_choosing => {}
            Control::Toggle if is_choosing => self.pause(),
            _ if control.is_report() => self.games.control(control),
            _ => {
                self.pause();
                self.take_the_lead();
                self.games.control(control);
            }
        }
    }

    pub(super) fn resume(&mut self) {
        if self.review().is_some() {
            self.take_the_lead();
            self.games.leave_line();
        } else {
            self.games.control(Control::Seek(u64::MAX));
            self.play_on();
        }
    }

    pub(super) fn undo(&mut self, shell: &mut Shell) {
        if self.why().is_some() {
            self.resume();
        } else if self.is_on_attempt() {
            self.games.leave_line();
        } else if self.games.has_line() {
            self.games.shorten_line();
        } else if self.games.can_undo_edits() {
            shell.keep_for_back();
            self.undo_edits();
        } else if let Some(kept) = self.last_own_move() {
            if self.is_looking_back() {
                shell.keep_for_back();
            }
            self.games.truncate(kept);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        if let Mode::Playing(playing) = &mut self.mode
            && playing.hint == Hint::Unasked
        {
            playing.hint = Hint::Asked;
        }
    }

    /// Whether the board shows a mistake that is being tried again, or the answer to the try.
    pub(super) fn is_on_attempt(&self) -> bool {
        match self.attempt() {
            Some(Attempt::Right(..)) => self.games.line().len() == 1,
            attempt => attempt.is_some(),
        }
    }

    /// Whether the stones are all in their hollows.
    pub(super) fn is_still(&self) -> bool {
        let player = self.staged().player();
        player.motion().is_none() && player.part() == 0
    }

    pub(super) fn is_person(&self, side: Side) -> bool {
        self.opponent.level(side).is_none()
    }

    pub(super) fn computer_to_move(&self) -> Option<Level> {
        self.computer_level().filter(|_| !self.is_paused() && self.staged().is_at_end())
    }

    /// Makes ready for the reader's next moves, and gives the game or the line that takes them.
    fn next_moves(&mut self, is_aside: bool, shell: &mut Shell) -> &mut StagedGame {
        self.analysing.follow(self.staged().position());
        self.expect_a_move();
        if is_aside || self.is_exploring() {
            return self.games.branch();
        }
        if !self.played().is_at_end() {
            shell.keep_for_back();
        }
        self.play_on();
        self.games.continued()
    }

    fn can_pick(&self, hollow: Hollow) -> bool {
        self.is_readers_move() && self.staged().can_sow(hollow)
    }

    fn awaits_move(&self) -> bool {
        self.is_still() && self.staged().position().mover().is_some() && self.is_readers_move()
    }

    fn is_readers_move(&self) -> bool {
        let may_move = matches!(self.attempt(), None | Some(Attempt::Asked | Attempt::Right(..)));
        self.computer_level().is_none() && may_move && self.why().is_none()
    }

    /// Away from the game, the reader moves for both sides.
    fn is_exploring(&self) -> bool {
        self.games.has_line() || self.review().is_some()
    }

    fn computer_level(&self) -> Option<Level> {
        let mover = self.staged().position().mover().filter(|_| !self.is_exploring());
        mover.and_then(|side| self.opponent.level(side))
    }

    /// How many moves came before the last one on show that the computer did not make.
    fn last_own_move(&self) -> Option<u64> {
        let player = self.played().player();
        let begun = player.step() as usize + usize::from(player.part() > 0);
        let mut moves = self.played().game().moves().take(begun);
        let last = moves.rposition(|played| self.is_person(played.side))?;
        self.review().is_none().then_some(last as u64)
    }
}
