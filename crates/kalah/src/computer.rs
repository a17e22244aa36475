use fastrand::Rng;

use crate::level::Style;
use crate::solver::{AlphaBeta, Deepening};
use crate::{Level, Position, Turn, TurnSummary};

/// The computer's choice of one whole turn. The same position, level and seed give
/// the same turn, so each turn of a game wants a seed of its own.
///
/// ```
/// # use tchoukaillon_kalah::{Computer, Level, Position, Turn};
/// let mut computer = Computer::new(Position::default(), Level::Medium, 7);
/// while !computer.is_finished() {
///     computer.advance(10_000);
/// }
/// assert!(computer.turn().is_some_and(Turn::is_whole));
/// ```
#[derive(Debug)]
pub struct Computer {
    turn: Option<Turn>,
    thought: Option<Thought>,
}

#[derive(Debug)]
struct Thought {
    search: AlphaBeta,
    line: Deepening,
    max_depth: u8,
}

impl Computer {
    /// The most positions visited for one turn: about a second's worth.
    pub const BUDGET: u64 = 2_000_000;

    /// Starts to choose for the side that is to move.
    pub fn new(position: Position, level: Level, seed: u32) -> Self {
        let mut rng = Rng::with_seed(seed.into());
        let chosen = |turn| Self { turn, thought: None };
        let (max_depth, patience) = match level.style(position.rules()) {
            Style::NoSearch(manner) => return chosen(manner.turn(position, &mut rng)),
            Style::Shallow(depths) => (rng.u8(depths), u64::MAX),
            // A proof that outruns the budget must leave a deep estimate to play.
            Style::Searching => (u8::MAX, 16),
        };
        let greedy = match TurnSummary::new(position) {
            // Its margin may be out of reach, and an estimate could prefer a turn that loses.
            Some(TurnSummary { win: Some(win), .. }) if position.rules().has_long_turns() => {
                return chosen(Some(win));
            }
            summary => summary.map(|summary| summary.greedy),
        };
        let thought = Turn::begin(position).map(|begun| Thought {
            search: AlphaBeta::new(position),
            line: Deepening::new(begun, greedy.clone()).more_patient(patience),
            max_depth,
        });
        Self { turn: greedy, thought }
    }

    /// Visits at most this many more positions.
    pub fn advance(&mut self, positions: u64) {
        let Some(Thought { search, line, max_depth }) = &mut self.thought else { return };
        search.allow(positions.min(Self::BUDGET - search.visited()));
        let is_content = |line: &Deepening| line.is_proved() || line.depth() >= *max_depth;
        while !is_content(line) && line.deepen(search).is_some() {
            self.turn = line.best().cloned();
        }
        if is_content(line) || search.visited() >= Self::BUDGET {
            self.thought = None;
        }
    }

    /// Whether the choice is made. The search's memory has then been freed.
    pub const fn is_finished(&self) -> bool {
        self.thought.is_none()
    }

    /// The choice so far. `None` only if the game is over.
    pub const fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }
}
