//! Rows and terms as text to take away, and what that costs.

use std::iter;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Index, Order, Sequence, Shape, Term};

use crate::gaps::is_searched;
use crate::job::{Job, LIGHT_STEPS, stride};
use crate::range::{MAX_LEN, Range, Source, USUAL_LEN, longest_within};

/// What writing one item costs beside finding it, in divisions.
const WRITING_STEPS: u64 = 20;

/// A table has a column for each of Kalah's pits, however small its boards.
const FEWEST_COLUMNS: u64 = 6;

/// The OEIS takes no b-file with a longer line.
pub const B_FILE_LINE: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The OEIS's own: `index value` lines, with no header.
    BFile,
    /// RFC 4180, with a header.
    Csv,
    /// Rows as cells between tabs, and terms as a list between commas.
    Clipboard,
}

/// The winning boards, one to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub order: Order,
    /// Keeps only this many of the nearest pits. `None` is whole rows.
    pub nearest: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Rows(Table, Range, Format),
    Terms(Sequence, Range, Format),
}

impl Export {
    pub fn format(self) -> Format {
        let (Self::Rows(.., format) | Self::Terms(.., format)) = self;
        format
    }

    pub fn range(self) -> Range {
        let (Self::Rows(_, range, _) | Self::Terms(_, range, _)) = self;
        range
    }

    pub fn source(&self) -> &dyn Source {
        match self {
            Self::Rows(table, ..) => table,
            Self::Terms(sequence, ..) => sequence,
        }
    }

    pub fn file_name(self) -> String {
        let Range { from, to } = self.range();
        match self {
            Self::Terms(sequence, _, Format::BFile) => format!("{sequence}.txt").replace('A', "b"),
            Self::Terms(sequence, ..) => format!("{sequence}-{from}-{to}.csv"),
            Self::Rows(Table { nearest: Some(pits), .. }, ..) => {
                format!("tchoukaillon-{from}-{to}-nearest-{pits}.csv")
            }
            Self::Rows(..) => format!("tchoukaillon-{from}-{to}.csv"),
        }
    }

    /// The text of one part of the range. The parts, joined in order, are the whole.
    fn write(self, part: Range) -> String {
        let is_first = part.from == self.range().from;
        match self {
            Self::Rows(table, range, format) => {
                let columns = table.columns(Board::new(range.to));
                let header = (is_first && format == Format::Csv).then(|| {
                    let pits = (1..=columns).map(|pit| format!("pit {pit}")).collect();
                    format.line("stones", table.order.arrange(pits))
                });
                let row = |stones: u64| {
                    let counts = Board::new(stones).counts().chain(iter::repeat(0));
                    format
                        .line(stones, table.order.arrange(counts.take(columns as usize).collect()))
                };
                header.into_iter().chain((part.from..=part.to).map(row)).collect()
            }
            Self::Terms(sequence, _, format) => {
                let terms = sequence.terms(Index(part.from)).take(part.count() as usize);
                format.write_terms(sequence, terms, is_first)
            }
        }
    }
}

impl Job for Export {
    type Output = String;

    fn is_light(&self) -> bool {
        self.source().steps(self.range()) <= LIGHT_STEPS
    }

    fn slices(&self) -> u64 {
        self.range().count().div_ceil(stride(self.source(), self.range()))
    }

    fn run(&self, slice: u64) -> String {
        self.write(self.range().chunk(slice, stride(self.source(), self.range())))
    }
}

impl Format {
    pub fn media_type(self) -> &'static str {
        if self == Self::Csv { "text/csv" } else { "text/plain" }
    }

    /// Some terms as the start of a text, or as a later part of one.
    pub fn write_terms(
        self,
        sequence: Sequence,
        terms: impl Iterator<Item = Term>,
        is_first: bool,
    ) -> String {
        if self == Self::Clipboard {
            let comma = if is_first { "" } else { ", " };
            return format!("{comma}{}", terms.map(|term| term.value).format(", "));
        }
        let header = (is_first && self == Self::Csv).then(|| self.line("index", [sequence]));
        header.into_iter().chain(terms.map(|term| self.line(term.index, [term.value]))).collect()
    }

    fn line(
        self,
        label: impl std::fmt::Display,
        cells: impl IntoIterator<Item: std::fmt::Display>,
    ) -> String {
        let (between, end) = match self {
            Self::BFile => (" ", "\n"),
            Self::Csv => (",", "\r\n"),
            Self::Clipboard => ("\t", "\n"),
        };
        format!("{label}{between}{}{end}", cells.into_iter().format(between))
    }
}

impl Table {
    /// How many pit columns the rows up to this one need.
    pub fn columns(self, last: Board) -> u64 {
        let pits = match self.nearest {
            Some(nearest) => last.counts().take(nearest as usize).count() as u64,
            None => last.pit_count(),
        };
        pits.max(FEWEST_COLUMNS)
    }

    fn columns_at_most(self, stones: u64) -> u64 {
        pits_at_most(stones).min(self.nearest.unwrap_or(u64::MAX)).max(FEWEST_COLUMNS)
    }
}

impl Source for Table {
    fn whole(&self) -> Range {
        Range { from: 0, to: u64::MAX }
    }

    fn steps_at(&self, index: u64) -> u64 {
        self.columns_at_most(index) * WRITING_STEPS
    }

    fn bytes(&self, range: Range) -> u64 {
        // Every row is padded with zeros to the length of the last.
        let columns = self.columns_at_most(range.to);
        range.sum(|stones| {
            let pits = self.columns_at_most(stones);
            line_bytes(stones, count_digits(pits) + 2 * columns - pits)
        })
    }

    /// Rows are exported whole, so a range that fits only when cut short would be refused next.
    fn instead_of(&self, range: Range) -> Option<Range> {
        longest_within(&Self { nearest: None, ..*self }, range).or(longest_within(self, range))
    }
}

impl Source for Sequence {
    fn whole(&self) -> Range {
        // How many terms a search will find is not known beforehand.
        let to = if is_searched(*self) { MAX_LEN } else { self.indices().end().0 };
        Range { from: self.indices().start().0, to }
    }

    fn usual_from(&self, from: u64) -> Range {
        Range { from, to: self.indices().end().0.max(from) }.part(0, USUAL_LEN)
    }

    fn steps_at(&self, index: u64) -> u64 {
        // A search has its own estimate, and is no part of writing its finds.
        WRITING_STEPS + if is_searched(*self) { 0 } else { self.cost(Index(index)) }
    }

    fn bytes(&self, range: Range) -> u64 {
        range.sum(|index| match self.shape() {
            Shape::Joined => line_bytes(index, count_digits(pits_at_most(index))),
            _ => line_bytes(index, digits(u64::MAX)),
        })
    }
}

/// Whether a b-file of this range has a line of more than [`B_FILE_LINE`] characters.
pub fn has_long_line(sequence: Sequence, range: Range) -> bool {
    let is_long = |stones: u64, value_digits: u64| digits(stones) + 1 + value_digits > B_FILE_LINE;
    let may_be = |&stones: &u64| is_long(stones, count_digits(pits_at_most(stones)));
    let is = |stones: u64| is_long(stones, Board::new(stones).counts().map(digits).sum());
    sequence.shape() == Shape::Joined && (range.from..=range.to).rev().take_while(may_be).any(is)
}

fn line_bytes(index: u64, value: u64) -> u64 {
    digits(index) + value + ",\r\n".len() as u64
}

fn digits(number: u64) -> u64 {
    number.checked_ilog10().map_or(1, |log| u64::from(log) + 1)
}

/// The most digits in all the counts of a board of this many pits.
fn count_digits(pits: u64) -> u64 {
    // Pit i holds at most i stones, and i has a digit for each power of ten up to it.
    (0..digits(pits) as u32).map(|power| pits + 1 - 10_u64.pow(power)).sum()
}

/// A board of n stones has about √(πn) pits, and 16/9 is a little over √π.
fn pits_at_most(stones: u64) -> u64 {
    (stones.isqrt() + 1) * 16 / 9 + 1
}
