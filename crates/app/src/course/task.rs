use tchoukaillon::{Board, Order, Pit, Row};
use tchoukaillon_kalah::Rules;

use super::diagram::{Answer, Diagram};
use super::problem::Problem;
use crate::why::Census;

/// Something for the reader to do on the board. Each kind is played by the type of the same
/// name, in `pages/learn/tasks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Sow on a row, given from the store outwards.
    Sow(&'static [u64], SowGoal),
    /// Build from one winning board up to another, by picking each pit to fill.
    Grow {
        from: Board,
        to: Board,
    },
    ChooseBoard(Quiz),
    /// Pick each pit of a board, in this order.
    ReadPits(Board, Order),
    /// Slide to the last of these pits, seeing the smallest board that uses each.
    Slide(&'static [u64]),
    /// Make a winning board, and watch it be played.
    Arrange(Board, Arrangement),
    /// Say how one's own game is won, and so which rules to learn.
    ChooseRules,
    /// Play one turn on two rows.
    FindTurn(Problem),
    /// Beat the computer, from a start with these pits a side and stones a pit.
    PlayGame {
        rules: Rules,
        pits: u8,
        stones: u8,
    },
    /// Find the one that clears, among all these rows.
    TryRows(Census),
    /// Try to undo the move that left this board, from every pit in turn.
    UndoMove(Board),
    /// Lay out a board by remainders. The reader may choose another than this one.
    Divide(Board),
    /// Guess, and see the guess drawn.
    Guess {
        diagram: Diagram,
        choices: &'static [Answer],
        answer: Answer,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SowGoal {
    AnyMove,
    ExtraTurn,
    Clear,
}

/// A choice among winning boards, each given by its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub topic: Topic,
    /// The board on show before the first guess.
    pub start: u64,
    pub choices: &'static [u64],
    pub answer: u64,
    /// Boards that are listed beside it as digits, column by column.
    pub listed: &'static [&'static [u64]],
}

/// What a quiz asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The most stones that some pits can clear.
    MostStones,
    /// The stones at which this pit opens.
    Opening(u64),
    /// A board written as its pits. The list marks this many of the nearest, which repeat.
    Digits { repeating: usize },
}

/// How much of a winning board is laid out already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Empty,
    /// All but these pits.
    Hidden(&'static [u64]),
    /// All of it, but a stone that belongs in one pit lies in another.
    Stray {
        home: u64,
        lies_in: u64,
    },
}

impl Arrangement {
    /// The row as the reader first sees it. A covered pit counts as empty.
    pub fn start(self, board: Board) -> Row {
        let count = |pit: Pit| match self {
            Self::Empty => 0,
            _ if self.hides(pit) => 0,
            Self::Hidden(_) => board.stones_in(pit),
            Self::Stray { home, lies_in } => {
                board.stones_in(pit) + u64::from(pit.get() == lies_in)
                    - u64::from(pit.get() == home)
            }
        };
        // With a pit to spare, the length of an empty row is no clue.
        let pits = board.pit_count() + u64::from(self == Self::Empty);
        Row::new(Pit::all().take(pits as usize).map(count), Order::StoreFirst).unwrap_or_default()
    }

    pub fn hides(self, pit: Pit) -> bool {
        matches!(self, Self::Hidden(pits) if pits.contains(&pit.get()))
    }
}
