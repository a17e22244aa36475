//! Reading counts and rows as people type and paste them.

mod clean;
mod count;
mod kanji;
mod row;

pub use count::{CountError, parse_count};
pub use row::{ParseRowError, parse_row};

/// The most characters that [`parse_count`] and [`parse_row`] will read.
pub const MAX_TEXT_LEN: usize = 50_000;
