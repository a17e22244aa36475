//! Which search should be running, and what comes of its news.

use std::rc::Rc;

use tchoukaillon_kalah::{Level, Reply, Request};

use super::analysing::Findings;
use super::guide::Guide;
use super::playing::Hint;
use super::status::Status;
use super::{Kalah, Mode};

/// What a search has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    SoFar(Reply),
    Final(Reply),
    Failed,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    ComputersTurn(Level),
    Hint,
    Analysis,
    Review,
}

impl Kalah {
    /// The search that should be running. There is never more than one, for the sake of memory.
    pub fn request(&self, seed: u32) -> Option<Request> {
        let position = self.staged().position();
        let (purpose, _) = self.search().filter(|&(_, status)| status == Status::Running)?;
        Some(match purpose {
            Purpose::ComputersTurn(level) => Request::Choose { position, level, seed },
            Purpose::Hint => Request::Choose { position, level: Level::Best, seed },
            Purpose::Analysis => Request::Analyse(position),
            Purpose::Review => Request::Review(self.played().game().clone()),
        })
    }

    /// The search that the page is about just now, and how it stands.
    pub fn search(&self) -> Option<(Purpose, Status)> {
        let playing = self.playing().copied().unwrap_or_default();
        let choosing = if playing.has_failed { Status::Failed } else { Status::Running };
        if let Some(level) = self.computer_to_move() {
            Some((Purpose::ComputersTurn(level), choosing))
        } else if let Some(findings) = self.findings() {
            Some((Purpose::Analysis, findings.status))
        } else if let Some(review) = self.review() {
            Some((Purpose::Review, review.status()))
        } else {
            (playing.hint == Hint::Asked).then_some((Purpose::Hint, choosing))
        }
    }

    /// Whether the sentence under the board may still be rewritten at any moment.
    pub fn is_verdict_changing(&self) -> bool {
        let is_sure = |guide: Guide| guide.is_outright || guide.value.is_proved();
        self.search() == Some((Purpose::Analysis, Status::Running))
            && !self.guide().is_some_and(is_sure)
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing.is_on && self.review().is_none()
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
                let is_spare = review.is_settled() || review.status() != Status::Running;
                is_spare && self.games.has_line() && !self.is_on_attempt()
            }
            None => self.analysing.is_on && !self.has_refused_text(),
        }
    }

    pub(super) fn hear(&mut self, request: &Request, news: News) {
        let seed = if let Request::Choose { seed, .. } = *request { seed } else { 0 };
        let is_wanted = self.request(seed).as_ref() == Some(request);
        let Some((purpose, _)) = self.search().filter(|_| is_wanted) else { return };
        let (reply, status) = match news {
            News::SoFar(reply) => (reply, Status::Running),
            News::Final(reply) => (reply, Status::Finished),
            News::Failed => return self.update_search(|_| Status::Failed),
        };
        let position = self.staged().position();
        match (reply, status) {
            (Reply::Choice(Some(turn)), Status::Finished) if purpose == Purpose::Hint => {
                let Mode::Playing(playing) = &mut self.mode else { return };
                playing.hint = turn.pits().next().map_or(Hint::Unasked, Hint::Found);
            }
            (Reply::Choice(Some(turn)), Status::Finished) => {
                self.games.continued().play(turn.pits());
            }
            (Reply::Choice(_), _) => {}
            (Reply::Analysis { glance, report }, _) => {
                self.analysing.record(Findings { position, glance, report, status });
            }
            (Reply::Review(found), _) => {
                let Mode::Reviewing(review) = &mut self.mode else { return };
                review.record(found);
                review.status = status;
                self.follow_verdicts();
            }
        }
    }

    pub(super) fn update_search(&mut self, change: fn(Status) -> Status) {
        let Some((purpose, status)) = self.search() else { return };
        let position = self.staged().position();
        match &mut self.mode {
            _ if purpose == Purpose::Analysis => self.analysing.update(position, change),
            Mode::Playing(playing) => playing.has_failed = change(status) == Status::Failed,
            Mode::Reviewing(review) => review.status = change(status),
            Mode::SettingUp(_) => {}
        }
    }
}
