//! Kalah on two rows: the rules, a solver, and a computer opponent.
//!
//! ```
//! use tchoukaillon_kalah::{Analysis, Game, Position, Rules, GameValue};
//!
//! let mut game = Game::new(Position::start(Rules::Kalah, 4, 3)?);
//! let mut analysis = Analysis::new(game.position());
//! while !analysis.is_finished() {
//!     analysis.advance(10_000);
//! }
//! let report = analysis.report().ok_or("the game is over")?;
//! assert_eq!(report.value, GameValue::Proved(6));
//!
//! for pit in report.best.pits() {
//!     game.play(pit)?;
//! }
//! assert_eq!(game.turns(), [report.best]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each [`Side`] has a row and a store, and a [`Pit`] is named by its distance
//! from its owner's store.
//!
//! - A [`Setup`] is a board as someone gives it, and a [`Position`] is a valid one.
//! - A [`Move`] sows one pit, in [`Step`]s. A [`Turn`] is one side's run of moves,
//!   and a [`Game`] is a start and the moves since.
//! - A [`TurnSummary`] has the answers that need no look at the other side's reply.
//! - A [`Habit`] is a rule of thumb for a real board, and a [`Merit`] is what one good move does.
//! - An [`Analysis`] looks ahead, a [`Computer`] chooses a turn, and a [`Reviewer`]
//!   judges a game. Each works a given number of positions at a time, with no
//!   clock or thread.
//! - An [`Engine`] runs any of them for a worker, from a [`Request`] to a [`Response`].

#![deny(missing_docs)]

mod analysis;
mod by_side;
mod computer;
mod engine;
mod game;
mod habit;
mod hollow;
mod level;
mod merit;
mod moves;
mod outcome;
mod position;
mod random_start;
mod report;
mod review;
mod rules;
mod setup;
mod side;
mod solver;
mod turn;
mod turn_summary;
mod value;

pub use analysis::Analysis;
pub use by_side::BySide;
pub use computer::Computer;
pub use engine::{Engine, Request, Response};
pub use game::Game;
pub use habit::{Advice, Habit};
pub use hollow::Hollow;
pub use level::Level;
pub use merit::Merit;
pub use moves::{Move, Step};
pub use outcome::Outcome;
pub use position::{PlayError, Position};
pub use random_start::random_start;
pub use report::AnalysisReport;
pub use review::{
    Choice, Difference, Explanation, Line, Lines, Reason, Review, Reviewer, Verdict, Way,
};
pub use rules::{Goal, Rules};
pub use setup::{MAX_PITS, MAX_STONES, MIN_PITS, Setup, SetupError};
pub use side::Side;
pub use tchoukaillon::Pit;
pub use turn::{Turn, Turns};
pub use turn_summary::TurnSummary;
pub use value::GameValue;
