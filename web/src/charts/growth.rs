//! How A002491 closes in on k²/π.

use std::f64::consts::PI;
use std::rc::Rc;

use tchoukaillon::{ErrorScale, Growth, Spacing};
use tchoukaillon_app::axis::{Axis, RealScale, Scale};
use tchoukaillon_jobs::growth::Sample;
use tchoukaillon_jobs::range::Range;

use super::chart::{Chart, LabelPlace, Mark, Readout};
use crate::i18n::{Text, compact, decimal, grouped};

/// The ratio starts at 1, and overshoots π a little.
const RATIOS: (f64, f64) = (1.0, 3.4);

pub fn growth_ratio(text: Text, points: &[Growth]) -> Chart {
    let y = RealScale::new(RATIOS.0, RATIOS.1);
    let mut chart = chart(text, Sample::WIDE, points, ("k² / a(k)", 10), y, Growth::ratio);
    chart.marks.insert(0, Mark::Rule(y.at(PI), "π"));
    Chart {
        title: text.ratio_title(),
        summary: text.join([chart.summary.clone(), text.ratio_summary()]),
        file_name: "A002491-ratio.png".into(),
        ..chart
    }
}

pub fn growth_error(text: Text, sample: Sample, points: &[Growth], scale: ErrorScale) -> Chart {
    let (formula, standing) = match scale {
        ErrorScale::Linear => ("(a(k) − k²/π) / k", text.band_observed()),
        ErrorScale::FourThirds => ("(a(k) − k²/π) / k^(4/3)", text.band_proved()),
    };
    let extremes = Growth::running_extremes(points.iter().copied(), scale);
    let (lows, highs): (Vec<f64>, Vec<f64>) = extremes.map(|both| both.into_inner()).unzip();
    let (least, most) = (*lows.last().unwrap_or(&0.0), *highs.last().unwrap_or(&0.0));
    let y = RealScale::new(least, most);
    let places = y.places() + 2;
    let error = move |point: Growth| point.scaled_error(scale);
    let mut chart = chart(text, sample, points, (formula, places.max(6)), y, error);
    let line = |values: &[f64]| {
        let corner = |(point, &value): (&Growth, _)| (along(sample, point.pit.get()), y.at(value));
        points.iter().zip(values).map(corner).collect()
    };
    chart.marks.push(Mark::Steps(line(&highs), text.greatest_so_far(), LabelPlace::Above));
    chart.marks.push(Mark::Steps(line(&lows), text.least_so_far(), LabelPlace::Below));
    let band = text.error_summary(decimal(least, places), decimal(most, places));
    Chart {
        title: text.error_title(grouped(sample.range.from), grouped(sample.range.to)),
        summary: text.join([chart.summary.clone(), band, standing]),
        file_name: format!("{}.png", sample.file_stem()),
        ..chart
    }
}

fn along(Sample { range: Range { from, to }, spacing, .. }: Sample, k: u64) -> f32 {
    match spacing {
        Spacing::Linear => Scale::cells(from, to).at(k, 0.0),
        Spacing::Logarithmic => {
            (0.01 + 0.96 * (k as f64 / from as f64).log(to as f64 / from as f64)) as f32
        }
    }
}

fn k_axis(text: Text, sample: Sample) -> Axis {
    let Range { from, to } = sample.range;
    let powers = (from.ilog10()..=to.ilog10()).map(|exponent| 10_u64.pow(exponent));
    match sample.spacing {
        Spacing::Linear => Scale::cells(from, to).axis("k"),
        Spacing::Logarithmic => Axis {
            label: text.log_axis(),
            ticks: powers.map(|k| (along(sample, k), compact(k))).collect(),
        },
    }
}

/// A dot for each point, and a summary that says whether they are a sample. It has no name yet.
fn chart(
    text: Text,
    sample: Sample,
    points: &[Growth],
    (formula, places): (&'static str, usize),
    y: RealScale,
    value: impl Fn(Growth) -> f64 + 'static,
) -> Chart {
    let x = move |point: &Growth| along(sample, point.pit.get());
    let (read, searched): (Rc<[Growth]>, Vec<f32>) =
        (points.into(), points.iter().map(x).collect());
    let Range { from, to } = sample.range;
    Chart {
        title: String::new(),
        file_name: String::new(),
        summary: match sample.is_whole() {
            true => text.every_k(grouped(from), grouped(to)),
            false => text.sample_of_k(grouped(points.len() as u64), grouped(from), grouped(to)),
        },
        tints: None,
        x: k_axis(text, sample),
        y: y.axis(formula),
        marks: points.iter().map(|point| Mark::Dot(x(point), y.at(value(*point)))).collect(),
        cells: (points.len(), 1),
        column_at: Some(Box::new(move |x| {
            // The nearest point is the first whose midpoint with the next lies beyond.
            searched.windows(2).take_while(|pair| pair[0].midpoint(pair[1]) < x).count()
        })),
        read: Box::new(move |column, _| {
            let point = *read.get(column)?;
            let (k, term) = (grouped(point.pit.get()), grouped(point.board.stones()));
            let text = format!("a({k}) = {term}; {formula} ≈ {}", decimal(value(point), places));
            Some(Readout { x: x(&point), y: y.at(value(point)), text })
        }),
    }
}
