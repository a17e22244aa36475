use crate::Place;

/// One thing that happens in a move. A game's rules emit a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The hand takes every stone of a hollow. In a relay it does so again when it is empty.
    Lift(Place),
    /// The hand lets some stones fall: one, unless they are too many to show singly.
    Drop { into: Place, stones: u64 },
    /// Every stone of these hollows goes straight to another, as in a capture or a sweep.
    Gather { from: Vec<Place>, into: Place },
}

impl Step {
    /// The hand lets one stone fall.
    pub fn drop(into: Place) -> Self {
        Self::Drop { into, stones: 1 }
    }

    /// Where it takes the hand, if it is done by hand.
    pub(crate) fn hand_over(&self) -> Option<Place> {
        match *self {
            Self::Lift(place) | Self::Drop { into: place, .. } => Some(place),
            Self::Gather { .. } => None,
        }
    }

    /// How far it takes a move on. A move can be stopped after each of its parts.
    pub fn parts(&self) -> u64 {
        match *self {
            Self::Lift(_) => 0,
            Self::Drop { stones, .. } => stones,
            Self::Gather { .. } => 1,
        }
    }
}

/// A move's steps, split before each lift.
pub(crate) fn handfuls(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|_, next| !matches!(next, Step::Lift(_)))
}
