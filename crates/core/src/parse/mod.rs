//! Reading counts and rows as people type and paste them.

mod clean;
mod clues;
mod count;
mod digits;
mod entry;
mod error;
mod grid;
mod header;
mod kanji;
mod label;
mod line;
mod pasted;
mod row;

pub use clean::is_too_long;
pub use clues::{ParseCluesError, has_clues, parse_clues};
pub use count::{CountError, parse_count};
pub use error::{ParseRowError, PasteError};
pub use pasted::parse_pasted;
pub use row::parse_row;

/// The most characters that [`parse_count`], [`parse_row`] and the other readers will read.
pub const MAX_TEXT_LEN: usize = 50_000;
