//! What the analysis has found of one position, and how far it has looked.

use tchoukaillon_kalah::{AnalysisReport, GameValue, Goal, Pit, Position, Turn, TurnSummary};

use super::guide::Guide;
use super::prospect::Cost;
use super::status::{Effort, Status};

/// The positions after which an analysis stops by itself: some ten seconds.
const BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub position: Position,
    pub summary: Option<Box<TurnSummary>>,
    pub report: Option<AnalysisReport>,
    pub(super) effort: Effort,
}

/// Which of the turns that win outright to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinningTurn {
    Shortest,
    Most,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ComparedSoFar(u64),
    ComparedAll(u64),
    NoOutrightWin,
    /// The turn on offer is only a guess.
    Guess,
    ThisTurn,
    TurnsAhead(u8),
    EndOfGame,
}

/// What there is to say of the turn that stores the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greed {
    ClearsTheRow,
    /// It is the best turn, or nothing is known against it.
    Harmless,
    AlmostAsGood,
    Costs(Cost),
}

impl Findings {
    pub(super) fn new(position: Position) -> Self {
        Self { position, summary: None, report: None, effort: Effort::new(BUDGET) }
    }

    pub fn status(&self) -> Status {
        self.effort.status
    }

    /// Whether the position's value is proved. Those of the other pits may not be.
    pub fn is_proved(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.value.is_proved())
    }

    pub fn reach(&self, guide: Option<&Guide>) -> Vec<Reach> {
        let depth = self.report.as_ref().map(|report| match report.depth {
            None => Reach::EndOfGame,
            Some(..=1) => Reach::ThisTurn,
            Some(turns) => Reach::TurnsAhead(turns),
        });
        match self.summary.as_ref().filter(|_| self.position.rules().has_long_turns()) {
            Some(summary) if summary.is_cut_short => vec![Reach::ComparedSoFar(summary.turns)],
            Some(summary) if summary.win.is_some() => vec![Reach::ComparedAll(summary.turns)],
            Some(_) => [Reach::NoOutrightWin].into_iter().chain(depth).collect(),
            None if guide.is_some_and(Guide::is_guess) => vec![Reach::Guess],
            None => Vec::from_iter(depth),
        }
    }

    pub fn greed(&self) -> Option<Greed> {
        let greedy = &self.summary.as_ref()?.greedy;
        let report = self.report.as_ref().filter(|report| report.best != *greedy);
        Some(match report.and_then(AnalysisReport::greedy_cost) {
            _ if !self.counts_stones() && greedy.end().outcome().is_some() => Greed::ClearsTheRow,
            None | Some(GameValue::Proved(..=0)) => Greed::Harmless,
            Some(GameValue::Estimated(_)) if !self.counts_stones() => Greed::Harmless,
            Some(GameValue::Estimated(..=0)) => Greed::AlmostAsGood,
            Some(loss) => Greed::Costs(Cost::of(loss, self.position.rules())),
        })
    }

    /// Grows as a search goes on.
    pub(super) fn progress(&self) -> impl Ord + use<> {
        let depth = self.report.as_ref().map(|report| report.depth.unwrap_or(u8::MAX));
        let proofs = self.pit_values().filter(|(_, value)| value.is_proved()).count();
        (self.summary.as_ref().map(|summary| summary.turns), depth, proofs)
    }

    /// A turn that wins on the spot, under rules where that is the first thing to know.
    pub fn outright(&self, aim: WinningTurn) -> Option<&Turn> {
        let summary = self.summary.as_ref().filter(|_| self.position.rules().has_long_turns())?;
        let shortest = summary.win.as_ref()?;
        Some(if aim == WinningTurn::Most { &summary.greedy } else { shortest })
    }

    /// The most that a turn stores, once every turn has been compared.
    pub fn most(&self) -> Option<u8> {
        let summary = self.summary.as_ref().filter(|summary| !summary.is_cut_short)?;
        self.counts_stones().then(|| summary.greedy.stored())
    }

    /// Only proofs are worth showing where no stones are counted, or a turn wins outright.
    pub fn pit_values(&self) -> impl Iterator<Item = (Pit, GameValue)> {
        let has_estimates = self.counts_stones() && self.outright(WinningTurn::Shortest).is_none();
        let values = self.report.iter().flat_map(AnalysisReport::pit_values);
        values.filter(move |(_, value)| has_estimates || value.is_proved())
    }

    fn counts_stones(&self) -> bool {
        self.position.rules().goal() == Goal::MostStones
    }

    pub(super) fn guide(&self, aim: WinningTurn) -> Option<Guide> {
        match self.outright(aim) {
            Some(turn) => Some(Guide::outright(self.position, turn, self.report.as_ref())),
            None => self.report.as_ref().map(|report| Guide::best(self.position, report)),
        }
    }
}
