//! Two rows as text.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use tchoukaillon::{
    CountError, Order, ParseRowError, PasteError, Row, RowError, is_too_long, parse_pasted,
};
use tchoukaillon_kalah::{BySide, Position, Setup, Side};

/// What may stand between the two rows. The first that cuts the text in two does.
const BREAKS: [&[char]; 3] = [&['\n', '\r'], &['/', '／', '・'], &[' ', '\u{3000}']];

/// Both rows as the near player sees them, each from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenRows {
    pub top: Vec<u64>,
    pub bottom: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowsError {
    TooLong,
    NotTwoRows,
    /// A row is so far over Kalah's limit that it is not even counted.
    TooLarge(RowError),
    /// One row cannot be read.
    Row(Side, PasteError),
}

impl SeenRows {
    /// Whether the text is one line, which reads as a row and not as two, so that Enter asks for another.
    pub fn awaits_second_line(text: &str) -> bool {
        !text.contains(BREAKS[0])
            && text.parse::<Self>() == Err(RowsError::NotTwoRows)
            && row(text, Side::Far).is_ok()
    }

    /// Two rows as they were written, before they were read in this order.
    pub fn as_written(top: &Row, bottom: &Row, order: Order) -> Self {
        let written = |row: &Row| order.arrange(row.counts().to_vec());
        Self { top: written(top), bottom: written(bottom) }
    }
}

impl From<Position> for SeenRows {
    fn from(position: Position) -> Self {
        let BySide { near, far } = Setup::from(position).rows;
        Self { top: far.into_iter().rev().collect(), bottom: near }
    }
}

impl fmt::Display for SeenRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.top.iter().format(" "), self.bottom.iter().format(" "))
    }
}

impl FromStr for SeenRows {
    type Err = RowsError;

    fn from_str(text: &str) -> Result<Self, RowsError> {
        if is_too_long(text) {
            return Err(RowsError::TooLong);
        }
        let halves = |breaks: &[char]| {
            text.split(breaks).filter(|part| !part.trim().is_empty()).collect_tuple()
        };
        let (top, bottom) = match BREAKS.into_iter().find_map(halves) {
            Some((top, bottom)) => (row(top, Side::Far)?, row(bottom, Side::Near)?),
            None => match parse_pasted(text, Order::FarFirst) {
                Err(PasteError::TwoRows(top, bottom)) => (top, bottom),
                Err(PasteError::Row(ParseRowError::TooLarge(limit))) => {
                    return Err(RowsError::TooLarge(limit));
                }
                _ => return Err(RowsError::NotTwoRows),
            },
        };
        Ok(Self::as_written(&top, &bottom, Order::FarFirst))
    }
}

fn row(text: &str, side: Side) -> Result<Row, RowsError> {
    // Every cell is a pit here, so a blank at either end must not pass for a margin.
    let blank = text
        .split('\t')
        .position(|cell| cell.trim().is_empty())
        .map(|index| ParseRowError::BadEntry { position: index + 1, cause: CountError::Empty });
    match blank.map_or_else(|| parse_pasted(text, Order::FarFirst), |error| Err(error.into())) {
        // These doubts arise from the solitaire's winning boards.
        Err(PasteError::MayHoldStore { with, .. } | PasteError::MayHoldTotal { with, .. }) => {
            Ok(with)
        }
        Err(PasteError::Row(ParseRowError::TooLarge(limit))) => Err(RowsError::TooLarge(limit)),
        Err(PasteError::TwoRows(..) | PasteError::ManyRows(_)) => Err(RowsError::NotTwoRows),
        row => row.map_err(|error| RowsError::Row(side, error)),
    }
}
