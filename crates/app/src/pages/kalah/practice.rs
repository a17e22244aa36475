//! A mistake as a puzzle: the review of one move, which says nothing until the reader has tried.

use std::rc::Rc;

use tchoukaillon_kalah::{Review, Side};

use super::Kalah;
use super::prospect::Cost;
use super::remark::{Judgement, Remark};
use super::retry::Retry;
use super::reviewing::{BUDGET, Guidance, Reading, Reviewing};
use super::status::{Effort, Status};
use crate::saved::{Finish, SavedMistake};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Practice {
    /// The first try decides it.
    finish: Option<Finish>,
}

impl Reviewing {
    pub(super) fn begin_practice(&mut self, index: usize) {
        self.reading = Reading { index, ..Reading::default() };
        self.guidance = Guidance::Retrying(Retry::default());
        self.practice = Some(Practice::default());
    }

    /// Takes the review of a game whose only move is the mistake, once that is proved or final.
    pub(super) fn record_practice(&mut self, review: &Review, status: Status) {
        let is_final = status != Status::Running;
        match review.verdict(0).filter(|verdict| is_final || verdict.loss.is_proved()) {
            Some(verdict) if verdict.is_mistake => {
                let cost = Cost::of(verdict.loss, self.game().start().rules());
                self.reading.remark = Some(Rc::new(Remark::new(verdict, Judgement::Mistake(cost))));
                self.effort.status = Status::Finished;
            }
            None if !is_final => {}
            // A link can call any move a mistake.
            _ => self.end_practice(),
        }
    }

    /// Goes on to the review of the whole game.
    pub(super) fn end_practice(&mut self) {
        if self.practice.take().is_some() {
            (self.reading.remark, self.guidance) = (None, Guidance::Browsing);
            self.effort = Effort::new(BUDGET);
        }
    }

    pub(super) fn note_help(&mut self) {
        self.note_finish(Finish::Helped);
    }

    pub(super) fn note_finish(&mut self, finish: Finish) {
        if let Some(practice) = &mut self.practice {
            practice.finish.get_or_insert(finish);
        }
    }
}

impl Kalah {
    /// The mistake that is being practised.
    pub fn practised(&self) -> Option<SavedMistake> {
        let review = self.review().filter(|review| review.practice.is_some())?;
        Some(SavedMistake::new(review.game(), review.reading.index, self.opponent))
    }

    pub fn is_practising(&self) -> bool {
        self.review().is_some_and(|review| review.practice.is_some())
    }

    /// How the first try at it went.
    pub fn practice_finish(&self) -> Option<Finish> {
        self.review()?.practice?.finish
    }

    /// The reader's proved mistakes in the game under review, with the costliest last.
    pub fn mistakes_to_practise(&self) -> Vec<SavedMistake> {
        let Some(review) = self.review().filter(|review| review.is_ready()) else {
            return Vec::new();
        };
        let is_own = |side, is_proved| side == Side::Near && is_proved;
        let mut own: Vec<_> =
            review.all_mistakes().filter(|(_, it)| is_own(it.side, it.loss.is_proved())).collect();
        own.sort_by_key(|(_, verdict)| verdict.loss.get());
        let saved = |(index, _)| SavedMistake::new(review.game(), index, self.opponent);
        own.into_iter().map(saved).collect()
    }
}
