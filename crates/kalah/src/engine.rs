use serde::{Deserialize, Serialize};

use crate::{Analysis, Computer, Game, Glance, Level, Position, Report, Review, Reviewer, Turn};

/// A search to ask of a worker.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Request {
    /// Run an [`Analysis`] of this position.
    Analyse(Position),
    /// Have the [`Computer`] choose a turn.
    Choose {
        /// The position, with the computer's side to move.
        position: Position,
        /// How well to play.
        level: Level,
        /// What settles the choices that are left to chance.
        seed: u32,
    },
    /// Have a [`Reviewer`] judge each move of this game.
    Review(Game),
}

impl Request {
    /// Whether it would be over before a worker could start.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Choose { level, .. } if *level != Level::Best)
    }
}

/// What an [`Engine`] has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// To [`Request::Analyse`].
    Analysis {
        /// As [`Analysis::glance`].
        glance: Option<Box<Glance>>,
        /// As [`Analysis::report`].
        report: Option<Report>,
    },
    /// To [`Request::Choose`], as [`Computer::turn`].
    Choice(Option<Turn>),
    /// To [`Request::Review`], as [`Reviewer::review`].
    Review(Review),
}

/// A [`Request`] under way.
///
/// ```
/// # use tchoukaillon_kalah::{Engine, Level, Position, Reply, Request};
/// let position = Position::default();
/// let mut engine = Engine::new(Request::Choose { position, level: Level::Medium, seed: 7 });
/// while !engine.is_finished() {
///     engine.advance(50_000);
/// }
/// assert!(matches!(engine.reply(), Reply::Choice(Some(_))));
/// ```
#[derive(Debug)]
pub struct Engine(Work);

#[derive(Debug)]
enum Work {
    Analysis(Box<Analysis>),
    Computer(Box<Computer>),
    Reviewer(Box<Reviewer>),
}

impl Engine {
    /// An engine that has not yet searched.
    pub fn new(request: Request) -> Self {
        Self(match request {
            Request::Analyse(position) => Work::Analysis(Analysis::new(position).into()),
            Request::Choose { position, level, seed } => {
                Work::Computer(Computer::new(position, level, seed).into())
            }
            Request::Review(game) => Work::Reviewer(Reviewer::new(game).into()),
        })
    }

    /// Does at most this many more positions' work.
    pub fn advance(&mut self, positions: u64) {
        match &mut self.0 {
            Work::Analysis(analysis) => analysis.advance(positions),
            Work::Computer(computer) => computer.advance(positions),
            Work::Reviewer(reviewer) => reviewer.advance(positions),
        }
    }

    /// Whether its reply is final.
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            Work::Analysis(analysis) => analysis.is_finished(),
            Work::Computer(computer) => computer.is_finished(),
            Work::Reviewer(reviewer) => reviewer.is_finished(),
        }
    }

    /// The answer so far.
    pub fn reply(&self) -> Reply {
        match &self.0 {
            Work::Analysis(analysis) => Reply::Analysis {
                glance: analysis.glance().cloned().map(Box::new),
                report: analysis.report(),
            },
            Work::Computer(computer) => Reply::Choice(computer.turn().cloned()),
            Work::Reviewer(reviewer) => Reply::Review(reviewer.review()),
        }
    }
}
