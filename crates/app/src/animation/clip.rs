use std::ops::Range;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Subject;

/// Some moves to animate. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub subject: Subject,
    pub selection: Selection,
    /// The steps from which the moves are made.
    pub steps: Range<u64>,
    pub pace: Pace,
    /// How long each frame of a flight lasts. A GIF counts in hundredths of a second.
    pub frame_hundredths: u16,
}

/// Which moves, in words that hold wherever the game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Selection {
    All,
    UpToHere,
    FromHere,
    NextMove,
    LastMove,
    Turn,
    BestTurn,
    LongestChain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Pace {
    /// As a multiple of the page's speed. A loop can be brisker, since it is seen again.
    pub(super) fn factor(self) -> f64 {
        match self {
            Self::Slow => 0.75,
            Self::Normal => 1.5,
            Self::Fast => 3.0,
        }
    }
}

impl Clip {
    pub fn moves(&self) -> u64 {
        self.steps.end - self.steps.start
    }

    /// Whether it has every move of its subject, or of a recommended turn.
    pub fn is_whole(&self) -> bool {
        let is_from_start = self.steps.start == 0 || self.selection == Selection::BestTurn;
        is_from_start && self.steps.end == self.subject.moves()
    }

    /// Whether its point is where it arrives, so that a shorter one should keep the end.
    pub(super) fn leads_up(&self) -> bool {
        self.selection == Selection::UpToHere || matches!(self.subject, Subject::Growth(_))
    }

    /// So many moves, from whichever end matters more.
    pub(super) fn shortened(&self, moves: u64) -> Option<Self> {
        if self.leads_up() { self.last(moves) } else { self.first(moves) }
    }

    pub(super) fn first(&self, moves: u64) -> Option<Self> {
        self.with_steps(self.steps.start..self.steps.start + moves)
    }

    fn last(&self, moves: u64) -> Option<Self> {
        self.with_steps(self.steps.end - moves..self.steps.end)
    }

    fn with_steps(&self, steps: Range<u64>) -> Option<Self> {
        (!steps.is_empty()).then(|| Self { steps, ..self.clone() })
    }
}
