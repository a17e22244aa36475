//! The card to keep beside a real board: each rule as a move, and the rows worth remembering.

use std::array;

use tchoukaillon::{Board, Pit};
use tchoukaillon_kalah::{Goal, Hollow, Move, Position, Rules, Side};

use super::problem::{Problem, SixPits, TurnGoal};

/// Under Kalah's rules, pit 1 laps the board and leaves the winning board of 17.
pub const KALAH_LAP: SixPits = [5, 3, 1, 2, 0, 14];

/// The same under Basic rules, where the other store takes a stone on the way.
pub const BASIC_LAP: SixPits = [5, 3, 1, 2, 0, 15];

/// The winning boards that fit six pits, from one stone up.
pub fn patterns() -> impl Iterator<Item = SixPits> {
    let boards = (1..).map(Board::new).take_while(|board| board.pit_count() <= 6);
    boards.map(|board| {
        array::from_fn(|index| Pit::new(6 - index as u64).map_or(0, |pit| board.stones_in(pit)))
    })
}

/// The row whose pit 1 laps into the winning board of 17, if these rules have one.
pub fn lap(rules: Rules) -> Option<SixPits> {
    [KALAH_LAP, BASIC_LAP].into_iter().find(|&near| {
        Example::of(CardRule::Again, rules, near, [1; 6], [0, 0], 1).is_some_and(|lap| {
            lap.played.earns_extra_turn()
                && lap.after.winning_board(Side::Near) == Some(Board::new(17))
        })
    })
}

/// One thing that a set of rules may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRule {
    Sow { skips_their_store: bool },
    Again,
    TheirStore,
    Capture,
    CaptureAlone,
    Lift,
    EmptyRow,
    Count,
}

/// A move that shows a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub rule: CardRule,
    pub before: Position,
    pub played: Move,
    pub after: Position,
}

impl Example {
    /// Each move is played under the rules, and kept if it does there what the card says.
    pub fn all(rules: Rules) -> Vec<Self> {
        let example = |rule, near, stores, pit| {
            Self::of(rule, rules, near, [2, 0, 4, 0, 0, 1], stores, pit)
                .filter(|example| example.holds())
        };
        let their_store = example(CardRule::TheirStore, [1, 0, 2, 0, 0, 8], [0, 0], 1);
        let sow = CardRule::Sow { skips_their_store: their_store.is_none() };
        let examples = [
            example(sow, [1, 0, 2, 5, 0, 1], [0, 0], 3),
            example(CardRule::Again, [0, 1, 2, 3, 1, 0], [0, 0], 3),
            their_store,
            example(CardRule::Capture, [0, 2, 1, 0, 0, 1], [0, 0], 5),
            example(CardRule::CaptureAlone, [2, 1, 0, 0, 0, 1], [0, 0], 6),
            example(CardRule::Lift, [1, 1, 2, 0, 0, 0], [0, 0], 5),
            example(CardRule::EmptyRow, [0, 0, 0, 0, 0, 1], [0, 0], 1),
            example(CardRule::Count, [0, 0, 0, 0, 0, 1], [24, 16], 1),
        ];
        examples.into_iter().flatten().collect()
    }

    fn of(
        rule: CardRule,
        rules: Rules,
        near: SixPits,
        far: SixPits,
        stores: [u64; 2],
        pit: u64,
    ) -> Option<Self> {
        let before = Problem { rules, near, far, stores, goal: TurnGoal::Win }.position();
        let mut after = before;
        let played = after.play(Pit::new(pit)?).ok()?;
        Some(Self { rule, before, played, after })
    }

    fn holds(&self) -> bool {
        let goal = self.before.rules().goal();
        match self.rule {
            CardRule::Sow { .. } => true,
            CardRule::Again => self.played.earns_extra_turn(),
            CardRule::TheirStore => self.played.landing == Hollow::Store(Side::Far),
            CardRule::Capture => self.played.captured > 1,
            CardRule::CaptureAlone => self.played.captured == 1,
            CardRule::Lift => self.played.lifts > 1,
            CardRule::EmptyRow => goal == Goal::EmptyRow,
            CardRule::Count => goal == Goal::MostStones,
        }
    }
}
