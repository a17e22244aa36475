//! Rows and terms as text to take away.

use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Index, Order, Sequence};

use crate::range::{Range, Source};
use crate::table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The OEIS's own: `index value` lines, with no header.
    BFile,
    /// RFC 4180, with a header.
    Csv,
    /// For the clipboard: rows as cells between tabs, terms as a list between commas.
    Pasted,
}

impl Format {
    pub fn file_name(self, source: Source, range: Range) -> String {
        let Range { from, to } = range;
        match (self, source) {
            (Self::BFile, Source::Terms(sequence)) => {
                format!("{sequence}.txt").replacen('A', "b", 1)
            }
            (_, Source::Terms(sequence)) => format!("{sequence}-{from}-{to}.csv"),
            (_, Source::Rows(_)) => format!("tchoukaillon-{from}-{to}.csv"),
        }
    }

    fn line(self, cells: &[String]) -> String {
        let (between, end) = match self {
            Self::BFile => (" ", "\n"),
            Self::Csv => (",", "\r\n"),
            Self::Pasted => ("\t", "\n"),
        };
        cells.join(between) + end
    }
}

type Writer = Box<dyn FnMut(Range) -> String>;

/// Writes a range, given its parts in order.
pub(super) fn writer(source: Source, range: Range, format: Format) -> Writer {
    match source {
        Source::Rows(order) => rows(order, range, format),
        Source::Terms(sequence) => terms(sequence, range, format),
    }
}

fn rows(order: Order, range: Range, format: Format) -> Writer {
    let columns = table::columns(Board::new(range.to));
    let line = move |label: String, cells: Vec<String>| {
        format.line(&[vec![label], order.arrange(cells)].concat())
    };
    Box::new(move |part| {
        let mut text = String::new();
        if format == Format::Csv && part.from == range.from {
            text = line("stones".into(), (1..=columns).map(|pit| format!("pit {pit}")).collect());
        }
        for stones in part.from..=part.to {
            let cells = table::cells(Board::new(stones), columns).map(|count| count.to_string());
            text += &line(stones.to_string(), cells.collect());
        }
        text
    })
}

fn terms(sequence: Sequence, range: Range, format: Format) -> Writer {
    let mut terms = sequence.terms(Index(range.from));
    Box::new(move |part| {
        let mut text = String::new();
        if format == Format::Csv && part.from == range.from {
            text = format.line(&["index".into(), sequence.to_string()]);
        }
        for term in terms.by_ref().take(part.count() as usize) {
            text += &match format {
                Format::Pasted if term.index.0 == range.from => term.value.to_string(),
                Format::Pasted => format!(", {}", term.value),
                Format::BFile | Format::Csv => {
                    format.line(&[term.index.to_string(), term.value.to_string()])
                }
            };
        }
        text
    })
}
