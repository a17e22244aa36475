//! Native timings of the two walks, each beside the slow method.

#[path = "../tests/common/mod.rs"]
mod common;

use divan::{bench, black_box};
use tchoukaillon::Board;

fn main() {
    divan::main();
}

#[bench(args = [12, 15, 16, 17, 18, 19])]
fn board_run_by_run(exponent: u32) -> u64 {
    Board::new(black_box(10_u64.pow(exponent))).pit_count()
}

#[bench(args = [12, 15], sample_count = 5)]
fn board_pit_by_pit(exponent: u32) -> usize {
    Board::new(black_box(10_u64.pow(exponent))).counts().count()
}

#[bench(args = [7, 8, 9])]
fn threshold_run_by_run(exponent: u32) -> Option<Board> {
    Board::smallest_using(common::pit(black_box(10_u64.pow(exponent))))
}

#[bench(args = [7, 8], sample_count = 5)]
fn threshold_rounding_up(exponent: u32) -> u64 {
    common::slow_threshold(black_box(10_u64.pow(exponent)))
}
