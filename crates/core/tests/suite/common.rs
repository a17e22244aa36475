//! The slow, obvious methods that the fast ones are checked against.

use proptest::test_runner::{Config, RngSeed};
use tchoukaillon::Pit;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(642_311), failure_persistence: None, ..Config::default() }
}

pub fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap()
}

/// The data lines of a tab-separated file, below its comment and its header.
pub fn cases(file: &str) -> Vec<Vec<&str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#')).skip(1);
    let cases: Vec<Vec<&str>> = lines.map(|line| line.split('\t').collect()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn numbers(list: &str) -> Vec<u64> {
    list.split(',').map(|number| number.parse().unwrap()).collect()
}

/// A winning board pit by pit, store-first.
pub fn slow_board(mut stones: u64) -> Vec<u64> {
    let mut counts = Vec::new();
    while stones > 0 {
        let count = stones % (counts.len() as u64 + 2);
        counts.push(count);
        stones -= count;
    }
    counts
}

/// A002491, by rounding up one multiple at a time.
pub fn slow_threshold(k: u64) -> u64 {
    (2..k).rev().fold(k, u64::next_multiple_of)
}

/// The number at a place in Knuth's array, one order at a time.
pub fn slow_entry(mut row: u64, mut column: u64) -> u64 {
    for n in (1..=row + column + 1).rev() {
        let (q, r) = (row / n, row % n);
        let shift = u64::from(column + r >= n);
        (row, column) = (q * (n + 1) + r + shift, column - shift);
    }
    row + 1
}

/// The row and the column of a number in Knuth's array, one order at a time.
pub fn slow_place(number: u64) -> (u64, u64) {
    let (mut row, mut column, mut n) = (number - 1, 0, 1);
    while row + column >= n {
        let (q, r) = (row / (n + 1), row % (n + 1));
        let shift = u64::from(column + r >= n);
        (row, column, n) = (q * n + r - shift, column + shift, n + 1);
    }
    (row, column)
}
