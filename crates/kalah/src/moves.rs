use tchoukaillon::Pit;

use crate::hollow::{index_of, pit_at};
use crate::{BySide, Hollow, MAX_PITS, Outcome, Rules, Side};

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
    /// The pit that was lifted.
    pub pit: Pit,
    /// The stones that it held.
    pub stones: u8,
    /// Where the last of them landed.
    pub landing: Hollow,
    /// The stones that a capture stored, counting the one that made it. 0 if none.
    pub captured: u8,
    /// How the game ended, if this move ended it.
    pub outcome: Option<Outcome>,
    pub(crate) rules: Rules,
    pub(crate) pits: u8,
    pub(crate) swept: BySide<[u8; MAX_PITS]>,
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

    /// Whether the stones went right round, as far as the pit that they came from.
    pub fn laps(&self) -> bool {
        self.drops().any(|hollow| hollow == Hollow::Pit(self.side, self.pit))
    }

    /// The stones left in a side's row that the end of the game sent to its store.
    pub fn swept(&self, side: Side) -> u8 {
        self.swept[side].iter().sum()
    }

    /// The whole move in order: a lift, the drops, any capture, any sweep.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut steps =
            vec![Step::Lift { from: Hollow::Pit(self.side, self.pit), stones: self.stones }];
        steps.extend(self.drops().map(|into| Step::Drop { into }));
        if let (Hollow::Pit(side, pit), 1..) = (self.landing, self.captured) {
            let facing = pit_at(usize::from(self.pits) - 1 - index_of(pit));
            let into = Hollow::Store(side);
            steps.push(Step::Capture { from: self.landing, into, stones: 1 });
            if let stones @ 1.. = self.captured - 1 {
                steps.push(Step::Capture { from: Hollow::Pit(!side, facing), into, stones });
            }
        }
        for side in Side::ALL {
            let into = Hollow::Store(side);
            for (pit, stones) in Pit::all().zip(self.swept[side]).filter(|&(_, stones)| stones > 0)
            {
                steps.push(Step::Sweep { from: Hollow::Pit(side, pit), into, stones });
            }
        }
        steps.into_iter()
    }

    fn drops(&self) -> impl Iterator<Item = Hollow> {
        self.rules
            .path(self.pits, self.side, Hollow::Pit(self.side, self.pit))
            .take(self.stones.into())
    }
}
