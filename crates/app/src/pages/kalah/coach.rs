//! Going through a review: from mistake to mistake, and trying each again.

use tchoukaillon_kalah::Game;

use super::retry::{Attempt, Retry};
use super::reviewing::{Guidance, Reviewing};
use super::{Kalah, Mode};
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
    /// The move that a review is speaking of, counted from 0: the one that comes next in the game.
    pub fn reviewed_move(&self) -> usize {
        self.played().shown_step() as usize
    }

    pub fn has_mistakes(&self) -> bool {
        self.review().is_some_and(|review| !review.mistakes(self.opponent).is_empty())
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let review = self.review()?;
        let Guidance::Retrying(retry) = &review.guidance else { return None };
        let (position, mistake) = (self.played().position(), review.verdict(self.reviewed_move())?);
        let tried = self.games.line().first().copied();
        Some(tried.map_or(Attempt::Asked, |pit| retry.judge(position, mistake, pit)))
    }

    /// The pit that is being tried, as a game of one move.
    pub(super) fn tried_move(&self) -> Option<Game> {
        let mut game = Game::new(self.played().position());
        game.play(*self.games.line().first()?).ok()?;
        Some(game)
    }

    pub(super) fn coach(&mut self, action: ReviewAction) {
        let retrying = || Guidance::Retrying(Retry::default());
        let same = if self.attempt().is_some() { retrying() } else { Guidance::Browsing };
        match action {
            ReviewAction::Open => self.open_review(),
            ReviewAction::Close => {
                self.close_review();
                self.games.control(Control::Seek(u64::MAX));
            }
            ReviewAction::Show(index) => self.go_to_move(Some(index), Guidance::Browsing),
            ReviewAction::NextMistake => self.go_to_move(self.next_mistake(), same),
            ReviewAction::PreviousMistake => self.go_to_move(self.previous_mistake(), same),
            ReviewAction::TryAgain => {
                let here = self.reviewed_move();
                let verdict = self.review().and_then(|review| review.verdict(here));
                let mistake = verdict.filter(|verdict| verdict.is_mistake).map(|_| here);
                self.go_to_move(mistake.or_else(|| self.next_mistake()), retrying());
            }
        }
    }

    /// Whether a review still takes the board where it will.
    pub(super) fn is_led(&self) -> bool {
        self.review().is_some_and(|review| review.guidance == Guidance::Leading)
    }

    /// The reader is about to move. A pit that is tried gets a search of its own.
    pub(super) fn expect_a_move(&mut self) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        match &mut review.guidance {
            Guidance::Leading => review.guidance = Guidance::Browsing,
            Guidance::Retrying(retry) if !self.games.has_line() => *retry = Retry::default(),
            Guidance::Retrying(_) | Guidance::Browsing => {}
        }
    }

    /// The reader goes their own way, out of any question.
    pub(super) fn take_the_lead(&mut self) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.guidance = Guidance::Browsing;
        }
    }

    /// Acts on the verdicts as they now stand.
    pub(super) fn follow_verdicts(&mut self) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        // Early verdicts can change their minds, and the board must not jump with each.
        let is_due = self.games.played().is_at_end() || review.is_settled();
        if review.guidance == Guidance::Leading && is_due {
            if review.is_settled() {
                review.guidance = Guidance::Browsing;
            }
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
        let kept = self.last_review.take().filter(|review| *review.game() == game);
        let mut review = kept.unwrap_or_else(|| Reviewing::new(game, Guidance::Leading));
        review.guidance = Guidance::Leading;
        review.effort.restart();
        self.enter(Mode::Reviewing(review));
        self.games.control(Control::Seek(u64::MAX));
        self.follow_verdicts();
    }

    fn go_to_move(&mut self, index: Option<usize>, guidance: Guidance) {
        let (Mode::Reviewing(review), Some(index)) = (&mut self.mode, index) else { return };
        review.guidance = guidance;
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
