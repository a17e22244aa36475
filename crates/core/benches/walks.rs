//! Native timings of the walks and the search for small gaps, each beside the slow method.

#[allow(dead_code, clippy::unwrap_used, reason = "it is the tests' own")]
#[path = "../tests/suite/common.rs"]
mod common;

use divan::{bench, black_box};
use tchoukaillon::{Board, GapSearch, Place};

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

/// A thousand values of k from a million.
fn gap_range() -> std::ops::RangeInclusive<u64> {
    black_box(1_000_000..=1_000_999)
}

#[bench]
fn gaps_by_search() -> usize {
    GapSearch::new(gap_range()).map_or(0, |search| search.finds().count())
}

#[bench(sample_count = 10)]
fn gaps_by_walking_every_term() -> usize {
    let (first, last) = gap_range().into_inner();
    let boards = (first - 1..=last).filter_map(|k| Board::smallest_using(common::pit(k)));
    let terms: Vec<u64> = boards.map(Board::stones).collect();
    terms.windows(2).filter(|pair| pair[1] - pair[0] <= 4).count()
}

#[bench(args = [12, 18])]
fn place_run_by_run(exponent: u32) -> Option<Place> {
    Place::of(black_box(10_u64.pow(exponent)))
}

#[bench(args = [12], sample_count = 5)]
fn place_step_by_step(exponent: u32) -> (u64, u64) {
    common::slow_place(black_box(10_u64.pow(exponent)))
}
