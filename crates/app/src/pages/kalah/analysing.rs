//! The analysis, which stays on from move to move.

use std::rc::Rc;

use tchoukaillon_kalah::{Glance, Goal, Pit, Position, Report, Turn, Value};

use super::guide::Guide;
use super::status::Status;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Analysing {
    pub is_on: bool,
    latest: Option<Rc<Findings>>,
    /// The turn that the reader has begun or chosen. A new search must not rewrite it under them.
    followed: Option<Guide>,
}

/// What is known of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub position: Position,
    pub glance: Option<Box<Glance>>,
    pub report: Option<Report>,
    pub status: Status,
}

/// Which of the turns that win outright to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Shortest,
    Most,
}

impl Findings {
    /// A turn that wins on the spot, under rules where that is the first thing to know.
    pub fn outright(&self, aim: Aim) -> Option<&Turn> {
        let glance = self.glance.as_ref().filter(|_| self.position.rules().has_long_turns())?;
        let shortest = glance.win.as_ref()?;
        Some(if aim == Aim::Most { &glance.greedy } else { shortest })
    }

    /// The most that a turn stores, once every turn has been compared.
    pub fn most(&self) -> Option<u8> {
        let glance = self.glance.as_ref().filter(|glance| !glance.is_cut_short)?;
        self.counts_stones().then(|| glance.greedy.stored())
    }

    /// Only proofs are worth showing where no stones are counted, or a turn wins outright.
    pub fn pit_values(&self) -> impl Iterator<Item = (Pit, Value)> {
        let has_estimates = self.counts_stones() && self.outright(Aim::Shortest).is_none();
        let values = self.report.iter().flat_map(Report::pit_values);
        values.filter(move |(_, value)| has_estimates || value.is_proved())
    }

    fn counts_stones(&self) -> bool {
        self.position.rules().goal() == Goal::MostStones
    }

    fn guide(&self, aim: Aim) -> Option<Guide> {
        match self.outright(aim) {
            Some(turn) => Some(Guide::outright(self.position, turn, self.report.as_ref())),
            None => self.report.as_ref().map(|report| Guide::best(self.position, report)),
        }
    }
}

impl Analysing {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn findings(&self, position: Position) -> Rc<Findings> {
        let nothing = Findings { position, glance: None, report: None, status: Status::Running };
        let known = self.latest.clone().filter(|latest| latest.position == position);
        known.unwrap_or_else(|| Rc::new(nothing))
    }

    pub fn record(&mut self, findings: Findings) {
        self.latest = Some(Rc::new(findings));
    }

    /// Changes a search's status, and keeps what it has found.
    pub fn update(&mut self, position: Position, change: impl FnOnce(Status) -> Status) {
        let findings = self.findings(position);
        self.record(Findings { status: change(findings.status), ..Findings::clone(&findings) });
    }

    pub fn guide(&self, position: Position) -> Option<Guide> {
        let fresh = self.findings(position).guide(Aim::Shortest);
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

    pub fn aim(&mut self, position: Position, aim: Aim) {
        self.followed = self.findings(position).guide(aim);
    }
}
