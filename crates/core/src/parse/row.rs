use std::str::FromStr;
use std::{error, fmt};

use super::clean::{clean, is_too_long};
use super::count::{is_digits, read_clean};
use super::{CountError, MAX_TEXT_LEN};
use crate::{Board, Order, Pit, Row, RowError};

const SEPARATORS: [char; 4] = [',', ';', '|', '/'];

/// Reads a row of pits written in the given order.
///
/// Commas, semicolons or any white space separate pits. Digits with no separator
/// are one pit each, unless they spell a winning board of ten or more pits, as the
/// terms of A028931 do. A leading `17:` states the total, which is checked.
///
/// ```
/// # use tchoukaillon::{Order, parse_row};
/// for text in ["642311", "[6, 4, 2, 3, 1, 1]", "17:６４２３１１"] {
///     assert_eq!(parse_row(text, Order::FarFirst)?.counts(), [1, 1, 3, 2, 4, 6]);
/// }
/// # Ok::<(), tchoukaillon::ParseRowError>(())
/// ```
///
/// # Errors
///
/// A [`ParseRowError`] that names the cause, and the entry if one is to blame.
pub fn parse_row(text: &str, order: Order) -> Result<Row, ParseRowError> {
    if is_too_long(text) {
        return Err(ParseRowError::TooLong);
    }
    // Two tabs are a blank spreadsheet cell. Skipping it would shift every pit beyond it.
    let text = clean(&text.trim().replace("\t\t", ",,")).unwrap_or_default();
    let Some((total, pits)) = text.split_once(':') else {
        return read_pits(&text, order);
    };
    let stated = read_clean(total.trim()).map_err(ParseRowError::BadTotal)?;
    let row = read_pits(&clean(pits).unwrap_or_default(), order)?;
    match row.stones() {
        actual if actual == stated => Ok(row),
        actual => Err(ParseRowError::WrongTotal { stated, actual }),
    }
}

fn read_pits(text: &str, order: Order) -> Result<Row, ParseRowError> {
    if text.is_empty() {
        return Err(ParseRowError::Empty);
    }
    if is_digits(text) {
        let one_each = text.bytes().map(|digit| u64::from(digit - b'0'));
        return Ok(spelled_board(text, order).map_or_else(|| Row::new(one_each, order), Ok)?);
    }
    let entries = text.strip_suffix(SEPARATORS).unwrap_or(text).split(SEPARATORS);
    let counts = entries
        .flat_map(|entry| entry.trim().split(' '))
        .zip(1..)
        .map(|(entry, position)| match read_clean(entry.trim_matches(['"', '\''])) {
            Err(CountError::TooLarge) => Err(RowError::TooManyStones.into()),
            count => count.map_err(|cause| ParseRowError::BadEntry { position, cause }),
        })
        .take(Row::MAX_PITS + 1)
        .collect::<Result<Vec<u64>, _>>()?;
    Ok(Row::new(counts, order)?)
}

/// The winning board of ten or more pits whose joined counts are these digits.
fn spelled_board(digits: &str, order: Order) -> Option<Row> {
    // The farthest pit of a winning board holds its own distance.
    let holds_far_end = |pit: &Pit| match order {
        Order::FarFirst => digits.starts_with(&pit.to_string()),
        Order::StoreFirst => digits.ends_with(&pit.to_string()),
    };
    let spells = |row: &Row| {
        let counts = order.arrange(row.counts().to_vec());
        counts.iter().try_fold(digits, |rest, count| rest.strip_prefix(&count.to_string()))
            == Some("")
    };
    (10..=Row::MAX_PITS as u64)
        .map(Pit)
        .filter(holds_far_end)
        .filter_map(|pit| {
            Some(Board::smallest_using(pit)?.stones()..=Board::largest_within(pit.0)?.stones())
        })
        .flatten()
        .filter_map(|stones| Row::try_from(Board::new(stones)).ok())
        .find(spells)
}

impl FromStr for Row {
    type Err = ParseRowError;

    /// Reads a far-first row, as [`parse_row`] does.
    fn from_str(text: &str) -> Result<Self, ParseRowError> {
        parse_row(text, Order::FarFirst)
    }
}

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
