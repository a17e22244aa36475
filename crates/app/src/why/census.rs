use itertools::Itertools;
use tchoukaillon::{Order, Row};

/// All the ways in which a few stones can lie in a few pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub stones: u64,
    pub pits: u64,
}

impl Census {
    /// How many rows there are: the ways to stand `pits − 1` dividers among the stones.
    pub fn ways(self) -> u64 {
        (1..self.pits).fold(1, |ways, divider| ways * (self.stones + divider) / divider)
    }

    /// From all the stones in the farthest pit, to all in the nearest.
    pub fn rows(self) -> Vec<Row> {
        let homes = (0..self.pits).combinations_with_replacement(self.stones as usize);
        let row = |homes: Vec<u64>| {
            let count = |pit| homes.iter().filter(|&&home| home == pit).count() as u64;
            Row::new((0..self.pits).map(count), Order::FarFirst).ok()
        };
        homes.filter_map(row).collect()
    }
}
