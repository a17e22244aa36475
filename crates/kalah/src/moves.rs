use tchoukaillon::Pit;

use crate::{BySide, Hollow, Outcome, Position, Side};

/// What the sowing of one pit did.
///
/// ```
/// # use tchoukaillon_kalah::{Hollow, Pit, Position, Rules, Side, Step};
/// let played = Position::start(Rules::Kalah, 6, 1)?.play(Pit::FIRST)?;
/// assert!(played.earns_extra_turn());
/// assert!(played.steps().eq([
///     Step::Lift { from: Hollow::Pit(Side::Near, Pit::FIRST), stones: 1 },
///     Step::Drop { into: Hollow::Store(Side::Near) },
/// ]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who moved.
    pub side: Side,
    /// The pit that was lifted first.
    pub pit: Pit,
    /// The stones that it held.
    pub stones: u8,
    /// How many times a pit was lifted: once, unless the rules have long turns.
    pub lifts: u32,
    /// Where the last stone landed.
    pub landing: Hollow,
    /// The stones that a capture stored, counting the one that made it. 0 if none.
    pub captured: u8,
    /// How the game ended, if this move ended it.
    pub outcome: Option<Outcome>,
    pub(crate) before: Position,
    pub(crate) swept: BySide<u8>,
}

/// A part of a [`Move`] that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A pit is emptied into the hand.
    Lift {
        /// The pit.
        from: Hollow,
        /// All its stones.
        stones: u8,
    },
    /// One stone leaves the hand.
    Drop {
        /// Where it lands.
        into: Hollow,
    },
    /// A capture empties a pit: first the mover's, then the one that faces it.
    Capture {
        /// The pit.
        from: Hollow,
        /// The mover's store.
        into: Hollow,
        /// All the pit's stones, at least one.
        stones: u8,
    },
    /// The end of the game empties a pit.
    Sweep {
        /// The pit.
        from: Hollow,
        /// Its owner's store.
        into: Hollow,
        /// All the pit's stones, at least one.
        stones: u8,
    },
}

impl Move {
    /// Whether the last stone landed in a store, even if that ended the game.
    pub const fn ends_in_store(&self) -> bool {
        matches!(self.landing, Hollow::Store(_))
    }

    /// Whether the same side moves again.
    pub const fn earns_extra_turn(&self) -> bool {
        self.ends_in_store() && self.outcome.is_none()
    }

    /// Whether the first pit's stones went right round, as far as that pit.
    pub fn laps(&self) -> bool {
        let from = Hollow::Pit(self.side, self.pit);
        let path = self.before.rules().path(self.before.pit_count(), self.side, from);
        path.take(self.stones.into()).any(|hollow| hollow == from)
    }

    /// How many times a stone left the hand.
    pub fn drops(&self) -> usize {
        self.steps().filter(|step| matches!(step, Step::Drop { .. })).count()
    }

    /// The stones left in a side's row that the end of the game sent to its store.
    pub fn swept(&self, side: Side) -> u8 {
        self.swept[side]
    }

    /// The whole move in order: each lift with its drops, any capture, any sweep.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (mut position, mut steps) = (self.before, Vec::new());
        position.sow(self.side, self.pit, |step| steps.push(step));
        steps.into_iter()
    }
}
