//! Going through a review: from mistake to mistake, and trying each again.

use tchoukaillon_kalah::{Explanation, Game, Move, Pit, Review, Verdict};

use super::retry::{Attempt, Retry};
use super::reviewing::{Guidance, Offer, Reviewing};
use super::status::Status;
use super::{Kalah, Mode};
use crate::player::Control;
use crate::saved::Finish;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Open,
    Close,
    /// Goes to just before this move, counted from 0.
    Show(usize),
    NextMistake,
    PreviousMistake,
    TryAgain,
    ShowWhy,
    /// Leaves the moment at which Show me why has paused.
    GoOn,
    /// Plays the game out with best play, after the mistake or after the better move.
    PlayOut {
        is_better: bool,
    },
    TakeOffer,
}

impl Kalah {
    /// The move that a review is speaking of, counted from 0: the one that comes next in the game.
    pub fn reviewed_move(&self) -> usize {
        self.played().shown_step() as usize
    }

    pub fn has_mistakes(&self) -> bool {
        self.review().is_some_and(|review| !review.mistakes(self.opponent).is_empty())
    }

    /// The verdict on that move, if it is a mistake.
    pub fn mistake(&self) -> Option<&Verdict> {
        let verdict = &self.review()?.reading.remark.as_ref()?.verdict;
        verdict.is_mistake.then_some(verdict)
    }

    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.mistake()?.explanation.as_deref()
    }

    /// The same, unless it would give a puzzle away.
    pub fn explanation_on_show(&self) -> Option<&Explanation> {
        let is_open = !self.is_practising() || self.shows_answer() || self.why().is_some();
        self.explanation().filter(|_| is_open)
    }

    /// Whether the reader has found the better pit, or asked for it.
    pub fn shows_answer(&self) -> bool {
        self.review().is_some_and(|review| review.reading.shows_answer)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let review = self.review()?;
        let Guidance::Retrying(retry) = &review.guidance else { return None };
        Some(match (self.games.line().first(), self.mistake()) {
            (None, _) => Attempt::Asked,
            (Some(&pit), None) => Attempt::Unjudged(pit, review.status()),
            (Some(&pit), Some(mistake)) => retry.judge(self.played().position(), mistake, pit),
        })
    }

    pub(super) fn move_in_question(&self) -> Option<Move> {
        self.played().game().moves().nth(self.reviewed_move())
    }

    /// What the review's search is of. A puzzle needs only its one move.
    pub(super) fn game_to_review(&self) -> Option<Game> {
        match self.is_practising() {
            true => self.game_of_one_move(self.move_in_question()?.pit),
            false => Some(self.played().game().clone()),
        }
    }

    /// The pit that is being tried, as a game of one move.
    pub(super) fn tried_move(&self) -> Option<Game> {
        self.game_of_one_move(*self.games.line().first()?)
    }

    fn game_of_one_move(&self, pit: Pit) -> Option<Game> {
        let mut game = Game::new(self.played().position());
        game.play(pit).ok()?;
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
            ReviewAction::Show(index) => {
                self.leave_practice();
                self.go_to_move(Some(index), Guidance::Browsing);
            }
            ReviewAction::NextMistake => self.go_to_move(self.next_mistake(), same),
            ReviewAction::PreviousMistake => self.go_to_move(self.previous_mistake(), same),
            ReviewAction::TryAgain => {
                let is_here = self.mistake().is_some() || self.is_practising();
                let here = is_here.then(|| self.reviewed_move());
                self.go_to_move(here.or_else(|| self.next_mistake()), retrying());
            }
            ReviewAction::ShowWhy => self.show_why(false),
            ReviewAction::GoOn => self.go_on(),
            ReviewAction::PlayOut { is_better } => self.play_out(is_better),
            ReviewAction::TakeOffer => self.take_offer(),
        }
    }

    /// Whether a review still takes the board where it will.
    pub(super) fn is_led(&self) -> bool {
        self.review().is_some_and(|review| review.guidance == Guidance::Leading)
    }

    /// The reader is about to move. At a mistake whose answer is hidden that is a try, and a pit
    /// that is tried gets a search of its own.
    pub(super) fn expect_a_move(&mut self) {
        let is_question =
            self.attempt().is_some() || (self.mistake().is_some() && !self.shows_answer());
        if is_question && !self.games.has_line() {
            self.set_guidance(Guidance::Retrying(Retry::default()));
        } else if self.is_led() {
            self.take_the_lead();
        }
    }

    /// The reader goes their own way, out of any question.
    pub(super) fn take_the_lead(&mut self) {
        if self.is_practising() && self.why().is_none() && !self.shows_answer() {
            self.leave_practice();
        }
        self.set_guidance(Guidance::Browsing);
    }

    pub(super) fn leave_practice(&mut self) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.end_practice();
        }
    }

    pub(super) fn set_guidance(&mut self, guidance: Guidance) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.guidance = guidance;
        }
    }

    pub(super) fn reveal_answer(&mut self) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.note_help();
            review.reading.shows_answer = true;
        }
    }

    pub(super) fn hear_review(&mut self, found: Review, status: Status, is_of_a_try: bool) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        match (&mut review.guidance, &review.reading.remark) {
            (Guidance::Retrying(retry), Some(remark)) if is_of_a_try => {
                retry.record(&found, &remark.verdict, status != Status::Running);
            }
            _ if review.practice.is_some() => review.record_practice(&found, status),
            _ => review.record(found, status),
        }
    }

    /// Brings the review up to date with the board and the search, after any action.
    pub(super) fn follow_verdicts(&mut self) {
        let index = self.reviewed_move();
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.read(index);
        if review.guidance == Guidance::Leading && review.is_ready() {
            review.guidance = Guidance::Browsing;
            let index = review.key_move().unwrap_or(review.game().moves().len());
            review.read(index);
            self.games.control(Control::Seek(index as u64));
        }
        self.follow_attempt();
        self.follow_why();
    }

    /// A wrong pit is answered by the reply that punishes it.
    fn follow_attempt(&mut self) {
        let attempt = self.attempt();
        let Mode::Reviewing(review) = &mut self.mode else { return };
        match attempt {
            Some(Attempt::Right(..)) => {
                review.note_finish(Finish::Unaided);
                review.reading.shows_answer = true;
            }
            Some(Attempt::Wrong { choice, .. }) if self.games.line().len() == 1 => {
                review.note_help();
                self.games.branch().play(choice.line.into_iter().skip(1));
            }
            _ => {}
        }
    }

    fn take_offer(&mut self) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        let Some(offer) = review.offer() else { return };
        review.take_offer();
        let index = if let Offer::KeyMove(index) = offer { index } else { self.reviewed_move() };
        self.go_to_move(Some(index), Guidance::Browsing);
    }

    fn open_review(&mut self) {
        let game = self.played().game().clone();
        if game.moves().len() == 0 || self.review().is_some() {
            return;
        }
        let kept = self.last_review.take().filter(|it| *it.game() == game && it.practice.is_none());
        let mut review = kept.unwrap_or_else(|| Reviewing::new(game, Guidance::Leading));
        review.guidance = Guidance::Leading;
        review.take_offer();
        review.effort.restart();
        self.enter(Mode::Reviewing(review));
        self.games.control(Control::Seek(u64::MAX));
    }

    fn go_to_move(&mut self, index: Option<usize>, guidance: Guidance) {
        let (Mode::Reviewing(review), Some(index)) = (&mut self.mode, index) else { return };
        review.read(index);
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
