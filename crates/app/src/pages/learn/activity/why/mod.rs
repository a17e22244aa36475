//! The activities of the course Why.

mod dial;
mod dividing;
mod drawing;
mod moment;
mod probing;
mod trying;
mod undoing;

pub use dial::{Dial, Measure};
pub use dividing::{Dividing, Phase};
pub use drawing::Drawing;
pub use probing::Probing;
pub use trying::Trying;
pub use undoing::Undoing;

use super::Exercise;
use crate::course::Inquiry;

#[derive(Clone, Debug, PartialEq)]
pub enum Inquiring {
    Trying(Trying),
    Undoing(Undoing),
    Dividing(Dividing),
    Probing(Probing),
}

impl Inquiring {
    pub(super) fn new(inquiry: Inquiry) -> Self {
        match inquiry {
            Inquiry::TryRows(census) => Self::Trying(Trying::new(census)),
            Inquiry::Undo(board) => Self::Undoing(Undoing::new(board)),
            Inquiry::Divide(board) => Self::Dividing(Dividing::new(board)),
            Inquiry::Probe(demo, guess) => Self::Probing(Probing::new(demo, guess)),
        }
    }

    pub(super) fn exercise(&self) -> &dyn Exercise {
        match self {
            Self::Trying(exercise) => exercise,
            Self::Undoing(exercise) => exercise,
            Self::Dividing(exercise) => exercise,
            Self::Probing(exercise) => exercise,
        }
    }

    pub(super) fn exercise_mut(&mut self) -> &mut dyn Exercise {
        match self {
            Self::Trying(exercise) => exercise,
            Self::Undoing(exercise) => exercise,
            Self::Dividing(exercise) => exercise,
            Self::Probing(exercise) => exercise,
        }
    }
}
