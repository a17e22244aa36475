use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::hollow::index_of;
use crate::solver::{AlphaBeta, Deepening, Table};
use crate::{Glance, Position, Turn};

/// How well the [`Computer`] plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    /// Sows the ready pit nearest its store, or else any pit.
    #[default]
    Easy,
    /// Looks one, two or three turns ahead, as the seed falls.
    Medium,
    /// Searches until its turn is proved best, or for [`Computer::BUDGET`] positions.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Best];
}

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
        let (max_depth, patience) = match level {
            Level::Easy => return Self { turn: easy_turn(position, &mut rng), thought: None },
            Level::Medium => (rng.u8(1..=3), u64::MAX),
            // A proof that outruns the budget must leave a deep estimate to play.
            Level::Best => (u8::MAX, 16),
        };
        let greedy = Glance::new(position).map(|glance| glance.greedy);
        let thought = Turn::begin(position).map(|begun| Thought {
            search: AlphaBeta::new(position, Table::new()),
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

fn easy_turn(position: Position, rng: &mut Rng) -> Option<Turn> {
    let mut turn = Turn::begin(position)?;
    while !turn.is_whole() {
        let end = turn.end();
        let pits: Vec<_> = end.playable().collect();
        let counts = end.counts(turn.side());
        let ready = pits.iter().find(|&&pit| pit.get() == counts[index_of(pit)].into());
        // A `u8` is drawn alike on 32 and 64 bits, which a `usize` is not.
        let pit = ready.unwrap_or_else(|| &pits[usize::from(rng.u8(..pits.len() as u8))]);
        turn = turn.then(*pit).ok()?;
    }
    Some(turn)
}
