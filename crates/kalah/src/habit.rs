//! Rules of thumb that a player can follow at a real board. `tests/suite/habits.rs` measures them.

use tchoukaillon::Pit;

use crate::hollow::index_of;
use crate::rules::LastStone;
use crate::{Move, Position, Rules, Turn, TurnSummary};

/// One rule of thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// Empty your row, if you can in this turn.
    EmptyRow,
    /// If they could empty theirs, sow so that they cannot.
    Spoil,
    /// Sow the pit farthest from your store.
    Farthest,
    /// Sow the nearest pit that holds as many stones as its distance from the store.
    ReadyPit,
    /// Make the largest capture.
    Capture,
    /// Sow the pit nearest your store.
    Nearest,
    /// Count ahead for a pit whose last stone ends in your store, however many lifts it takes.
    EndInStore,
    /// Sow the pit whose move stores the most.
    StoreMost,
}

impl Habit {
    /// The habits that suit a set of rules. Follow the first that applies; the last always does.
    pub const fn of(rules: Rules) -> [Self; 3] {
        match rules.last_stone() {
            LastStone::Stays => [Self::EmptyRow, Self::Spoil, Self::Farthest],
            LastStone::Captures { .. } => [Self::ReadyPit, Self::Capture, Self::Nearest],
            LastStone::Lifts => [Self::ReadyPit, Self::EndInStore, Self::StoreMost],
        }
    }

    /// The pits that follow it, with the one to prefer first. Empty if it does not apply.
    pub fn pits(self, position: Position) -> Vec<Pit> {
        let playable = position.playable();
        match self {
            Self::EmptyRow => starting(position, Turn::wins),
            Self::Spoil if position.threat().is_none() => Vec::new(),
            Self::Spoil => starting(position, |turn| turns(turn.end()).all(|reply| !reply.wins())),
            Self::Farthest => playable.last().into_iter().collect(),
            Self::Nearest => playable.take(1).collect(),
            Self::ReadyPit => playable.filter(|&pit| is_ready(position, pit)).take(1).collect(),
            Self::Capture => {
                highest(position, |played, _| (played.captured > 0).then_some(played.captured))
            }
            Self::EndInStore => highest(position, |played, _| played.ends_in_store().then_some(())),
            Self::StoreMost => highest(position, |played, after| Some(after.store(played.side))),
        }
    }
}

/// The first [`Habit`] that applies in a position.
///
/// ```
/// # use tchoukaillon_kalah::{Advice, Habit, Position};
/// let advice = Advice::at(Position::default()).ok_or("the game is over")?;
/// assert_eq!((advice.habit, advice.pits[0].get()), (Habit::ReadyPit, 4));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The habit.
    pub habit: Habit,
    /// Its [pits](Habit::pits), at least one.
    pub pits: Vec<Pit>,
}

impl Advice {
    /// `None` if the game is over.
    pub fn at(position: Position) -> Option<Self> {
        let habits = Habit::of(position.rules()).into_iter();
        let mut advice = habits.map(|habit| Self { habit, pits: habit.pits(position) });
        advice.find(|advice| !advice.pits.is_empty())
    }
}

impl Position {
    /// A turn by which the side that is waiting would win outright, if it were to move.
    pub fn threat(&self) -> Option<Turn> {
        turns(self.with_mover(!self.mover()?)).find(Turn::wins)
    }
}

/// As many turns as a summary compares.
fn turns(position: Position) -> impl Iterator<Item = Turn> {
    Turn::all(position).take(TurnSummary::MAX_TURNS as usize)
}

fn is_ready(position: Position, pit: Pit) -> bool {
    position.mover().is_some_and(|side| pit.get() == position.counts(side)[index_of(pit)].into())
}

/// The first pits of the turns that pass a test, from the far end.
fn starting(position: Position, test: impl Fn(&Turn) -> bool) -> Vec<Pit> {
    let mut pits =
        Vec::from_iter(turns(position).filter(test).filter_map(|turn| turn.pits().next()));
    pits.dedup();
    pits.reverse();
    pits
}

/// The pits whose moves have the highest merit, given the position that each leaves.
fn highest<M: Ord>(position: Position, merit: impl Fn(Move, Position) -> Option<M>) -> Vec<Pit> {
    let merit_of = |pit| {
        let mut after = position;
        merit(after.play(pit).ok()?, after)
    };
    let best = position.playable().filter_map(merit_of).max();
    position.playable().filter(|&pit| best.is_some() && merit_of(pit) == best).collect()
}
