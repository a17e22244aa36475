use tchoukaillon::{Board, Pit};

use crate::course::{Answer, Line};
use crate::why::wallis::Share;
use crate::why::{Census, Pile, Ramps};

/// What a diagram has the page draw, as data.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// The boards from the empty one to the last, and the rows that are asked about.
    Lineage {
        last: Board,
        census: Census,
    },
    /// A fence just beyond this pit, and the stones that have come over it.
    Crossing {
        fence: Pit,
        crossed: u64,
    },
    /// A fence, and the stones that are said to lie behind it.
    Behind {
        fence: Pit,
        pile: Option<Pile>,
    },
    /// The stones of one pit and of those behind its fence. The pit has the remainder.
    Split {
        fence: Pit,
        pile: Pile,
    },
    /// The nearest pits of some boards, and the added stones as each of those pits groups them.
    Repeat {
        boards: Vec<Board>,
        pits: u64,
        added: Vec<Pile>,
    },
    /// How often each pit has been sown, from the store outwards.
    Tally(Vec<u64>),
    Ramps(Ramps),
    /// The cups from the far end to this pit, and what the pit is said to start with.
    Cups {
        board: Board,
        pit: Pit,
        holds: Option<u64>,
    },
    /// A share of the pits that are left to this ramp. Its foot is covered until that is right.
    Share {
        ramps: Ramps,
        ramp: u64,
        guess: Option<Share>,
        is_covered: bool,
    },
    /// What each ramp in turn is said to leave.
    Fit {
        ramps: Ramps,
        factors: Vec<Share>,
    },
    /// The first moves of a board, and the share of all its moves that this pit is said to make.
    StoreEnd {
        ramps: Ramps,
        moves: Vec<Pit>,
        pit: Pit,
        guess: Option<Share>,
    },
    /// The working for this ramp. Until it is solved, its last line has a gap for the guess.
    Meeting {
        ramps: Ramps,
        ramp: u64,
        line: Line,
        guess: Option<Answer>,
        is_solved: bool,
    },
    /// The product over each of these numbers of ramps, up to one of them, beside a real board.
    Product {
        ramps: Ramps,
        stops: Vec<u64>,
        reached: u64,
    },
    /// The lengths of this many ramps, of which the first have moved into the square.
    Sides {
        ramps: u64,
        moved: u64,
    },
    Circle {
        ramps: u64,
        has_arc: bool,
    },
}
