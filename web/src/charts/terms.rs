use tchoukaillon::{Sequence, Term, Value};
use tchoukaillon_app::axis::Scale;
use tchoukaillon_jobs::range::Range;

use super::chart::{Chart, Mark, Readout};
use crate::i18n::{Text, grouped};

/// Term against index, for as much of the range as has arrived.
pub fn terms(text: Text, sequence: Sequence, range: Range, listed: &[Term]) -> Chart {
    let number =
        |term: &Term| if let Value::Number(number) = term.value { Some(number) } else { None };
    let values: Vec<u64> = listed.iter().filter_map(number).collect();
    let (least, most) =
        (values.iter().min().map_or(0, |&v| v), values.iter().max().map_or(0, |&v| v));
    let (x, y) = (Scale::cells(range.from, range.to), Scale::points(least, most));
    let dots = (range.from..=range.to)
        .zip(&values)
        .map(|(index, &value)| Mark::Dot(x.at(index, 0.0), y.at(value, 0.0)));
    Chart {
        title: text.plot_title(sequence.to_string(), grouped(range.from), grouped(range.to)),
        summary: text.plot_summary(grouped(least), grouped(most)),
        file_name: format!("{sequence}.png"),
        x: x.axis(&text.index_axis()),
        y: y.axis(&text.term_axis()),
        marks: dots.collect(),
        cells: (range.count() as usize, 1),
        column_at: None,
        tints: None,
        read: Box::new(move |column, _| {
            let (value, index) = (*values.get(column)?, range.from + column as u64);
            Some(Readout {
                x: x.at(index, 0.0),
                y: y.at(value, 0.0),
                text: format!("a({}) = {}", grouped(index), grouped(value)),
            })
        }),
    }
}
