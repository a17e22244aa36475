use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of the two players. `!side` is the other.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Side {
    /// The row at the bottom, with its store on the right.
    #[default]
    Near,
    /// The row at the top, with its store on the left.
    Far,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Near, Self::Far];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}
