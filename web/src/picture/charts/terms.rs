use tchoukaillon::Sequence;
use tchoukaillon_state::range::Range;
use tchoukaillon_state::work::Listed;

use crate::picture::axis::Scale;
use crate::picture::chart::{Chart, Mark, Reading};
use crate::text::{Text, grouped};

/// Term against index, for as much of the range as has arrived.
pub fn terms(text: Text, sequence: Sequence, range: Range, listed: &[Listed]) -> Chart {
    let values: Vec<u64> = listed.iter().filter_map(|term| term.number).collect();
    let (least, most) =
        (values.iter().min().map_or(0, |&v| v), values.iter().max().map_or(0, |&v| v));
    let (x, y) = (Scale::cells(range.from, range.to), Scale::points(least, most));
    let dots = (range.from..=range.to)
        .zip(&values)
        .map(|(index, &value)| Mark::Dot(x.at(index, 0.0), y.at(value, 0.0)));
    Chart {
        title: text.plot_title(&sequence.to_string(), range.from, range.to),
        summary: text.plot_summary(least, most),
        file_name: format!("{sequence}.png"),
        x: x.axis(text.index_axis()),
        y: y.axis(text.term_axis()),
        marks: dots.collect(),
        cells: (range.count() as usize, 1),
        column_at: None,
        read: Box::new(move |column, _| {
            let (value, index) = (*values.get(column)?, range.from + column as u64);
            Some(Reading {
                x: x.at(index, 0.0),
                y: y.at(value, 0.0),
                text: format!("a({}) = {}", grouped(index), grouped(value)),
            })
        }),
    }
}
