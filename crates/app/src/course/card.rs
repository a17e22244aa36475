//! The card to keep beside a real board: each rule as a move, and the rows worth remembering.

use std::array;

use tchoukaillon::{Board, Pit};
use tchoukaillon_kalah::{Goal, Hollow, Move, Position, Rules, Side};

use super::problem::{Aim, Pits, Problem};

/// Under Kalah's rules, pit 1 laps the board and leaves the winning board of 17.
pub const KALAH_LAP: Pits = [5, 3, 1, 2, 0, 14];

/// The same under Basic rules, where the other store takes a stone on the way.
pub const BASIC_LAP: Pits = [5, 3, 1, 2, 0, 15];

/// The winning boards that fit six pits, from one stone up.
pub fn patterns() -> impl Iterator<Item = Pits> {
    let boards = (1..).map(Board::new).take_while(|board| board.pit_count() <= 6);
    boards.map(|board| {
        array::from_fn(|index| Pit::new(6 - index as u64).map_or(0, |pit| board.stones_in(pit)))
    })
}

/// The row whose pit 1 laps into the winning board of 17, if these rules have one.
pub fn lap(rules: Rules) -> Option<Pits> {
    [KALAH_LAP, BASIC_LAP].into_iter().find(|&near| {
        Example::of(Point::Again, rules, near, [1; 6], [0, 0], 1).is_some_and(|lap| {
            lap.played.earns_extra_turn()
                && lap.after.winning_board(Side::Near) == Some(Board::new(17))
        })
    })
}

/// One thing that a set of rules may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Sow { skips_their_store: bool },
    Again,
    TheirStore,
    Capture,
    CaptureAlone,
    Lift,
    EmptyRow,
    Count,
}

/// A move that makes a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub point: Point,
    pub before: Position,
    pub played: Move,
    pub after: Position,
}

impl Example {
    /// Each move is played under the rules, and kept if it does there what its point says.
    pub fn all(rules: Rules) -> Vec<Self> {
        let example = |point, near, stores, pit| {
            Self::of(point, rules, near, [2, 0, 4, 0, 0, 1], stores, pit)
                .filter(|example| example.holds())
        };
        let their_store = example(Point::TheirStore, [1, 0, 2, 0, 0, 8], [0, 0], 1);
        let sow = Point::Sow { skips_their_store: their_store.is_none() };
        let examples = [
            example(sow, [1, 0, 2, 5, 0, 1], [0, 0], 3),
            example(Point::Again, [0, 1, 2, 3, 1, 0], [0, 0], 3),
            their_store,
            example(Point::Capture, [0, 2, 1, 0, 0, 1], [0, 0], 5),
            example(Point::CaptureAlone, [2, 1, 0, 0, 0, 1], [0, 0], 6),
            example(Point::Lift, [1, 1, 2, 0, 0, 0], [0, 0], 5),
            example(Point::EmptyRow, [0, 0, 0, 0, 0, 1], [0, 0], 1),
            example(Point::Count, [0, 0, 0, 0, 0, 1], [24, 16], 1),
        ];
        examples.into_iter().flatten().collect()
    }

    fn of(
        point: Point,
        rules: Rules,
        near: Pits,
        far: Pits,
        stores: [u64; 2],
        pit: u64,
    ) -> Option<Self> {
        let before = Problem { rules, near, far, stores, aim: Aim::Win }.position();
        let mut after = before;
        let played = after.play(Pit::new(pit)?).ok()?;
        Some(Self { point, before, played, after })
    }

    fn holds(&self) -> bool {
        let goal = self.before.rules().goal();
        match self.point {
            Point::Sow { .. } => true,
            Point::Again => self.played.earns_extra_turn(),
            Point::TheirStore => self.played.landing == Hollow::Store(Side::Far),
            Point::Capture => self.played.captured > 1,
            Point::CaptureAlone => self.played.captured == 1,
            Point::Lift => self.played.lifts > 1,
            Point::EmptyRow => goal == Goal::EmptyRow,
            Point::Count => goal == Goal::MostStones,
        }
    }
}
