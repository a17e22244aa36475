//! Scales and their ticks. Labels of whole numbers come from integers, so they are exact.

use std::iter;

use tchoukaillon_wording::{compact, decimal, grouped};

const MOST_TICKS: u64 = 8;

/// From here on, a narrow range is labelled as a distance from a round number.
const OFFSET_FROM: u64 = 10_u64.pow(10);

pub struct Axis {
    pub label: String,
    /// Each at a share of the axis.
    pub ticks: Vec<(f32, String)>,
}

/// Places the whole numbers `low..=high` along an axis.
#[derive(Clone, Copy)]
pub struct Scale {
    low: u64,
    high: u64,
    /// Room beyond each end, in the numbers' own units.
    margin: f64,
    flipped: bool,
}

impl Scale {
    /// Each number has a cell of its own.
    pub fn cells(low: u64, high: u64) -> Self {
        Self { low, high, margin: 0.5, flipped: false }
    }

    /// Points, with a little room at either end.
    pub fn points(low: u64, high: u64) -> Self {
        Self { margin: ((high - low) as f64 * 0.04).max(0.3), ..Self::cells(low, high) }
    }

    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    /// Where a number lies, moved by `shift` units. It may lie beyond the axis.
    pub fn at(self, value: u64, shift: f64) -> f32 {
        let distance = value.abs_diff(self.low) as f64 * if value < self.low { -1.0 } else { 1.0 };
        let share =
            (distance + shift + self.margin) / ((self.high - self.low) as f64 + 2.0 * self.margin);
        (if self.flipped { 1.0 - share } else { share }) as f32
    }

    pub fn axis(self, label: &str) -> Axis {
        let span = self.high - self.low;
        let powers = || iter::successors(Some(1_u64), |power| power.checked_mul(10));
        let mut steps =
            powers().flat_map(|power| [1, 2, 5].map(|times| power.saturating_mul(times)));
        let step = steps.find(|step| span / step < MOST_TICKS).unwrap_or(1);
        let unit = powers()
            .find(|&power| power > span)
            .filter(|_| self.low >= OFFSET_FROM && span < self.low / 100);
        let offset = unit.map_or(0, |unit| self.low - self.low % unit);
        let values = iter::successors(self.low.checked_next_multiple_of(step), |value| {
            value.checked_add(step)
        });
        let ticks = values
            .take_while(|&value| value <= self.high)
            .map(|value| (self.at(value, 0.0), compact(value - offset)));
        let label =
            if offset == 0 { label.to_owned() } else { format!("{label} − {}", grouped(offset)) };
        Axis { label, ticks: ticks.collect() }
    }
}

/// Places real numbers along an axis, with room for a label beyond the least and the greatest.
#[derive(Clone, Copy)]
pub struct RealScale {
    low: f64,
    high: f64,
    /// The distance between ticks.
    step: f64,
}

impl RealScale {
    pub fn new(least: f64, most: f64) -> Self {
        let margin = if most > least { (most - least) * 0.14 } else { 0.5 };
        let (low, high) = (least - margin, most + margin);
        let closest = (high - low) / MOST_TICKS as f64;
        let power = 10_f64.powf(closest.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|times| times * power);
        Self {
            low,
            high,
            step: steps.into_iter().find(|&step| step >= closest).unwrap_or(10.0 * power),
        }
    }

    pub fn at(self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)) as f32
    }

    /// How many decimal places tell its ticks apart.
    pub fn places(self) -> usize {
        (-self.step.log10() - 0.01).ceil() as usize
    }

    pub fn axis(self, label: &str) -> Axis {
        let steps = (self.low / self.step).ceil() as i64..=(self.high / self.step).floor() as i64;
        let values = steps.map(|steps| steps as f64 * self.step);
        let ticks = values.map(|value| (self.at(value), decimal(value, self.places())));
        Axis { label: label.into(), ticks: ticks.collect() }
    }
}
