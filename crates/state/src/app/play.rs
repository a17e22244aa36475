//! Making and unmaking moves. Each takes effect at once, and leaves a motion to show it.

use tchoukaillon::{Board, Pit};

use super::{App, Notice};
use crate::link::View;
use crate::motion::{Motion, Subject};
use crate::puzzle::Puzzle;

impl App {
    pub(super) fn by_hand(&mut self, step: impl FnOnce(&mut Self) -> Option<()>) {
        self.playing = false;
        self.notices.clear();
        step(self);
    }

    pub(super) fn settle(&mut self) {
        self.playing = false;
        self.motion = None;
    }

    pub(super) fn play(&mut self) {
        if self.playing {
            return;
        }
        let cleared = self.link.remaining().stones() == 0;
        if self.link.view == View::Try || (self.link.view == View::Watch && cleared) {
            self.go_to(0);
        }
        self.playing = true;
        if self.motion.is_none() {
            self.play_on();
        }
    }

    pub(super) fn end_motion(&mut self, id: u64) {
        if self.motion.take_if(|motion| motion.id == id).is_some() && self.playing {
            self.play_on();
        }
    }

    fn play_on(&mut self) {
        let moved = match self.link.view {
            View::Try => {
                Puzzle::of(&self.link).and_then(|puzzle| self.sow(puzzle.turn.row().next_pit()?))
            }
            _ => self.forward(),
        };
        self.playing = moved.is_some();
    }

    pub(super) fn go_to(&mut self, step: u64) {
        self.settle();
        self.dropped = 0;
        self.hinted = false;
        match self.link.view {
            View::Watch => self.link.step = step.min(self.link.board.stones()),
            _ => self.link.moves.truncate(usize::try_from(step).unwrap_or(usize::MAX)),
        }
    }

    pub(super) fn forward(&mut self) -> Option<()> {
        match self.link.view {
            View::Watch => self.sow_on(u64::MAX),
            View::Build => self.grow(),
            _ => None,
        }
    }

    pub(super) fn back(&mut self) -> Option<()> {
        match self.link.view {
            View::Watch => self.take_back(u64::MAX),
            View::Build => self.shrink(),
            View::Try => self.undo(),
            _ => None,
        }
    }

    /// Drops up to this many more stones of the current move.
    pub(super) fn sow_on(&mut self, stones: u64) -> Option<()> {
        let (subject, all) = self.first_move(self.link.remaining())?;
        let (from, to) = (self.dropped, self.dropped.saturating_add(stones).min(all));
        self.link.step += u64::from(to == all);
        self.dropped = to % all;
        self.start(subject, from, to, self.playing && from == 0);
        Some(())
    }

    /// Picks up to this many stones back up, of the current move or else the last.
    pub(super) fn take_back(&mut self, stones: u64) -> Option<()> {
        if self.dropped == 0 {
            self.link.step = self.link.step.checked_sub(1)?;
        }
        let (subject, all) = self.first_move(self.link.remaining())?;
        let from = if self.dropped == 0 { all } else { self.dropped };
        self.dropped = from.saturating_sub(stones);
        self.start(subject, from, self.dropped, false);
        Some(())
    }

    fn grow(&mut self) -> Option<()> {
        let Some(grown) = self.link.board.grown() else {
            self.notices = vec![Notice::AtLimit];
            return None;
        };
        let (subject, all) = self.first_move(grown)?;
        self.link.board = grown;
        self.start(subject, all, 0, true);
        Some(())
    }

    fn shrink(&mut self) -> Option<()> {
        let (subject, all) = self.first_move(self.link.board)?;
        self.link.board = self.link.board.sown()?;
        self.start(subject, 0, all, false);
        Some(())
    }

    pub(super) fn sow(&mut self, pit: Pit) -> Option<()> {
        let mut turn = Puzzle::of(&self.link)?.turn;
        let stones = turn.row().stones_in(pit);
        turn.sow(pit).ok()?;
        self.start(Subject::Free(self.link.moves.len(), pit), 0, stones, self.playing);
        self.link.moves.push(pit);
        Some(())
    }

    fn undo(&mut self) -> Option<()> {
        let pit = self.link.moves.pop()?;
        let stones = Puzzle::of(&self.link)?.turn.row().stones_in(pit);
        self.start(Subject::Free(self.link.moves.len(), pit), stones, 0, false);
        Some(())
    }

    /// A board's first move, and how many stones it sows.
    fn first_move(&mut self, board: Board) -> Option<(Subject, u64)> {
        let first = self.facts.first_move_now(board)?;
        Some((Subject::Winning(board, first), first.pit.get()))
    }

    fn start(&mut self, subject: Subject, from: u64, to: u64, look_first: bool) {
        self.hinted = false;
        self.motions += 1;
        self.motion = Some(Motion { id: self.motions, subject, from, to, look_first });
    }
}
