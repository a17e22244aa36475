//! The product 1/2 × 3/4 × 5/6 × …, which the ramps of a large board follow, and its circle.

use std::{fmt, iter};

/// A fraction, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub parts: u64,
    pub of: u64,
}

impl Share {
    pub fn one_in(of: u64) -> Self {
        Self { parts: 1, of }
    }

    pub fn all_but_one_in(of: u64) -> Self {
        Self { parts: of - 1, of }
    }

    pub fn value(self) -> f64 {
        self.parts as f64 / self.of as f64
    }

    /// In lowest terms.
    pub fn times(self, other: Self) -> Self {
        let (parts, of) = (self.parts * other.parts, self.of * other.of);
        let common = (1..=parts).rfind(|by| parts % by == 0 && of % by == 0).unwrap_or(1);
        Self { parts: parts / common, of: of / common }
    }

    /// This share of a count, to the nearest whole number.
    pub fn taken_from(self, count: u64) -> u64 {
        (count * self.parts + self.of / 2) / self.of
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.of {
            1 => write!(f, "{}", self.parts),
            of => write!(f, "{}/{of}", self.parts),
        }
    }
}

/// What each of the first ramps leaves, of the pits that were left to it.
pub fn factors(ramps: u64) -> impl Iterator<Item = Share> {
    (1..=ramps).map(|ramp| Share::all_but_one_in(2 * ramp))
}

/// *P*: the share of the board that the first *M* ramps leave.
pub fn product(ramps: u64) -> f64 {
    factors(ramps).map(Share::value).product()
}

/// 1 / (*M* *P*²), which falls towards π.
pub fn estimate(ramps: u64) -> f64 {
    1.0 / (ramps as f64 * product(ramps).powi(2))
}

/// The share of the board that lies from the top of each ramp to the store: 1, 1/2, 3/8, …
/// These are exact, so they are for the first few only.
pub fn lengths(ramps: u64) -> Vec<Share> {
    (0..ramps).map(|before| factors(before).fold(Share::one_in(1), Share::times)).collect()
}

/// A rectangle in a square of side 1, measured from the corner where the colouring starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// A square whose sides are cut as 1, 1/2, 3/8, …, with its first diagonals coloured.
///
/// Every diagonal has the area of the corner tile, and a side is 2*MP* times that tile's. So
/// the coloured share is a quarter of [`estimate`]. The picture is Wästlund's (2005).
#[derive(Clone, Debug, PartialEq)]
pub struct Quilt {
    /// Where a side is cut, from 0 to 1.
    pub cuts: Vec<f64>,
    /// In sides of the corner tile.
    pub side: f64,
}

impl Quilt {
    pub fn of(ramps: u64) -> Self {
        let ends = (0..ramps).map(product).scan(0.0, |end, length| {
            *end += length;
            Some(*end)
        });
        let ends: Vec<f64> = iter::once(0.0).chain(ends).collect();
        let side = ends[ramps as usize];
        Self { cuts: ends.iter().map(|end| end / side).collect(), side }
    }

    /// The coloured tiles, a diagonal at a time from the corner.
    pub fn diagonals(&self) -> Vec<Vec<Tile>> {
        let span = |index: usize| (self.cuts[index], self.cuts[index + 1] - self.cuts[index]);
        let tile = |column, row| {
            let ((x, width), (y, height)) = (span(column), span(row));
            Tile { x, y, width, height }
        };
        let diagonal = |sum: usize| (0..=sum).map(|column| tile(column, sum - column)).collect();
        (0..self.cuts.len() - 1).map(diagonal).collect()
    }

    pub fn coloured_share(&self) -> f64 {
        self.diagonals().iter().flatten().map(|tile| tile.width * tile.height).sum()
    }
}
