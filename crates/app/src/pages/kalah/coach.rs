//! Going through a review: from mistake to mistake, and trying each again.

use super::Kalah;
use super::reviewing::{Attempt, Reviewing};
use crate::player::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Open,
    Close,
    /// Goes to just before this move, counted from 0.
    Show(usize),
    NextMistake,
    PreviousMistake,
    TryAgain,
}

impl Kalah {
    /// The review, while it is open.
    pub fn review(&self) -> Option<&Reviewing> {
        self.reviewing.as_ref().filter(|review| review.is_open)
    }

    /// The move that a review is speaking of, counted from 0: the one that comes next in the game.
    pub fn reviewed_move(&self) -> usize {
        self.played().shown_step() as usize
    }

    pub fn has_mistakes(&self) -> bool {
        self.review().is_some_and(|review| !review.mistakes(self.opponent).is_empty())
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let review = self.review().filter(|review| review.is_retrying)?;
        let verdict = review.verdict(self.reviewed_move())?;
        Some(Attempt::at(self.played().position(), verdict, self.games.line().first().copied()))
    }

    pub(super) fn coach(&mut self, action: ReviewAction) {
        let is_retrying = self.attempt().is_some();
        match action {
            ReviewAction::Open => self.open_review(),
            ReviewAction::Close => {
                self.close_review();
                self.games.control(Control::Seek(u64::MAX));
            }
            ReviewAction::Show(index) => self.go_to_move(Some(index), false),
            ReviewAction::NextMistake => self.go_to_move(self.next_mistake(), is_retrying),
            ReviewAction::PreviousMistake => self.go_to_move(self.previous_mistake(), is_retrying),
            ReviewAction::TryAgain => {
                let here = self.reviewed_move();
                let verdict = self.review().and_then(|review| review.verdict(here));
                let mistake = verdict.filter(|verdict| verdict.is_mistake).map(|_| here);
                self.go_to_move(mistake.or_else(|| self.next_mistake()), true);
            }
        }
    }

    pub(super) fn close_review(&mut self) {
        self.take_the_lead();
        self.reviewing.iter_mut().for_each(|review| review.is_open = false);
    }

    /// The reader goes their own way, out of any question.
    pub(super) fn take_the_lead(&mut self) {
        if let Some(review) = &mut self.reviewing {
            (review.is_leading, review.is_retrying) = (false, false);
        }
    }

    /// Acts on the verdicts as they now stand.
    pub(super) fn follow_verdicts(&mut self) {
        // Early verdicts can change their minds, and the board must not jump with each.
        let is_waiting = self.played().is_at_end();
        let leads =
            |review: &&mut Reviewing| review.is_leading && (is_waiting || review.is_settled());
        if let Some(review) = self.reviewing.as_mut().filter(leads) {
            review.is_leading = !review.is_settled();
            let step = review.key_move().map_or(u64::MAX, |index| index as u64);
            self.games.control(Control::Seek(step));
        }
        if let (Some(Attempt::Wrong { choice, .. }), [_]) = (self.attempt(), &self.games.line()[..])
        {
            self.games.branch().play(choice.line.into_iter().skip(1));
        }
    }

    fn open_review(&mut self) {
        let game = self.played().game().clone();
        if game.moves().len() == 0 || self.review().is_some() {
            return;
        }
        let kept = self.reviewing.take().filter(|review| *review.game() == game);
        let mut review = kept.unwrap_or_else(|| Reviewing::new(game));
        (review.is_open, review.is_leading) = (true, true);
        review.status = review.status.restarted();
        (self.reviewing, self.setting_up, self.is_paused) = (Some(review), None, true);
        self.games.control(Control::Seek(u64::MAX));
        self.follow_verdicts();
    }

    fn go_to_move(&mut self, index: Option<usize>, is_retrying: bool) {
        let Some((review, index)) = self.reviewing.as_mut().zip(index) else { return };
        (review.is_leading, review.is_retrying) = (false, is_retrying && review.is_open);
        self.games.control(Control::Seek(index as u64));
    }

    /// A review opens in the middle of the game, so this goes round from the last to the first.
    fn next_mistake(&self) -> Option<usize> {
        let mistakes = self.review()?.mistakes(self.opponent);
        mistakes.iter().find(|&&index| index > self.reviewed_move()).or(mistakes.first()).copied()
    }

    fn previous_mistake(&self) -> Option<usize> {
        let mistakes = self.review()?.mistakes(self.opponent);
        mistakes.iter().rfind(|&&index| index < self.reviewed_move()).or(mistakes.last()).copied()
    }
}
