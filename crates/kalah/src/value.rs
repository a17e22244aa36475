use std::ops::{Neg, Sub};

use serde::{Deserialize, Serialize};

/// How a game ends for the mover if both sides play their best: the final margin,
/// stores included. Under Basic rules it is 1 for a win and −1 for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GameValue {
    /// The search stopped short of the end of the game.
    Estimated(i32),
    /// The search reached the end of every line that matters.
    Proved(i32),
}

impl GameValue {
    pub(crate) const fn new(value: i32, is_proved: bool) -> Self {
        if is_proved { Self::Proved(value) } else { Self::Estimated(value) }
    }

    /// The number, proved or not.
    pub const fn get(self) -> i32 {
        match self {
            Self::Estimated(value) | Self::Proved(value) => value,
        }
    }

    /// Whether it is [`GameValue::Proved`].
    pub const fn is_proved(self) -> bool {
        matches!(self, Self::Proved(_))
    }
}

/// The value as the other side sees it.
impl Neg for GameValue {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.get(), self.is_proved())
    }
}

/// A difference is proved only if both values are.
impl Sub for GameValue {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.get() - other.get(), self.is_proved() && other.is_proved())
    }
}
