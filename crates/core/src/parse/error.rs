use std::{error, fmt};

use super::{CountError, MAX_TEXT_LEN};
use crate::{Row, RowError};

/// How much of an entry a message quotes.
const QUOTED_CHARS: usize = 40;

/// Why a text is not a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseRowError {
    /// There is nothing to read.
    Empty,
    /// It has more than [`MAX_TEXT_LEN`] characters.
    TooLong,
    /// One entry is not a count.
    BadEntry {
        /// Which entry, as written, from 1.
        position: usize,
        /// What is wrong with it.
        cause: CountError,
    },
    /// What stands before the colon is not a count.
    BadTotal(CountError),
    /// The pits do not add up to the total before the colon.
    WrongTotal {
        /// The total as written.
        stated: u64,
        /// The sum of the pits.
        actual: u64,
    },
    /// The row is over a limit.
    TooLarge(RowError),
}

impl From<RowError> for ParseRowError {
    fn from(error: RowError) -> Self {
        Self::TooLarge(error)
    }
}

impl fmt::Display for ParseRowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("empty"),
            Self::TooLong => write!(f, "longer than {MAX_TEXT_LEN} characters"),
            Self::BadEntry { position, cause } => write!(f, "entry {position} is {cause}"),
            Self::BadTotal(cause) => write!(f, "the total is {cause}"),
            Self::WrongTotal { stated, actual } => {
                write!(f, "the row holds {actual} stones, not {stated}")
            }
            Self::TooLarge(error) => error.fmt(f),
        }
    }
}

impl error::Error for ParseRowError {}

/// Why a text is not one certain row. Where it has a likely reading, that is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PasteError {
    /// No single entry is at fault. Never [`ParseRowError::BadEntry`].
    Row(ParseRowError),
    /// One entry is not a count.
    BadEntry {
        /// Which entry, as written, from 1.
        position: usize,
        /// Its text, cut to 40 characters.
        entry: String,
        /// What is wrong with it.
        cause: CountError,
    },
    /// A spreadsheet's cell is blank, and skipping it would shift the pits beyond it.
    BlankCell {
        /// The first such cell, as written, from 1.
        position: usize,
        /// The row if blank cells are empty pits.
        likely: Row,
    },
    /// An entry at one end may be the store.
    MayHoldStore {
        /// The row if that entry is a pit.
        with: Row,
        /// The row if it is the store.
        without: Row,
    },
    /// A cell at one end may be the total of the others.
    MayHoldTotal {
        /// The row if that cell is a pit.
        with: Row,
        /// The row if it is the total.
        without: Row,
    },
    /// There are two rows: the first as written, and the second.
    TwoRows(Row, Row),
    /// There are this many rows, which is three or more.
    ManyRows(usize),
    /// A header names a pit twice, or leaves out a nearer one.
    PitOutOfPlace {
        /// Which entry of the header, as written, from 1.
        position: usize,
        /// The distance that it names.
        pit: usize,
    },
}

impl PasteError {
    pub(super) fn bad_entry(position: usize, entry: &str, cause: CountError) -> Self {
        Self::BadEntry { position, entry: entry.chars().take(QUOTED_CHARS).collect(), cause }
    }
}

impl From<ParseRowError> for PasteError {
    fn from(error: ParseRowError) -> Self {
        match error {
            ParseRowError::BadEntry { position, cause } => Self::bad_entry(position, "", cause),
            error => Self::Row(error),
        }
    }
}

impl From<RowError> for PasteError {
    fn from(error: RowError) -> Self {
        Self::Row(error.into())
    }
}

impl fmt::Display for PasteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(error) => error.fmt(f),
            Self::BadEntry { position, entry, cause } => {
                write!(f, "entry {position}, {entry:?}, is {cause}")
            }
            Self::BlankCell { position, likely } => {
                write!(f, "cell {position} is blank: the row may be {likely}")
            }
            Self::MayHoldStore { without, .. } => {
                write!(f, "one entry may be the store: the row may be {without}")
            }
            Self::MayHoldTotal { without, .. } => {
                write!(f, "one cell may be the total: the row may be {without}")
            }
            Self::TwoRows(first, second) => write!(f, "two rows: {first} and {second}"),
            Self::ManyRows(rows) => write!(f, "{rows} rows"),
            Self::PitOutOfPlace { pit, .. } => {
                write!(f, "pit {pit} is named twice, or a nearer pit is missing")
            }
        }
    }
}

impl error::Error for PasteError {}
