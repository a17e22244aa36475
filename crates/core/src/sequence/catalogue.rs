//! One entry for each sequence.

use super::{Entry, Index, Sequence, Shape, Term, Terms, Value, flattened};
use crate::{Board, Order, Pit};

macro_rules! catalogue {
    ($($(#[$doc:meta])* $name:ident = $entry:expr;)*) => {
        impl Sequence {
            $($(#[$doc])* pub const $name: Self = Self(&$entry);)*

            /// Every sequence. Later versions may add more.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];
        }
    };
}

catalogue! {
    /// The winning board of *n* stones, far-first, its counts joined.
    A028931 = Entry {
        number: 28931,
        shape: Shape::Joined,
        first: 0,
        last: flattened::LAST_BOARD.stones(),
        terms: |from| per_board(from, |board| Some(Value::Joined(board))),
        steps: |stones| 12 * stones.isqrt() + 1,
    };
    /// The winning boards, far-first, one pit to a term.
    A028932 = Entry {
        number: 28932,
        shape: Shape::Flattened(Order::FarFirst),
        first: 0,
        last: flattened::LAST_INDEX,
        terms: |from| flattened::terms(from, Order::FarFirst),
        steps: |_| 1,
    };
    /// The winning boards, store-first, one pit to a term.
    A028933 = Entry {
        number: 28933,
        shape: Shape::Flattened(Order::StoreFirst),
        first: 0,
        last: flattened::LAST_INDEX,
        terms: |from| flattened::terms(from, Order::StoreFirst),
        steps: |_| 1,
    };
    /// The fewest stones whose winning board uses pit *k*.
    A002491 = Entry {
        number: 2491,
        shape: Shape::Numbers,
        first: 1,
        last: Board::MAX_PITS,
        terms: |from| Box::new(thresholds(from).map(|(k, board)| Term::number(k, board.stones(), board))),
        steps: walk_from_pit,
    };
    /// The nearest empty pit of the board of *n* stones.
    A028920 = Entry {
        number: 28920,
        shape: Shape::Numbers,
        first: 0,
        last: u64::MAX,
        terms: |from| per_board(from, |board| Some(Value::Number(board.nearest_empty_pit().get()))),
        steps: |_| 16,
    };
    /// The most stones that *k* pits clear.
    A007952 = Entry {
        number: 7952,
        shape: Shape::Numbers,
        first: 0,
        last: Board::MAX_PITS - 1,
        terms: |from| Box::new((from..).map_while(|k| {
            Board::largest_within(k).map(|board| Term::number(k, board.stones(), board))
        })),
        steps: walk_from_pit,
    };
    /// How many winning boards use exactly *k* + 1 pits.
    A028913 = Entry {
        number: 28913,
        shape: Shape::Numbers,
        first: 0,
        last: Board::MAX_PITS - 2,
        terms: threshold_gaps,
        steps: walk_from_pit,
    };
    /// How many pits the board of *n* stones uses.
    A082447 = Entry {
        number: 82447,
        shape: Shape::Numbers,
        first: 1,
        last: u64::MAX,
        terms: pit_counts,
        steps: |_| 16,
    };
    /// How often the pit sown first on the board of *n* stones is sown in all.
    A130747 = Entry {
        number: 130_747,
        shape: Shape::Numbers,
        first: 1,
        last: u64::MAX,
        terms: |from| per_board(from, |board| Some(Value::Number(board.first_move()?.plays))),
        steps: |_| 16,
    };
}

fn per_board(from: u64, value: fn(Board) -> Option<Value>) -> Terms {
    Box::new((from..=u64::MAX).map(Board::new).map_while(move |board| {
        Some(Term { index: Index(board.stones()), value: value(board)?, board })
    }))
}

/// Each pit from this one on, with the smallest board that uses it.
fn thresholds(from: u64) -> impl Iterator<Item = (u64, Board)> {
    (from..).map_while(|k| Some((k, Board::smallest_using(Pit::new(k)?)?)))
}

fn threshold_gaps(from: u64) -> Terms {
    let mut previous: Option<Board> = None;
    Box::new(thresholds(from + 1).filter_map(move |(k, next)| {
        let board = previous.replace(next)?;
        Some(Term::number(k - 2, next.stones() - board.stones(), board))
    }))
}

fn pit_counts(from: u64) -> Terms {
    let mut pits = Board::new(from).pit_count();
    Box::new((from..=u64::MAX).map(Board::new).map(move |board| {
        // The search for a first move is short unless it does open a pit.
        if let Some(first) = board.first_move().filter(|first| first.opens_pit()) {
            pits = first.pit.get();
        }
        Term::number(board.stones(), pits, board)
    }))
}

/// A walk in from pit *k* takes about 1.3 *k*^(2/3) steps.
fn walk_from_pit(k: u64) -> u64 {
    let cube_root = (1..).find(|root: &u64| root.pow(3) >= k).unwrap_or(1);
    cube_root * cube_root * 13 / 10
}
