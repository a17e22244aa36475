//! The slow, obvious methods that the fast ones are checked against.
#![allow(dead_code, clippy::unwrap_used)]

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
