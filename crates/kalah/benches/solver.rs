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
fn bench_proof(bencher: Bencher, position: Position) {
    let mut visited = 0;
    bencher.bench_local(|| {
        let mut analysis = Analysis::new(position);
        prove(&mut analysis);
        visited = analysis.visited();
    });
    print!("{visited:>10} positions ");
}

#[divan::bench(sample_count = 5)]
#[expect(clippy::unwrap_used, reason = "36 stones are within the limit")]
fn six_by_three(bencher: Bencher) {
    bench_proof(bencher, Position::start(Rules::Kalah, 6, 3).unwrap());
}

/// Each row of `values.tsv`.
#[divan::bench(args = 0..solved_positions().len(), sample_count = 5, sample_size = 1)]
fn case(bencher: Bencher, row: usize) {
    let (position, _) = solved_positions()[row];
    bench_proof(bencher, position);
}

/// The whole of [`Computer::BUDGET`].
#[divan::bench(sample_count = 5)]
fn best_opening() {
    Computer::new(Position::default(), Level::Best, 0).advance(u64::MAX);
}
