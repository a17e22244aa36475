//! Reading what is typed into Board, and what else the user may have meant by it.

use tchoukaillon::{
    Clues, Order, ParseCluesError, PasteError, Row, has_clues, is_too_long, parse_clues,
    parse_pasted,
};

use super::store::{SetApart, without_inner_brackets};

/// A row of the usual Kalah board, and its store.
const KALAH_HOLLOWS: usize = 7;

/// A row of fewer pits wins by chance too often for two guesses to be made about it at once.
const TELLING_PITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Row(Row),
    Clues(Clues),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    Row(PasteError),
    Clues(ParseCluesError),
    /// A count at one end is set apart. These leave it out, and take it as a pit.
    MayHoldStore {
        without: Entry,
        with: Option<Entry>,
    },
}

impl Entry {
    pub fn read(text: &str, order: Order) -> Result<Self, EntryError> {
        if is_too_long(text) {
            return Self::read_pits(text, order);
        }
        let read = |text: &str| Self::read_pits(&without_inner_brackets(text), order);
        match SetApart::find(text).map(|it| (it.is_labelled, read(it.pits))) {
            Some((true, Ok(without))) => Ok(without),
            Some((false, Ok(without))) => Err(EntryError::MayHoldStore {
                without,
                with: read(&text.replace(['|', '｜'], " ")).ok(),
            }),
            Some((_, Err(_))) | None => read(text),
        }
    }

    fn read_pits(text: &str, order: Order) -> Result<Self, EntryError> {
        match has_clues(text) {
            true => parse_clues(text, order).map(Self::Clues).map_err(EntryError::Clues),
            false => parse_pasted(text, order).map(Self::Row).map_err(EntryError::Row),
        }
    }

    /// Text that was taken in the other order. A doubt that this raises leaves every entry a pit.
    pub(super) fn reread(text: &str, order: Order) -> Option<Self> {
        match Self::read(text, order) {
            Err(EntryError::Row(doubt)) => possible_rows(&doubt).pop().map(Self::Row),
            Err(EntryError::MayHoldStore { with, .. }) => with,
            entry => entry.ok(),
        }
    }
}

/// Another way to read a row that does not clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Reversed(Row),
    /// The row is one pit, and this has a pit for each of its digits.
    ByDigit(Row),
    WithoutTotal(Row),
    WithoutStore(Row),
    /// Six pits of Kalah without their store, which need not clear.
    KalahRow(Row),
}

impl Reading {
    pub fn of(row: &Row) -> Option<Self> {
        match row.counts() {
            _ if wins(row) => None,
            [only] => only.to_string().parse().ok().filter(wins).map(Self::ByDigit),
            _ => Some(row.reversed()).filter(wins).map(Self::Reversed),
        }
    }

    /// Only text can have brought a store or a total with it.
    pub(super) fn of_typed(row: &Row) -> Option<Self> {
        let shorter = || Self::without_an_end(row).or_else(|| Self::kalah_row(row));
        Self::of(row).or_else(|| shorter().filter(|_| !wins(row)))
    }

    fn kalah_row(row: &Row) -> Option<Self> {
        let pits = row.counts().get(1..).filter(|_| row.counts().len() == KALAH_HOLLOWS)?;
        Row::new(pits.iter().copied(), Order::StoreFirst).ok().map(Self::KalahRow)
    }

    fn without_an_end(row: &Row) -> Option<Self> {
        let ((&near, beyond), (&far, within)) =
            row.counts().split_first().zip(row.counts().split_last())?;
        let between = within.get(1..)?;
        let winner = |counts: &[u64], order| {
            let row = Row::new(counts.iter().copied(), order).ok();
            row.filter(|row| row.stones() > 0 && wins(row))
        };
        let telling =
            |counts: &[u64], order| winner(counts, order).filter(|_| counts.len() >= TELLING_PITS);
        let as_read = |counts| winner(counts, Order::StoreFirst);
        let reversed = |counts| telling(counts, Order::FarFirst);
        let beside_total = [(near, beyond), (far, within)].into_iter().find_map(|(end, pits)| {
            as_read(pits).or_else(|| reversed(pits)).filter(|pits| pits.stones() == end)
        });
        let beside_store = || {
            as_read(beyond)
                .or_else(|| reversed(within))
                .or_else(|| telling(between, Order::StoreFirst))
        };
        beside_total.map(Self::WithoutTotal).or_else(|| beside_store().map(Self::WithoutStore))
    }

    pub fn row(&self) -> &Row {
        let (Self::Reversed(row)
        | Self::ByDigit(row)
        | Self::WithoutTotal(row)
        | Self::WithoutStore(row)
        | Self::KalahRow(row)) = self;
        row
    }
}

fn wins(row: &Row) -> bool {
    row.winning_board().is_some()
}

/// The rows that a refused text may mean, the likeliest first.
pub fn possible_rows(error: &PasteError) -> Vec<Row> {
    match error.clone() {
        PasteError::BlankCell { likely, .. } => vec![likely],
        PasteError::MayHoldStore { with, without } | PasteError::MayHoldTotal { with, without } => {
            vec![without, with]
        }
        PasteError::TwoRows(first, second) => vec![first, second],
        _ => Vec::new(),
    }
}
