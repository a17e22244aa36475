//! What the page says above and under the board.

use tchoukaillon_kalah::{Merit, Move, Pit, Verdict};

use super::guide::Guide;
use super::play::Refusal;
use super::playing::Hint;
use super::remark::Remark;
use super::retry::Attempt;
use super::reviewing::{Certainty, Flawless, Reviewing};
use super::searches::Purpose;
use super::setting_up::Prompt;
use super::status::Status;
use super::why::{Moment, Why};
use super::{Kalah, Mode};
use crate::kalah::{Standing, Story};

/// The one thing to say just now.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    Story(Story),
    /// A refusal, where there is no answer that it would hide.
    Refused(Refusal),
    SettingUp(Prompt),
    Failed(Purpose),
    /// `None` while it is being looked for.
    Hint(Option<(Pit, Option<Merit>)>),
    /// The analysis has nothing to show yet.
    Searching(Status),
    /// The turn to play, and the pits of it that are already sown.
    Guide {
        guide: Guide,
        sown: Vec<Pit>,
    },
    /// The review has no verdict here.
    Unjudged(Status),
    Verdict(Remark),
    /// A try at this move. A puzzle tells why it was a mistake once it is solved.
    Attempt(Attempt, Move, Option<Verdict>),
    /// Show me why, with what its line has come to once it has paused.
    Why(Why, Verdict, Option<Moment>),
    /// The review has no mistake of the loser's to point at.
    Blameless {
        flawless: Option<Flawless>,
        is_proved: bool,
    },
}

/// What stands above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    /// With all the stones on the board.
    SettingUp(u8),
    Line,
    Practice,
    /// With how the game stands after its last move.
    Review(Standing),
    Game(Standing),
}

impl Caption {
    /// The turn that the board points out with it, if it does.
    pub fn best_turn(&self) -> Option<Vec<Pit>> {
        match self {
            Self::Guide { guide, .. } if !guide.is_guess() => Some(guide.pits().to_vec()),
            Self::Verdict(Remark { verdict, better: Some(_), .. }) => {
                Some(verdict.best.pits().collect())
            }
            _ => None,
        }
    }
}

impl Kalah {
    pub fn title(&self) -> Title {
        match &self.mode {
            Mode::SettingUp(_) => Title::SettingUp(self.staged().position().total()),
            _ if self.is_practising() => Title::Practice,
            _ if self.has_line() && self.why().is_none() => Title::Line,
            Mode::Reviewing(review) => Title::Review(review.game().position().into()),
            Mode::Playing(_) => Title::Game(self.staged().shown_position().into()),
        }
    }

    pub fn caption(&self) -> Caption {
        let story = || self.refusal.map_or(Caption::Story(self.staged().story()), Caption::Refused);
        if let Some((purpose, Status::Failed)) =
            self.search().filter(|(p, _)| *p != Purpose::Review || self.is_practising())
        {
            return Caption::Failed(purpose);
        }
        if let Some(guide) = self.guide() {
            return Caption::Guide { guide, sown: self.sown_this_turn() };
        }
        match (&self.mode, self.findings()) {
            (Mode::Reviewing(review), _) => self.review_caption(review).unwrap_or_else(story),
            _ if !self.is_still() => story(),
            (Mode::SettingUp(setup), _) => Caption::SettingUp(self.prompt(setup)),
            (Mode::Playing(_), Some(findings)) => Caption::Searching(findings.status()),
            (Mode::Playing(playing), None) => match playing.hint {
                Hint::Unasked => story(),
                Hint::Asked => Caption::Hint(None),
                Hint::Found(pit) => {
                    Caption::Hint(Some((pit, Merit::of(self.staged().position(), pit))))
                }
            },
        }
    }

    /// The turn that Show me plays.
    pub fn turn_to_show(&self) -> Option<Vec<Pit>> {
        let remark = self.review().and_then(|review| review.reading.remark.as_ref());
        match self.findings() {
            Some(_) if !self.is_still() => None,
            Some(_) => self.guide().map(|guide| guide.pits().to_vec()),
            None => remark.map(|remark| remark.verdict.best.pits().collect()),
        }
    }

    fn review_caption(&self, review: &Reviewing) -> Option<Caption> {
        if let Some((why, mistake)) = self.why().zip(self.mistake()) {
            let moment = why.moment(mistake).filter(|_| self.is_at_moment() || why.has_paused);
            return Some(Caption::Why(why, mistake.clone(), moment));
        }
        if self.is_on_attempt() {
            let unread = self.mistake().filter(|_| self.is_practising() && self.shows_answer());
            return Some(Caption::Attempt(
                self.attempt()?,
                self.move_in_question()?,
                unread.cloned(),
            ));
        }
        if self.games.has_line() || !self.is_still() {
            return None;
        }
        if let Some(remark) = review.reading.remark.as_deref() {
            // Praise for the winner gives way to the answer, once that is asked for.
            let is_praised =
                |winner: &Flawless| self.is_person(winner.side) && !self.shows_answer();
            return Some(Caption::Verdict(Remark {
                better: remark.better.filter(|_| self.shows_answer()),
                flawless: remark.flawless.filter(is_praised),
                ..remark.clone()
            }));
        }
        match (self.played().is_at_end(), review.key_move()) {
            _ if !review.is_ready() => Some(Caption::Unjudged(review.status())),
            (true, Some(_)) => None,
            (true, None) => Some(Caption::Blameless {
                flawless: review.flawless_winner(),
                is_proved: review.certainty() == Certainty::AllProved,
            }),
            _ if review.status() == Status::Stopped => Some(Caption::Unjudged(Status::Stopped)),
            _ => Some(Caption::Unjudged(Status::Finished)),
        }
    }

    fn sown_this_turn(&self) -> Vec<Pit> {
        let seen = self.staged().game().moves().take(self.staged().shown_step() as usize);
        let mut sown: Vec<Pit> =
            seen.rev().take_while(|played| played.earns_extra_turn()).map(|m| m.pit).collect();
        sown.reverse();
        sown
    }
}
