//! What a board points out, beside its stones.

use crate::{Arrow, Place, Side, Trail};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The hollows to look at. Of two rings on one hollow, the first counts.
    pub rings: Vec<Ring>,
    /// The hollow that is being pointed at, here or elsewhere in the page.
    pub lit: Option<Place>,
    /// The hollows whose counts are withheld.
    pub covered: Vec<Place>,
    pub trail: Option<Trail>,
    pub arrow: Option<Arrow>,
    pub badge: Option<Badge>,
    pub worths: Vec<Worth>,
    /// Whether the worths are only spoken, and not drawn.
    pub hides_worths: bool,
    /// The pits of a turn, to be numbered in order. A pit may come more than once.
    pub path: Vec<Place>,
    /// Which of two rows is to move.
    pub mover: Option<Side>,
}

impl Marks {
    pub fn ring(&self, place: Place) -> Option<Meaning> {
        self.rings.iter().find(|ring| ring.place == place).map(|ring| ring.meaning)
    }

    pub fn worth(&self, place: Place) -> Option<Worth> {
        self.worths.iter().find(|worth| worth.place == place).copied()
    }

    /// The turns of a pit in [`Marks::path`], counted from 1.
    pub fn numbers(&self, place: Place) -> Vec<usize> {
        (1..).zip(&self.path).filter(|&(_, &pit)| pit == place).map(|(number, _)| number).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    pub place: Place,
    pub meaning: Meaning,
}

/// Why a hollow is ringed. It sets the ring's look, and what a screen reader says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The sentence beside the board is about it.
    Focus,
    Ready,
    /// Of the ready pits, the one to sow.
    Next,
    /// It is ready, but another comes first. Only its count is ringed.
    Waiting,
    /// It is ready, and the move on show would give it a stone too many.
    Overfilled,
    ToFill,
    Best,
    Hint,
    Mistake,
    Danger,
}

impl Meaning {
    pub fn rings(self, places: impl IntoIterator<Item: Into<Place>>) -> Vec<Ring> {
        places.into_iter().map(|place| Ring { place: place.into(), meaning: self }).collect()
    }

    /// What was done wrong is dashed, and so differs from the danger that it brings.
    pub fn is_dashed(self) -> bool {
        matches!(self, Self::Mistake | Self::Overfilled)
    }

    pub fn is_warning(self) -> bool {
        matches!(self, Self::Mistake | Self::Danger | Self::Overfilled)
    }
}

/// A few words in the lane, by one hollow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub place: Place,
    pub words: String,
}

/// What playing a pit leads to, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub place: Place,
    pub value: Value,
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The final lead in stones.
    Margin(i32),
    // For rules that count no stones.
    Win,
    Draw,
    Loss,
}

impl Value {
    pub fn number(self) -> i32 {
        match self {
            Self::Margin(stones) => stones,
            Self::Win => 1,
            Self::Draw => 0,
            Self::Loss => -1,
        }
    }
}
