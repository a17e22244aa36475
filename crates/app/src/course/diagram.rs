//! What the course Why draws, and what can be guessed about it.

use crate::why::wallis::Share;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Count(u64),
    OneIn(u64),
    AllButOneIn(u64),
    Hundredths(u64),
    Shape(Outline),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Slope,
    SawTeeth,
    Jumble,
    Triangle,
    QuarterCircle,
    Square,
}

impl Answer {
    pub fn count(self) -> Option<u64> {
        let Self::Count(count) = self else { return None };
        Some(count)
    }

    pub fn share(self) -> Option<Share> {
        match self {
            Self::OneIn(of) => Some(Share::one_in(of)),
            Self::AllButOneIn(of) => Some(Share::all_but_one_in(of)),
            Self::Count(_) | Self::Hundredths(_) | Self::Shape(_) => None,
        }
    }
}

/// A picture that follows the reader's guess, and a slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagram {
    /// The boards of 0 to 17 stones, each one undone move from the last.
    Lineage,
    /// The same line, as it outgrows six pits.
    NewPit,
    /// One move over a fence.
    Crossing,
    /// The stones behind the fence, through a whole game.
    Behind,
    /// The pit in front of the fence, which takes what cannot go behind it.
    Remainder,
    /// The nearest three pits, as stones are added.
    Repeat,
    /// How often each pit has been sown, through a whole game.
    Tally,
    /// Ever larger boards, coloured by how often each pit is sown.
    Growth,
    /// What each pit of the outermost ramp starts with, and what it is given.
    Gifts,
    /// The share that this ramp takes, of the pits that are left to it.
    Share(u64),
    /// The fractions that the ramps leave, laid over a real board.
    Fit,
    /// The share of all moves that one pit makes.
    StoreEnd,
    /// One pit, found from each end of the board.
    Meeting,
    /// Wallis's product, over ever more ramps.
    Product,
    /// The same product, as a share of a square.
    Circle,
}
