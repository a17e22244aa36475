//! The sets of rules. Everything else asks what a set does, and never which it is.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::{Hollow, Side};

/// A set of rules. Under each, a last stone that lands in a store earns another move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rules {
    /// A last stone in an empty pit of the mover's captures the stones that face
    /// it. The game ends when either row is empty, and the fuller store wins.
    #[default]
    Kalah,
    /// As [`Rules::Kalah`], but that last stone is stored even if nothing faces it.
    Empty,
    /// Both stores take stones, and nothing is captured. The first side to empty
    /// its row wins.
    Basic,
    /// As [`Rules::Kalah`] with no capture, but a last stone that lands among
    /// others, on either side, lifts them all, and the move goes on from there.
    Avalanche,
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To have more stones in store and row, once either row is empty.
    MostStones,
    /// To be the first to empty one's row. The stores count for nothing.
    EmptyRow,
}

/// What a last stone does when it lands in a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastStone {
    Stays,
    /// In an empty pit of the mover's, it captures if at least this many stones face it.
    Captures {
        least: u8,
    },
    /// Among other stones, it lifts them all.
    Lifts,
}

struct Definition {
    name: &'static str,
    goal: Goal,
    last_stone: LastStone,
    skips_other_store: bool,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: [Self; 4] = [Self::Kalah, Self::Empty, Self::Basic, Self::Avalanche];

    const fn definition(self) -> Definition {
        match self {
            Self::Kalah => Definition {
                name: "kalah",
                goal: Goal::MostStones,
                last_stone: LastStone::Captures { least: 1 },
                skips_other_store: true,
            },
            Self::Empty => Definition {
                name: "empty",
                last_stone: LastStone::Captures { least: 0 },
                ..Self::Kalah.definition()
            },
            Self::Basic => Definition {
                name: "basic",
                goal: Goal::EmptyRow,
                last_stone: LastStone::Stays,
                skips_other_store: false,
            },
            Self::Avalanche => Definition {
                name: "avalanche",
                last_stone: LastStone::Lifts,
                ..Self::Kalah.definition()
            },
        }
    }

    /// Its name in a link.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The set with this [name](Rules::name), in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// What wins.
    pub const fn goal(self) -> Goal {
        self.definition().goal
    }

    /// Whether a move can lift again and again, so that one turn may store most of a
    /// crowded board, and there may be millions of turns to choose from.
    pub const fn has_long_turns(self) -> bool {
        matches!(self.last_stone(), LastStone::Lifts)
    }

    pub(crate) const fn last_stone(self) -> LastStone {
        self.definition().last_stone
    }

    /// The hollows after `from` that take the mover's stones, in order and without end.
    pub(crate) fn path(self, pits: u8, mover: Side, from: Hollow) -> impl Iterator<Item = Hollow> {
        let skipped = self.definition().skips_other_store.then_some(Hollow::Store(!mover));
        iter::successors(Some(from.next(pits)), move |hollow| Some(hollow.next(pits)))
            .filter(move |&hollow| Some(hollow) != skipped)
    }
}

impl LastStone {
    /// Whether it captures from an empty pit of the mover's, given the stones that face it.
    pub const fn captures(self, facing: u8) -> bool {
        matches!(self, Self::Captures { least } if facing >= least)
    }
}
