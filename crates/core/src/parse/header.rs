//! Rows under a header that names their pits.

use super::entry::{self, before_decimal_comma, is_count};
use super::label::Label;
use super::{CountError, PasteError};
use crate::{Order, Row};

/// A line that names pits, and holds no other count.
pub(super) struct Header<'a> {
    names: &'a [&'a str],
    labels: Vec<Label>,
}

impl<'a> Header<'a> {
    /// `Pit 3 2 1` is a header if it `may_number`, which takes another line for the counts.
    pub fn of(names: &'a [&'a str], may_number: bool) -> Option<Self> {
        let mut is_numbering = false;
        let mut labels = Vec::new();
        for name in names {
            let label = match (Label::of(name), entry::count(name)) {
                (Label::Other, Ok(pit)) if is_numbering => Label::of_pit(pit.try_into().ok()?),
                (Label::Other, Ok(_)) => return None,
                (label, _) => label,
            };
            is_numbering |= may_number && label == Label::Numbering;
            labels.push(label);
        }
        labels.iter().any(|label| label.is_pit()).then_some(Self { names, labels })
    }

    /// Whether a line has `Stones` where the header has `Pit`.
    pub fn is_paired_with(&self, cells: &[&str]) -> bool {
        let mut pairs = self.labels.iter().zip(cells);
        pairs.any(|(&label, cell)| label == Label::Numbering && Label::of(cell) == Label::Stones)
    }

    /// The row that these cells hold, in whatever order the header has its columns.
    pub fn read(&self, cells: &[&str]) -> Result<Row, PasteError> {
        let mut counts = vec![None; self.labels.iter().filter(|label| label.is_pit()).count()];
        let (mut total, mut first_blank) = (None, None);
        for position in 1..=self.names.len().max(cells.len()) {
            let [name, cell] =
                [self.names, cells].map(|line| *line.get(position - 1).unwrap_or(&""));
            let cell = before_decimal_comma(cell).unwrap_or(cell);
            match self.labels.get(position - 1).copied().unwrap_or(Label::Other) {
                Label::Pit(pit) => {
                    let place = counts.get_mut(pit - 1).filter(|place| place.is_none());
                    let count = if cell.is_empty() { 0 } else { entry::count_at(position, cell)? };
                    *place.ok_or(PasteError::PitOutOfPlace { position, pit })? = Some(count);
                    first_blank = first_blank.or(cell.is_empty().then_some(position));
                }
                Label::Stones | Label::Total if !cell.is_empty() => total = Some(cell),
                Label::Numbering if is_count(cell) => total = Some(cell),
                // A count under an unknown name may be a pit. Unnamed and first, it numbers the line.
                Label::Other if is_count(cell) && (position, name) != (1, "") => {
                    return Err(PasteError::bad_entry(position, name, CountError::NotANumber));
                }
                _ => {}
            }
        }
        let row = Row::new(counts.into_iter().flatten(), Order::StoreFirst)?;
        match (total, first_blank) {
            // A total that agrees shows the blank cells to be empty pits.
            (Some(total), _) => entry::check_total(row, total),
            (None, Some(position)) => Err(PasteError::BlankCell { position, likely: row }),
            (None, None) => Ok(row),
        }
    }
}
