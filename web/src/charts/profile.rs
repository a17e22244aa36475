use tchoukaillon::{Board, Pit};
use tchoukaillon_app::axis::{Axis, Scale};
use tchoukaillon_jobs::profile::Viewport;
use tchoukaillon_stage::MOST_PITS;

use super::chart::{Chart, Mark, Readout};
use crate::i18n::{Pits, Stones, Text, grouped};

/// Up to this many pits are drawn as separate bars.
const BARS: u64 = 120;

/// The stretch of a board that was measured, and the extremes of each column.
pub type Measured = (Viewport, Vec<(u64, u64)>);

/// Stones against pit number, over `view`. Like the board, it has the store on the right.
pub fn profile(
    text: Text,
    (board, pits): (Board, u64),
    view: Viewport,
    measured: Option<Measured>,
) -> Chart {
    let (from, columns) = measured.unwrap_or((view, Vec::new()));
    // No pit holds more than its distance, so the scale holds still while moves are made.
    let (x, y) =
        (Scale::cells(view.first, view.last()).flipped(true), Scale::points(0, view.last()));
    let count = columns.len() as u64;
    let pits_of = move |column: u64| {
        (from.column_start(column, count), from.column_start(column + 1, count) - 1)
    };

    let inset = if view.len <= BARS { 0.4 } else { 0.5 };
    let blocks = |strength: f32, heights: fn((u64, u64)) -> (u64, u64)| {
        (0..).zip(&columns).map(move |(column, &extremes)| {
            let ((first, last), (low, high)) = (pits_of(column), heights(extremes));
            Mark::Block {
                x: (x.at(first, -inset), x.at(last, inset)),
                y: (y.at(low, 0.0), y.at(high, 0.0)),
                strength,
            }
        })
    };
    let band =
        (view.first <= MOST_PITS).then(|| Mark::Band(x.at(MOST_PITS, 0.5), text.drawn_part()));
    let marks = blocks(0.25, |(least, _)| (0, least))
        .chain(blocks(1.0, |extremes| extremes))
        .chain(band)
        .collect();
    Chart {
        title: text.whole_board_of(text.say(board), text.say(Pits(pits))),
        summary: text.profile_summary(grouped(view.first), grouped(view.last())),
        file_name: format!("tchoukaillon-{}-whole.png", board.stones()),
        x: x.axis(&text.pit_axis()),
        y: y.axis(&text.stones()),
        marks,
        cells: (columns.len(), 1),
        column_at: None,
        tints: None,
        read: Box::new(move |column, _| {
            let column = columns.len().checked_sub(column + 1)?;
            let (least, most) = *columns.get(column).filter(|_| from == view)?;
            let (first, last) = pits_of(column as u64);
            let text = match Pit::new(first).filter(|_| first == last) {
                Some(pit) => text.pit_holding(grouped(pit), text.say(Stones(most))),
                None => {
                    text.pits_holding(grouped(first), grouped(last), grouped(least), grouped(most))
                }
            };
            Some(Readout { x: x.at(first.midpoint(last), 0.0), y: y.at(most, 0.0), text })
        }),
    }
}

/// Bare axes, while it is not known how long the board is.
pub fn unmeasured(text: Text) -> Chart {
    let axis = |label: &str| Axis { label: label.into(), ticks: Vec::new() };
    Chart {
        title: text.whole_board(),
        summary: text.measuring(),
        file_name: String::new(),
        x: axis(&text.pit_axis()),
        y: axis(&text.stones()),
        marks: Vec::new(),
        cells: (0, 1),
        column_at: None,
        tints: None,
        read: Box::new(|_, _| None),
    }
}
