//! What the course Why draws, and what can be guessed about it.

use crate::why::wallis::Share;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Count(u64),
    OneIn(u64),
    AllButOneIn(u64),
    Thousandths(u64),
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
            Self::Count(_) | Self::Thousandths(_) | Self::Shape(_) => None,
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
    /// The sowings of each pit as cups, from the far end to this pit.
    Cups(u64),
    /// The share that this ramp takes, of the pits that are left to it.
    Share(u64),
    /// The fractions that the ramps leave, laid over a real board.
    Fit,
    /// The share of all moves that one pit makes.
    StoreEnd,
    /// One pit, found from each end of the board, as far as this line of the working.
    Meeting(Line),
    /// Wallis's product, over ever more ramps.
    Product,
    /// The lengths of the first ramps, as they move into the sides of a square.
    Sides,
    /// The same product, as a share of a square.
    Circle,
}

/// The working that leads from the ramps to the product, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// Where a ramp ends.
    FarEnd,
    /// How often that pit is sown.
    Store,
    /// The first line, put into the second.
    Joined,
    /// The board's numbers on one side, and the fractions' on the other.
    Sorted,
}
