//! The part of Knuth's array that is in sight.

use itertools::iproduct;
use serde::{Deserialize, Serialize};
use tchoukaillon::Place;

use crate::job::{Job, LIGHT_STEPS};
use crate::range::Range;

/// A rectangle of the array. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub rows: Range,
    pub columns: Range,
}

impl Block {
    /// Where a place comes among the block's numbers, if it is in the block.
    pub fn position(self, Place { row, column }: Place) -> Option<usize> {
        let Self { rows, columns } = self;
        (rows.contains(row) && columns.contains(column))
            .then(|| ((row - rows.from) * columns.count() + column - columns.from) as usize)
    }
}

impl Job for Block {
    /// Its numbers, row by row.
    type Output = Vec<u64>;

    fn is_light(&self) -> bool {
        let dearest = Place { row: self.rows.to, column: self.columns.to };
        dearest.cost() * self.rows.count() * self.columns.count() <= LIGHT_STEPS
    }

    fn run(&self, _: u64) -> Vec<u64> {
        let Self { rows, columns } = self;
        let places = iproduct!(rows.from..=rows.to, columns.from..=columns.to);
        places.map_while(|(row, column)| Place { row, column }.number()).collect()
    }
}
