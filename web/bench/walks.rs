//! Each walk and the slow method that it replaces, as WebAssembly for `scripts/bench`.
//!
//! The slow methods are plain loops, so that building for size does not handicap them.

use tchoukaillon::{Board, Pit};
use wasm_bindgen::prelude::wasm_bindgen;

/// How many pits the board uses.
#[wasm_bindgen]
pub fn board_run_by_run(stones: u64) -> u64 {
    Board::new(stones).pit_count()
}

#[wasm_bindgen]
pub fn board_pit_by_pit(mut stones: u64) -> u64 {
    let mut pits = 0;
    while stones > 0 {
        pits += 1;
        stones -= stones % (pits + 1);
    }
    pits
}

/// A002491.
#[wasm_bindgen]
pub fn threshold_run_by_run(pit: u64) -> u64 {
    Pit::new(pit).and_then(Board::smallest_using).map_or(0, Board::stones)
}

#[wasm_bindgen]
pub fn threshold_rounding_up(pit: u64) -> u64 {
    let (mut stones, mut factor) = (pit, pit);
    while factor > 2 {
        factor -= 1;
        stones = ((stones - 1) / factor + 1) * factor;
    }
    stones
}
