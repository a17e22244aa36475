use std::cmp::Reverse;
use std::iter;
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::rules::LastStone;
use crate::{Advice, Habit, Position, Rules, Side, Turn};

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
    /// Looks seven or eight turns ahead where stones are captured. Elsewhere an estimate
    /// says little, so it plays its turns out to the end by the [`Habit`]s.
    Hard,
    /// Searches until its turn is proved best, or for [`BUDGET`](crate::Computer::BUDGET) positions.
    Best,
}

pub(crate) enum Style {
    NoSearch(Manner),
    /// Looks this many turns ahead, as the seed falls.
    Shallow(RangeInclusive<u8>),
    Searching,
}

/// A way to choose that needs no solver.
pub(crate) enum Manner {
    /// Each pit is by the first of these that applies, or else by chance.
    Habits(&'static [Habit]),
    /// The modest turn that stores the most, of this many that are played by chance.
    Tries(usize),
    /// Of this many turns, the one that wins most of some games that go on by habit.
    /// Where turns are long, it is a modest one.
    PlaysOut { turns: usize, games: usize },
}

/// A modest turn stores at most one part in this many of all the stones.
const MODEST_PART: u8 = 3;

/// A board may have no modest turn, so the tries must end somewhere.
const MAX_TRIES: usize = 200;

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Gentle, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    pub(crate) const fn style(self, rules: Rules) -> Style {
        Style::NoSearch(match (self, rules.last_stone()) {
            (Self::Best, _) => return Style::Searching,
            (Self::Gentle, LastStone::Lifts) => Manner::Tries(1),
            (Self::Easy, LastStone::Lifts) => Manner::Tries(3),
            (Self::Medium, LastStone::Lifts) => Manner::Tries(40),
            (Self::Hard, LastStone::Lifts) => Manner::PlaysOut { turns: 2_000, games: 6 },
            (Self::Hard, LastStone::Stays) => Manner::PlaysOut { turns: 100, games: 3 },
            (Self::Medium, _) => return Style::Shallow(1..=3),
            (Self::Hard, _) => return Style::Shallow(7..=8),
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
                let (modest, greedy): (Vec<_>, Vec<_>) =
                    by_chance.take(MAX_TRIES).partition(is_modest);
                let best = modest.into_iter().take(tries).min_by_key(|turn| Reverse(turn.stored()));
                best.or_else(|| greedy.into_iter().min_by_key(Turn::stored))
            }
            Self::PlaysOut { turns, games } => {
                let (modest, greedy): (Vec<_>, Vec<_>) =
                    Turn::all(position).take(turns).partition(is_modest);
                let merit = |turn: &Turn| {
                    let wins = (0..games)
                        .filter(|_| winner_by_habit(turn.end(), rng) == Some(turn.side()));
                    (turn.wins(), wins.count(), rng.u8(..))
                };
                let best = modest.into_iter().max_by_key(merit);
                best.or_else(|| greedy.into_iter().min_by_key(Turn::stored))
            }
        }
    }
}

fn is_modest(turn: &Turn) -> bool {
    !turn.end().rules().has_long_turns() || turn.stored() <= turn.end().total() / MODEST_PART
}

/// `None` for a draw.
fn winner_by_habit(mut position: Position, rng: &mut Rng) -> Option<Side> {
    while position.sure_winner().is_none() {
        let pits = Advice::at(position)?.pits;
        position = position.after(any_of(&pits, rng)?)?;
    }
    position.sure_winner()
}

fn any_pit(position: Position, rng: &mut Rng) -> Option<Pit> {
    any_of(&Vec::from_iter(position.playable()), rng)
}

fn any_of(pits: &[Pit], rng: &mut Rng) -> Option<Pit> {
    // A `u8` is drawn alike on 32 and 64 bits, which a `usize` is not.
    pits.get(usize::from(rng.u8(..pits.len().max(1) as u8))).copied()
}
