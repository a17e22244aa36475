use std::cmp::Reverse;
use std::iter;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::rules::LastStone;
use crate::{Habit, Position, Rules, Turn};

/// How well the [`Computer`](crate::Computer) plays.
///
/// Where [turns are long](Rules::has_long_turns), only Best takes a turn that ends the contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    /// Plays no better than chance.
    Gentle,
    /// Has a simple habit that suits the rules, or tries a few long turns.
    #[default]
    Easy,
    /// Looks one, two or three turns ahead, as the seed falls, or tries many long turns.
    Medium,
    /// Searches until its turn is proved best, or for [`BUDGET`](crate::Computer::BUDGET) positions.
    Best,
}

pub(crate) enum Style {
    NoSearch(Manner),
    Shallow,
    Searching,
}

/// A way to choose that takes no search.
pub(crate) enum Manner {
    /// Each pit is by the first of these that applies, or else by chance.
    Habits(&'static [Habit]),
    /// The modest turn that stores the most, of this many that are played by chance.
    Tries(usize),
}

/// A modest turn stores at most one part in this many of all the stones.
const MODEST_PART: u8 = 3;

/// A board may have no modest turn, so the tries must end somewhere.
const MAX_TRIES: usize = 200;

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Easy, Self::Medium, Self::Best];

    pub(crate) const fn style(self, rules: Rules) -> Style {
        Style::NoSearch(match (self, rules.last_stone()) {
            (Self::Best, _) => return Style::Searching,
            (Self::Gentle, LastStone::Lifts) => Manner::Tries(1),
            (Self::Easy, LastStone::Lifts) => Manner::Tries(3),
            (Self::Medium, LastStone::Lifts) => Manner::Tries(40),
            (Self::Medium, _) => return Style::Shallow,
            (Self::Easy, LastStone::Captures { .. }) => Manner::Habits(&[Habit::ReadyPit]),
            (Self::Easy, LastStone::Stays) => Manner::Habits(&[Habit::EmptyRow, Habit::Farthest]),
            (Self::Gentle, LastStone::Captures { .. }) => Manner::Habits(&[]),
            // It looks sensible, and loses: the far pits are never emptied.
            (Self::Gentle, LastStone::Stays) => Manner::Habits(&[Habit::ReadyPit]),
        })
    }
}

impl Manner {
    /// `None` if the game is over.
    pub fn turn(&self, position: Position, rng: &mut Rng) -> Option<Turn> {
        match *self {
            Self::Habits(habits) => Turn::chosen_by(position, |now| {
                let by_habit = habits.iter().find_map(|habit| habit.pits(now).first().copied());
                by_habit.or_else(|| any_pit(now, rng))
            }),
            Self::Tries(tries) => {
                let by_chance =
                    iter::from_fn(|| Turn::chosen_by(position, |now| any_pit(now, rng)));
                let (modest, greedy): (Vec<_>, Vec<_>) = by_chance
                    .take(MAX_TRIES)
                    .partition(|turn| turn.stored() <= position.total() / MODEST_PART);
                let best = modest.into_iter().take(tries).min_by_key(|turn| Reverse(turn.stored()));
                best.or_else(|| greedy.into_iter().min_by_key(Turn::stored))
            }
        }
    }
}

fn any_pit(position: Position, rng: &mut Rng) -> Option<Pit> {
    let count = position.playable().count() as u8;
    // A `u8` is drawn alike on 32 and 64 bits, which a `usize` is not.
    position.playable().nth(rng.u8(..count.max(1)).into())
}
