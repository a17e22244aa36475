//! Tchoukaillon, the solitaire inside Kalah: exact for every `u64` stone count.
//!
//! ```
//! use tchoukaillon::{Board, Row};
//!
//! let board = Board::new(117);
//! let row = Row::try_from(board)?;
//! println!("{row}");
//! assert_eq!(row.to_string(), "18,16,14,12,10,8,6,4,2,9,5,1,3,2,2,2,2,1");
//!
//! for pit in board.moves() {
//!     println!("sow pit {pit}");
//! }
//! assert_eq!(board.moves().count(), 117);
//! # Ok::<(), tchoukaillon::RowError>(())
//! ```
//!
//! A row of pits lies beside a store, and each [`Pit`] is named by its distance
//! from it. To *sow* a pit, lift its stones and drop them one at a time towards
//! the store. If the last one lands in the store you move again, which happens
//! when pit *i* holds exactly *i* stones: the pit is *ready*.
//!
//! - For each stone count exactly one row can be cleared in a single turn. That
//!   is a [`Board`]. It stores only the count, and works out its pits on demand.
//! - A [`Row`] is any small row, winning or not, and a [`Turn`] plays one.
//! - A [`Sequence`] lists the terms of a related OEIS entry from any index.
//! - [`Rounding`] and [`Sieve`] make A002491 step by step, [`Growth`] compares it
//!   with *k*²/π, and a [`GapSearch`] finds where it barely rises.
//! - A [`Place`] is a cell of Knuth's array, whose first row is A002491.
//! - [`Clues`] are a row with hidden pits, and give the boards that fit.
//! - [`parse_count`] and [`parse_row`] read what people type, and [`parse_pasted`]
//!   also says what to ask them when a text has two readings.
//!
//! The `serde` feature makes the plain values, such as [`Board`] and [`Term`], serializable.

#![deny(missing_docs)]

mod array;
mod board;
mod clues;
mod cost;
mod divisors;
mod first_move;
mod gaps;
mod growth;
mod parse;
mod pit;
mod rounding;
mod row;
mod run;
mod sequence;
#[cfg(feature = "serde")]
mod serde_impls;
mod sieve;
mod spacing;
mod threshold;
mod turn;

pub use array::Place;
pub use board::Board;
pub use clues::{Clues, Contradiction, Solutions};
pub use first_move::FirstMove;
pub use gaps::{GapSearch, SmallGap};
pub use growth::{ErrorScale, Growth};
pub use parse::{
    CountError, MAX_TEXT_LEN, ParseCluesError, ParseRowError, PasteError, has_clues, is_too_long,
    parse_clues, parse_count, parse_pasted, parse_row,
};
pub use pit::Pit;
pub use rounding::Rounding;
pub use row::{Landing, Order, Row, RowError, SowError};
pub use run::{Run, Runs};
pub use sequence::{Index, Sequence, Shape, Term, UnknownSequence, Value};
pub use sieve::{Sieve, SieveRound};
pub use spacing::Spacing;
pub use turn::{Mistake, Outcome, Turn};
