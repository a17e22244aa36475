use std::str::FromStr;

use super::grid::is_list;
use super::{PasteError, parse_pasted};
use crate::{Order, Row};

/// Reads a row of pits written in the given order.
///
/// Commas, semicolons or any white space separate pits. Digits with no separator
/// are one pit each, unless they spell a winning board of ten or more pits, as the
/// terms of A028931 do. A leading `17:` states the total, which is checked.
///
/// This is [`parse_pasted`] for a caller with nobody to ask, so a list in brackets is
/// taken at its word, with no store in it.
///
/// ```
/// # use tchoukaillon::{Order, parse_row};
/// for text in ["642311", "[6, 4, 2, 3, 1, 1]", "17:６４２３１１"] {
///     assert_eq!(parse_row(text, Order::FarFirst)?.counts(), [1, 1, 3, 2, 4, 6]);
/// }
/// # Ok::<(), tchoukaillon::PasteError>(())
/// ```
///
/// # Errors
///
/// A [`PasteError`] that names the cause, and the entry if one is to blame.
pub fn parse_row(text: &str, order: Order) -> Result<Row, PasteError> {
    match parse_pasted(text, order) {
        Err(PasteError::MayHoldStore { with, .. }) if is_list(text) => Ok(with),
        row => row,
    }
}

impl FromStr for Row {
    type Err = PasteError;

    /// Reads a far-first row, as [`parse_row`] does.
    fn from_str(text: &str) -> Result<Self, PasteError> {
        parse_row(text, Order::FarFirst)
    }
}
