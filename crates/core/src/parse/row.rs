use std::str::FromStr;

use super::grid::is_list;
use super::{CountError, ParseRowError, PasteError, parse_pasted};
use crate::{Order, Row};

/// Reads a row of pits written in the given order.
///
/// Commas, semicolons or any white space separate pits. Digits with no separator
/// are one pit each, unless they spell a winning board of ten or more pits, as the
/// terms of A028931 do. A leading `17:` states the total, which is checked.
///
/// This is [`parse_pasted`] for a caller with nobody to ask: a doubt is an error.
/// Only a list in brackets is taken at its word, with no store in it.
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
    let entry = |position, cause| Err(ParseRowError::BadEntry { position, cause });
    let parted_before = |position| entry(position, CountError::MisplacedSeparator);
    parse_pasted(text, order).or_else(|error| match error {
        PasteError::Row(error) => Err(error),
        PasteError::BadEntry { position, cause, .. } => entry(position, cause),
        PasteError::BlankCell { position, .. } => entry(position, CountError::Empty),
        PasteError::MayHoldStore { with, .. } if is_list(text) => Ok(with),
        PasteError::MayHoldStore { with, .. } => parted_before(match order {
            Order::FarFirst => with.counts().len(),
            Order::StoreFirst => 1,
        }),
        PasteError::MayHoldTotal { with, without } => {
            Err(ParseRowError::WrongTotal { stated: without.stones(), actual: with.stones() })
        }
        PasteError::TwoRows(first, _) => parted_before(first.counts().len() + 1),
        PasteError::ManyRows(_) => parted_before(1),
        PasteError::PitOutOfPlace { position, .. } => entry(position, CountError::NotANumber),
    })
}

impl FromStr for Row {
    type Err = ParseRowError;

    /// Reads a far-first row, as [`parse_row`] does.
    fn from_str(text: &str) -> Result<Self, ParseRowError> {
        parse_row(text, Order::FarFirst)
    }
}
