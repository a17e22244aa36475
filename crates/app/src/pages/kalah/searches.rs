//! Which search should be running, and what comes of its news.

use std::rc::Rc;

use tchoukaillon_kalah::{Computer, Level, Request, Response};

use super::findings::Findings;
use super::guide::Guide;
use super::playing::Hint;
use super::retry::Attempt;
use super::reviewing::Guidance;
use super::status::{Effort, Status};
use super::{Kalah, Mode};

/// What a search has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    SoFar(Response),
    Final(Response),
    Failed,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    ComputersTurn(Level),
    Hint,
    Analysis,
    Review,
    /// To judge the pit with which a mistake is tried again.
    Attempt,
}

impl Kalah {
    /// The search that should be running. There is never more than one, for the sake of memory.
    pub fn request(&self) -> Option<Request> {
        let position = self.staged().position();
        let (purpose, Effort { status, budget }) = self.effort()?;
        let request = match purpose {
            Purpose::ComputersTurn(level) => Request::Choose { position, level },
            Purpose::Hint => Request::Choose { position, level: Level::Best },
            Purpose::Analysis => Request::Analyse { position, budget },
            Purpose::Review => Request::Review { game: self.game_to_review()?, budget },
            Purpose::Attempt => Request::Review { game: self.tried_move()?, budget },
        };
        (status == Status::Running).then_some(request)
    }

    /// The search that the page is about just now, and how it stands.
    pub fn search(&self) -> Option<(Purpose, Status)> {
        self.effort().map(|(purpose, effort)| (purpose, effort.status))
    }

    fn effort(&self) -> Option<(Purpose, Effort)> {
        if let Some(findings) = self.findings() {
            return Some((Purpose::Analysis, findings.effort));
        }
        match &self.mode {
            Mode::Playing(playing) => {
                let hint = (playing.hint == Hint::Asked).then_some(Purpose::Hint);
                let purpose = self.computer_to_move().map(Purpose::ComputersTurn).or(hint)?;
                let status = if playing.has_failed { Status::Failed } else { Status::Running };
                Some((purpose, Effort { status, budget: Computer::BUDGET }))
            }
            Mode::Reviewing(review) => Some(match (self.attempt(), &review.guidance) {
                (Some(Attempt::Unjudged(..)), Guidance::Retrying(retry))
                    if self.mistake().is_some() =>
                {
                    (Purpose::Attempt, retry.effort)
                }
                _ => (Purpose::Review, review.effort),
            }),
            Mode::SettingUp(_) => None,
        }
    }

    /// Whether the sentence under the board may still be rewritten at any moment.
    pub fn is_verdict_changing(&self) -> bool {
        let is_sure = |guide: Guide| guide.is_outright || guide.value.is_proved();
        self.search() == Some((Purpose::Analysis, Status::Running))
            && !self.guide().is_some_and(is_sure)
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing.is_on && self.playing().is_some()
    }

    /// What is known of the position that is being analysed. It may be a move ahead of the board.
    pub fn findings(&self) -> Option<Rc<Findings>> {
        let (player, position) = (self.staged().player(), self.staged().position());
        let is_changing = player.is_playing() || self.computer_to_move().is_some();
        let is_ready = !is_changing && position.mover().is_some();
        (is_ready && self.wants_analysis()).then(|| self.analysing.findings(position))
    }

    /// The turn to recommend on the board as it is seen.
    pub fn guide(&self) -> Option<Guide> {
        let is_wanted = self.wants_analysis() && self.computer_to_move().is_none();
        self.analysing.guide(self.staged().shown_position()).filter(|_| is_wanted)
    }

    /// A line that is explored in a review is analysed too, once the review can spare the search.
    fn wants_analysis(&self) -> bool {
        match self.review() {
            Some(review) => {
                let is_spare = review.is_ready() || review.status() != Status::Running;
                is_spare && self.games.has_line() && !self.is_on_attempt() && self.why().is_none()
            }
            None => self.is_analysing(),
        }
    }

    pub(super) fn hear(&mut self, request: &Request, news: News) {
        let is_wanted = self.request().as_ref() == Some(request);
        let Some((purpose, _)) = self.search().filter(|_| is_wanted) else { return };
        let (response, is_final) = match news {
            News::SoFar(response) => (response, false),
            News::Final(response) => (response, true),
            News::Failed => return self.update_search(Effort::fail),
        };
        let status = |is_at_limit| match (is_final, is_at_limit) {
            (false, _) => Status::Running,
            (true, false) => Status::Finished,
            (true, true) => Status::AtLimit,
        };
        let position = self.staged().position();
        match (response, &mut self.mode) {
            (Response::Analysis { summary, report, is_at_limit }, _) => {
                self.analysing.record(position, summary, report, status(is_at_limit));
            }
            (Response::Choice(Some(turn)), Mode::Playing(playing)) if is_final => match purpose {
                Purpose::Hint => {
                    playing.hint = turn.pits().next().map_or(Hint::Unasked, Hint::Found)
                }
                _ => self.games.continued().play(turn.pits()),
            },
            (Response::Review { review, is_at_limit }, _) => {
                self.hear_review(review, status(is_at_limit), purpose == Purpose::Attempt);
            }
            (Response::Choice(_), _) => {}
        }
    }

    pub(super) fn update_search(&mut self, change: fn(&mut Effort)) {
        let Some((purpose, mut effort)) = self.effort() else { return };
        change(&mut effort);
        let position = self.staged().position();
        match (purpose, &mut self.mode) {
            (Purpose::Analysis, _) => self.analysing.set_effort(position, effort),
            (_, Mode::Playing(playing)) => playing.has_failed = effort.status == Status::Failed,
            (_, Mode::Reviewing(review)) => match (purpose, &mut review.guidance) {
                (Purpose::Attempt, Guidance::Retrying(retry)) => retry.effort = effort,
                _ => review.effort = effort,
            },
            (_, Mode::SettingUp(_)) => {}
        }
    }
}
