use tchoukaillon::{Board, Order, Pit, Sequence, Shape, Term};
use tchoukaillon_app::axis::Scale;
use tchoukaillon_app::solitaire::columns;

use super::chart::{Chart, Mark, Readout};
use crate::i18n::{Pits, Stones, Text, grouped};

/// Fewer rows show no pattern, and more would be thinner than a pixel.
const FEWEST_ROWS: u64 = 12;
const MOST_ROWS: u64 = 240;
const MOST_PITS: u64 = 100;

/// The boards that the terms spell out, one to a row, tinted by how large each term is.
pub fn heat_map(text: Text, sequence: Sequence, listed: &[Term]) -> Chart {
    let first = listed.first().map_or(0, |term| term.board.stones());
    let last = listed
        .last()
        .map_or(0, |term| term.board.stones())
        .clamp(first + FEWEST_ROWS - 1, first + MOST_ROWS - 1);
    let pits = columns(Board::new(last), MOST_PITS).len();
    let is_totals = sequence.shape() == Shape::Totals;
    let far_first = !is_totals && sequence.shape() != Shape::Flattened(Order::StoreFirst);
    // Each pit's term, and the most that it could be.
    let terms = move |stones: u64| {
        Pit::all().zip(Board::new(stones).counts()).scan(stones, move |beyond, (pit, count)| {
            let total = std::mem::replace(beyond, *beyond - count);
            Some(if is_totals { (pit, total, stones) } else { (pit, count, pit.get()) })
        })
    };
    let (x, y) =
        (Scale::cells(1, pits as u64).flipped(far_first), Scale::cells(first, last).flipped(true));
    let block = move |stones: u64, (pit, term, most): (Pit, u64, u64)| Mark::Block {
        x: (x.at(pit.get(), -0.5), x.at(pit.get(), 0.5)),
        y: (y.at(stones, -0.5), y.at(stones, 0.5)),
        strength: 0.06 + 0.94 * term as f32 / most as f32,
    };
    let row = |stones: u64| terms(stones).take(pits).map(move |term| block(stones, term));
    Chart {
        title: text.heat_title(sequence.to_string(), grouped(first), grouped(last)),
        summary: match is_totals {
            true => text.totals_summary(text.say(Pits(pits as u64))),
            false => text.heat_summary(text.say(Pits(pits as u64))),
        },
        file_name: format!("{sequence}.png"),
        x: x.axis(&text.pit_axis()),
        y: y.axis(&text.stones()),
        marks: (first..=last).flat_map(row).collect(),
        cells: (pits, (last - first + 1) as usize),
        column_at: None,
        tints: Some(match is_totals {
            true => [text.no_share(), text.whole_share()],
            false => [text.empty_pit(), text.full_pit()],
        }),
        read: Box::new(move |column, row| {
            let pit =
                Pit::new(if far_first { pits.checked_sub(column)? } else { column + 1 } as u64)?;
            let board = Some(Board::new(first + row as u64))
                .filter(|board| board.stones() <= last && column < pits)?;
            let term = terms(board.stones()).find(|&(other, ..)| other == pit);
            let stones = Stones(term.map_or(0, |(_, term, _)| term));
            let text = match is_totals {
                true => text.totals_reading(text.say(board), grouped(pit), text.say(stones)),
                false => text.heat_reading(text.say(board), grouped(pit), text.say(stones)),
            };
            Some(Readout { x: x.at(pit.get(), 0.0), y: y.at(board.stones(), 0.0), text })
        }),
    }
}
