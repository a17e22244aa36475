//! The terms of A002491 that a plot compares with k²/π.

use std::iter;

use serde::{Deserialize, Serialize};
use tchoukaillon::{ErrorScale, Growth, Index, Pit, Sequence, Spacing};

use crate::job::{Job, LIGHT_STEPS};
use crate::range::Range;

/// A range is thinned to about two seconds' work, but no further than a plot can bear.
const MOST_STEPS: u64 = 200_000_000;
const FEWEST_POINTS: u64 = 100;
const MOST_POINTS: u64 = 20_000;

/// A plot is painted again for each slice, so its slices are long.
const SLICE_STEPS: u64 = 15_000_000;

/// So many points are enough to tell what the average one costs.
const COSTED_POINTS: usize = 32;

/// Some values of k, evenly spread along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub range: Range,
    pub spacing: Spacing,
    most: u64,
}

impl Sample {
    /// From 1 to 10^9, with as many points in each power of ten as it has room for.
    pub const WIDE: Self = Self {
        range: Range { from: 1, to: 1_000_000_000 },
        spacing: Spacing::Logarithmic,
        most: 900,
    };

    /// Every k of a range, or as many as are quickly found.
    pub fn of(range: Range) -> Self {
        let most = (MOST_STEPS / cost(range.to)).clamp(FEWEST_POINTS, MOST_POINTS);
        Self { range, spacing: Spacing::Linear, most }
    }

    pub fn is_whole(self) -> bool {
        self.range.count() <= self.most
    }

    fn steps(self) -> u64 {
        let costs = self.pits(COSTED_POINTS).into_iter().map(|pit| cost(pit.get()));
        costs.sum::<u64>() * self.most.min(self.range.count()) / COSTED_POINTS as u64
    }

    fn pits(self, most: usize) -> Vec<Pit> {
        let ends = Pit::new(self.range.from).zip(Pit::new(self.range.to));
        ends.map(|(first, last)| self.spacing.sample(first..=last, most)).unwrap_or_default()
    }

    pub fn file_stem(self) -> String {
        let Range { from, to } = self.range;
        format!("A002491-error-{from}-{to}{}", if self.is_whole() { "" } else { "-sample" })
    }
}

impl Job for Sample {
    /// Each slice spans the range, so they cost alike, and a plot fills in evenly.
    type Output = Vec<Growth>;

    fn is_light(&self) -> bool {
        self.steps() <= LIGHT_STEPS
    }

    fn slices(&self) -> u64 {
        self.steps() / SLICE_STEPS + 1
    }

    fn run(&self, slice: u64) -> Vec<Growth> {
        let pits = self.pits(self.most as usize).into_iter();
        pits.skip(slice as usize).step_by(self.slices() as usize).filter_map(Growth::at).collect()
    }
}

fn cost(k: u64) -> u64 {
    Sequence::A002491.cost(Index(k))
}

/// The points of an error plot, with their running extremes.
pub fn csv(points: &[Growth], scale: ErrorScale) -> String {
    let divisor = match scale {
        ErrorScale::Linear => "k",
        ErrorScale::FourThirds => "k^(4/3)",
    };
    let header = format!("k,a(k),(a(k) - k^2/pi) / {divisor},least so far,greatest so far\r\n");
    let extremes = Growth::running_extremes(points.iter().copied(), scale);
    let lines = points.iter().zip(extremes).map(|(point, extremes)| {
        let (stones, error) = (point.board.stones(), point.scaled_error(scale));
        let (least, greatest) = extremes.into_inner();
        format!("{},{stones},{error:.9},{least:.9},{greatest:.9}\r\n", point.pit)
    });
    iter::once(header).chain(lines).collect()
}
