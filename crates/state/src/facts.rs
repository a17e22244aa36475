//! What is known about boards too large to walk within a frame.
//!
//! A look-up gives its answer, or else the [`Question`] to put to the worker. A
//! [`Fact`] names the board it is about, so a late one is never wrong, only unused.

use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, FirstMove, Pit};

/// Walks up to these sizes take microseconds, and are redone at each look-up.
const DIRECT_STONES: u64 = 1_000_000_000;
const DIRECT_PITS: u64 = 60_000;
const DIRECT_RUNS: usize = 2_000;

/// Several times what one screen asks for.
const KEPT: usize = 64;

pub type Known<T> = Result<T, Question>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// How many pits the board of this many stones uses.
    PitCount(u64),
    /// The fewest stones that use this pit.
    Threshold(u64),
    /// The first move on the board of this many stones.
    FirstMove(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    question: Question,
    /// The pit count, the threshold, or the pit of the first move.
    answer: u64,
    /// For a first move, how often its pit is sown.
    plays: u64,
}

impl Question {
    /// Whether answering it at once costs about a millisecond or less.
    pub fn is_quick(self) -> bool {
        match self {
            Self::PitCount(stones) | Self::FirstMove(stones) => stones <= 2 * 10_u64.pow(15),
            // A screen wants several of these.
            Self::Threshold(pit) => pit <= 2_000_000,
        }
    }

    pub fn answer(self) -> Fact {
        let (answer, plays) = match self {
            Self::PitCount(stones) => (Board::new(stones).pit_count(), 0),
            Self::Threshold(pit) => (threshold(pit).map_or(0, Board::stones), 0),
            Self::FirstMove(stones) => Board::new(stones)
                .first_move()
                .map_or((0, 0), |first| (first.pit.get(), first.plays)),
        };
        Fact { question: self, answer, plays }
    }
}

fn threshold(pit: u64) -> Option<Board> {
    Board::smallest_using(Pit::new(pit)?)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(Vec<Fact>);

impl Facts {
    pub fn learn(&mut self, fact: Fact) {
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push(fact);
    }

    /// Records a pit count that is known without a walk.
    pub fn learn_pit_count(&mut self, board: Board, pits: u64) {
        self.learn(Fact { question: Question::PitCount(board.stones()), answer: pits, plays: 0 });
    }

    fn recall(&self, question: Question) -> Known<Fact> {
        self.0.iter().find(|fact| fact.question == question).copied().ok_or(question)
    }

    pub fn pit_count(&self, board: Board) -> Known<u64> {
        if board.stones() <= DIRECT_STONES {
            return Ok(board.pit_count());
        }
        // Between two thresholds the count cannot change, so stepping needs no walk.
        let bracketed = self.0.iter().find_map(|fact| match fact.question {
            Question::Threshold(pit) if fact.answer <= board.stones() => {
                self.threshold(pit + 1).ok()?.is_none_or(|next| board < next).then_some(pit)
            }
            _ => None,
        });
        bracketed.map_or_else(|| Ok(self.recall(Question::PitCount(board.stones()))?.answer), Ok)
    }

    /// The smallest board that uses the pit at this distance, if any does.
    pub fn threshold(&self, pit: u64) -> Known<Option<Board>> {
        if pit <= DIRECT_PITS || pit > Board::MAX_PITS {
            return Ok(threshold(pit));
        }
        Ok(Some(Board::new(self.recall(Question::Threshold(pit))?.answer)))
    }

    /// The pits around `pit` whose thresholds are worth showing.
    pub fn pits_around(pit: u64) -> std::ops::RangeInclusive<u64> {
        let reach = if pit < DIRECT_PITS { 4 } else { 1 };
        pit.saturating_sub(reach).max(1)..=pit + reach
    }

    pub fn first_move(&self, board: Board) -> Known<Option<FirstMove>> {
        let near = board.runs().take(DIRECT_RUNS).find_map(FirstMove::in_run);
        if near.is_some() || board.stones() == 0 {
            return Ok(near);
        }
        let fact = self.recall(Question::FirstMove(board.stones()))?;
        Ok(Pit::new(fact.answer).map(|pit| FirstMove { pit, plays: fact.plays }))
    }

    /// The first move, walking for it if need be: a key press cannot wait for the worker.
    pub fn first_move_now(&mut self, board: Board) -> Option<FirstMove> {
        if let Err(question) = self.first_move(board) {
            self.learn(question.answer());
        }
        self.first_move(board).ok().flatten()
    }
}
