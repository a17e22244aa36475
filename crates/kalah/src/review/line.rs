use serde::{Deserialize, Serialize};

use crate::{Game, Move, Side};

/// How a stone reaches a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Way {
    /// It is dropped there.
    Sown,
    /// It is captured, or makes the capture.
    Captured,
    /// It is left in a row at the end.
    Left,
}

impl Way {
    /// Every way. Together they account for each stone.
    pub const ALL: [Self; 3] = [Self::Sown, Self::Captured, Self::Left];

    /// The stones that a move brings to a side's store in this way.
    fn stones(self, played: Move, side: Side) -> u8 {
        let captured = if played.side == side { played.captured } else { 0 };
        match self {
            Self::Captured => captured,
            Self::Left => played.swept(side),
            Self::Sown => {
                let after = played.before.after(played.pit).unwrap_or(played.before);
                after.store(side) - played.before.store(side) - captured - played.swept(side)
            }
        }
    }
}

/// A move, and the best play that is known to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub Game);

impl Line {
    /// The stones that it brings to a side's store in one way.
    pub fn stones(&self, way: Way, side: Side) -> u8 {
        self.0.moves().map(|played| way.stones(played, side)).sum()
    }

    /// Whether it reaches the end of the game.
    pub fn is_finished(&self) -> bool {
        self.0.position().mover().is_none()
    }

    /// How many turns it has, counting both sides'.
    pub fn turns(&self) -> usize {
        self.0.moves().filter(|played| !played.earns_extra_turn()).count()
            + usize::from(self.0.moves().next_back().is_some_and(|last| last.earns_extra_turn()))
    }

    /// How many times a side moves again.
    pub fn extra_turns(&self, side: Side) -> usize {
        self.0.moves().filter(|played| played.side == side && played.earns_extra_turn()).count()
    }

    pub(super) fn first_turns(&self, turns: usize) -> Self {
        self.first_moves(self.0.turns().iter().take(turns).map(|turn| turn.pits().len()).sum())
    }

    /// As far as the last move that brings a side stones in this way. With none, two turns
    /// are enough to see that.
    pub(super) fn up_to_last(&self, way: Way, side: Side) -> Self {
        let last = self.0.moves().rposition(|played| way.stones(played, side) > 0);
        last.map_or_else(|| self.first_turns(2), |last| self.first_moves(last + 1))
    }

    fn first_moves(&self, moves: usize) -> Self {
        let mut game = self.0.clone();
        game.truncate(moves);
        Self(game)
    }
}

/// The two lines that a mistake is judged by, from the same position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    /// It starts with the mistake.
    pub played: Line,
    /// It starts with the best move.
    pub better: Line,
}

impl Lines {
    /// Whether both reach the end of the game.
    pub fn are_finished(&self) -> bool {
        self.played.is_finished() && self.better.is_finished()
    }

    pub(super) fn map(&self, change: impl Fn(&Line) -> Line) -> Self {
        Self { played: change(&self.played), better: change(&self.better) }
    }

    pub(super) fn first_turns(&self, turns: usize) -> Self {
        self.map(|line| line.first_turns(turns))
    }

    /// How many more stones a side gets in one way after the better move.
    pub(super) fn gain(&self, way: Way, side: Side) -> i32 {
        i32::from(self.better.stones(way, side)) - i32::from(self.played.stones(way, side))
    }
}
