//! Scales and their ticks. Labels come from integers, so they are exact.

use std::iter;

use crate::text::grouped;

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

/// A round number of a million or more as a power of ten; any other in full.
pub fn compact(number: u64) -> String {
    let digits = number.to_string();
    let significant = digits.trim_end_matches('0');
    if digits.len() < 7 || significant.len() > 3 {
        return grouped(number);
    }
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let exponent: String = (digits.len() - 1).to_string().chars().filter_map(raised).collect();
    match significant.split_at(1) {
        ("1", "") => format!("10{exponent}"),
        (first, "") => format!("{first}×10{exponent}"),
        (first, rest) => format!("{first}.{rest}×10{exponent}"),
    }
}

/// A small number to a fixed number of places, without the weight of float formatting.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let scaled = (value.abs() * unit as f64 + 0.5) as u64;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    format!("{sign}{}.{:0places$}", scaled / unit, scaled % unit, places = places as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_short_and_exact() {
        assert_eq!(
            [0, 250_000, 1_000_000, 1_500_000_000, 1_234_000].map(compact),
            ["0", "250,000", "10⁶", "1.5×10⁹", "1,234,000"]
        );
        assert_eq!(
            [decimal(-0.120_55, 3), decimal(2.999_96, 4), decimal(-0.001, 1)],
            ["−0.121", "3.0000", "0.0"]
        );
    }

    #[test]
    fn a_far_range_is_labelled_from_a_round_number() {
        let axis = Scale::cells(u64::MAX - 9, u64::MAX).axis("n");
        assert_eq!(axis.label, "n − 18,446,744,073,709,551,600");
        assert_eq!(
            axis.ticks.iter().map(|(_, label)| label).collect::<Vec<_>>(),
            ["6", "8", "10", "12", "14"]
        );
    }
}
