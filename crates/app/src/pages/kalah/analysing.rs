//! The analysis, which stays on from move to move.

use std::rc::Rc;

use tchoukaillon_kalah::{AnalysisReport, Position, TurnSummary};

use super::findings::{Findings, WinningTurn};
use super::guide::Guide;
use super::status::{Effort, Status};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Analysing {
    pub is_on: bool,
    pub shows_values: bool,
    latest: Option<Rc<Findings>>,
    /// The turn that the reader has begun or chosen. A new search must not rewrite it under them.
    followed: Option<Guide>,
}

impl Analysing {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn findings(&self, position: Position) -> Rc<Findings> {
        let known = self.latest.clone().filter(|latest| latest.position == position);
        known.unwrap_or_else(|| Rc::new(Findings::new(position)))
    }

    /// A search that was started again must catch up before it is heard.
    pub fn record(
        &mut self,
        position: Position,
        summary: Option<Box<TurnSummary>>,
        report: Option<AnalysisReport>,
        status: Status,
    ) {
        let known = self.findings(position);
        let found = Findings { position, summary, report, effort: known.effort };
        if found.progress() >= known.progress() {
            self.latest = Some(Rc::new(found));
        }
        self.set_effort(position, Effort { status, ..known.effort });
    }

    pub fn set_effort(&mut self, position: Position, effort: Effort) {
        self.latest =
            Some(Rc::new(Findings { effort, ..Findings::clone(&self.findings(position)) }));
    }

    pub fn guide(&self, position: Position) -> Option<Guide> {
        let fresh = self.findings(position).guide(WinningTurn::Shortest);
        let followed = self.followed.as_ref().and_then(|guide| guide.rest_from(position));
        let holds = |guide: &Guide| fresh.as_ref().is_none_or(|fresh| !guide.yields_to(fresh));
        followed.filter(holds).or(fresh)
    }

    /// Holds on to the turn on show, as a move is about to be made from this position.
    pub fn follow(&mut self, position: Position) {
        let is_followed = |guide: &Guide| {
            self.followed.as_ref().and_then(|all| all.rest_from(position)).as_ref() == Some(guide)
        };
        if let Some(guide) = self.guide(position).filter(|guide| !is_followed(guide)) {
            self.followed = Some(guide);
        }
    }

    pub fn aim(&mut self, position: Position, aim: WinningTurn) {
        self.followed = self.findings(position).guide(aim);
    }
}
