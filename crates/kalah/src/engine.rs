use serde::{Deserialize, Serialize};

use crate::{
    Analysis, AnalysisReport, Computer, Game, Level, Position, Review, Reviewer, Turn, TurnSummary,
};

/// A search to ask of a worker.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Request {
    /// Run an [`Analysis`] of this position.
    Analyse {
        /// The position.
        position: Position,
        /// The most positions to visit.
        budget: u64,
    },
    /// Have the [`Computer`] choose a turn.
    Choose {
        /// The position, with the computer's side to move.
        position: Position,
        /// How well to play.
        level: Level,
    },
    /// Have a [`Reviewer`] judge each move of this game.
    Review {
        /// The game.
        game: Game,
        /// The most positions to visit.
        budget: u64,
    },
}

impl Request {
    /// Whether it would be over before a worker could start.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Choose { level: Level::Gentle | Level::Easy | Level::Medium, .. })
    }
}

/// What an [`Engine`] has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// To [`Request::Analyse`].
    Analysis {
        /// As [`Analysis::summary`].
        summary: Option<Box<TurnSummary>>,
        /// As [`Analysis::report`].
        report: Option<AnalysisReport>,
        /// Whether it has stopped at its budget, with more to prove.
        is_at_limit: bool,
    },
    /// To [`Request::Choose`], as [`Computer::turn`].
    Choice(Option<Turn>),
    /// To [`Request::Review`].
    Review {
        /// As [`Reviewer::review`].
        review: Review,
        /// Whether it has stopped at its budget, with more to prove.
        is_at_limit: bool,
    },
}

/// A [`Request`] under way.
///
/// ```
/// # use tchoukaillon_kalah::{Engine, Level, Position, Response, Request};
/// let position = Position::default();
/// let mut engine = Engine::new(Request::Choose { position, level: Level::Medium }, 7);
/// while !engine.is_finished() {
///     engine.advance(50_000);
/// }
/// assert!(matches!(engine.response(), Response::Choice(Some(_))));
/// ```
#[derive(Debug)]
pub struct Engine {
    searcher: Searcher,
    budget: u64,
}

#[derive(Debug)]
enum Searcher {
    Analysis(Box<Analysis>),
    Computer(Box<Computer>),
    Reviewer(Box<Reviewer>),
}

impl Engine {
    /// An engine that has not yet searched. The seed settles the choices that are left to chance.
    pub fn new(request: Request, seed: u32) -> Self {
        let (searcher, budget) = match request {
            Request::Analyse { position, budget } => {
                (Searcher::Analysis(Analysis::new(position).into()), budget)
            }
            Request::Choose { position, level } => {
                (Searcher::Computer(Computer::new(position, level, seed).into()), Computer::BUDGET)
            }
            Request::Review { game, budget } => {
                (Searcher::Reviewer(Reviewer::new(game).into()), budget)
            }
        };
        Self { searcher, budget }
    }

    /// Does at most this many more positions' work.
    pub fn advance(&mut self, positions: u64) {
        let allowed = |visited: u64| positions.min(self.budget - visited);
        match &mut self.searcher {
            Searcher::Analysis(analysis) => analysis.advance(allowed(analysis.visited())),
            Searcher::Computer(computer) => computer.advance(positions),
            Searcher::Reviewer(reviewer) => reviewer.advance(allowed(reviewer.visited())),
        }
    }

    /// Whether its response is final.
    pub fn is_finished(&self) -> bool {
        match &self.searcher {
            Searcher::Analysis(it) => it.is_finished() || it.visited() == self.budget,
            Searcher::Computer(it) => it.is_finished(),
            Searcher::Reviewer(it) => it.is_finished() || it.visited() == self.budget,
        }
    }

    /// The answer so far.
    pub fn response(&self) -> Response {
        match &self.searcher {
            Searcher::Analysis(analysis) => Response::Analysis {
                summary: analysis.summary().cloned().map(Box::new),
                report: analysis.report(),
                is_at_limit: self.is_finished() && !analysis.is_finished(),
            },
            Searcher::Computer(computer) => Response::Choice(computer.turn().cloned()),
            Searcher::Reviewer(reviewer) => Response::Review {
                review: reviewer.review(),
                is_at_limit: self.is_finished() && !reviewer.is_finished(),
            },
        }
    }
}
