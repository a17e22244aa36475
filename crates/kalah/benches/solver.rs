//! The time to prove a value and its best turn, and the positions that it takes.

#[allow(dead_code, clippy::unwrap_used, reason = "it is the tests' own")]
#[path = "../tests/suite/common.rs"]
mod common;

use common::{prove, solved_positions};
use divan::Bencher;
use tchoukaillon_kalah::{Analysis, Computer, Level, Position, Rules};

fn main() {
    divan::main();
}

/// Times a proof, and prints its size.
fn bench_proof(bencher: Bencher, begin: impl Fn() -> Analysis) {
    let mut visited = 0;
    bencher.bench_local(|| {
        let mut analysis = begin();
        prove(&mut analysis);
        visited = analysis.visited();
    });
    print!("{visited:>10} positions ");
}

#[expect(clippy::unwrap_used, reason = "36 stones are within the limit")]
fn six_by_three() -> Position {
    Position::start(Rules::Kalah, 6, 3).unwrap()
}

#[divan::bench(sample_count = 5)]
fn six_by_three_with_the_table(bencher: Bencher) {
    bench_proof(bencher, || Analysis::new(six_by_three()));
}

#[divan::bench(sample_count = 3)]
fn six_by_three_without_it(bencher: Bencher) {
    bench_proof(bencher, || Analysis::without_table(six_by_three()));
}

/// Each row of `values.tsv`.
#[divan::bench(args = 0..solved_positions().len(), sample_count = 5, sample_size = 1)]
fn case(bencher: Bencher, row: usize) {
    let (position, _) = solved_positions()[row];
    bench_proof(bencher, || Analysis::new(position));
}

/// The whole of [`Computer::BUDGET`].
#[divan::bench(sample_count = 5)]
fn best_opening() {
    Computer::new(Position::default(), Level::Best, 0).advance(u64::MAX);
}
