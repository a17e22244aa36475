#![allow(dead_code, reason = "each test file uses its own part")]
#![allow(clippy::unwrap_used, clippy::panic, reason = "a broken case should fail its test")]

use fastrand::Rng;
use tchoukaillon_kalah::{Analysis, BySide, Pit, Position, Report, Rules, Setup, Side};

/// The cells of each row of a table, without its comments and heading.
pub fn cases(table: &str) -> Vec<Vec<&str>> {
    let rows = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let cases: Vec<_> = rows.map(|line| line.split('\t').collect()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn numbers(text: &str) -> Vec<u64> {
    text.split(',').map(|number| number.parse().unwrap()).collect()
}

pub fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap()
}

/// A position as a link writes it, with the near side to move.
pub fn position(rules_name: &str, near: &str, far: &str, stores: &str) -> Position {
    let rules = Rules::named(rules_name).unwrap();
    let rows = BySide { near, far }.map(numbers);
    let stores = <[u64; 2]>::try_from(numbers(stores)).unwrap().into();
    Setup { rules, rows, stores, mover: Side::Near }.try_into().unwrap()
}

/// The positions of `values.tsv`, each with its value.
pub fn solved_positions() -> Vec<(Position, i32)> {
    let cases = cases(include_str!("../data/values.tsv"));
    cases.iter().map(|c| (position(c[0], c[1], c[2], c[3]), c[4].parse().unwrap())).collect()
}

/// A game that is not over, with this many stones, at least 2, scattered in its pits.
pub fn scattered(rng: &mut Rng, rules: Rules, stones: u64) -> Position {
    let pits = rng.usize(3..=6);
    let mut rows = [vec![0; pits], vec![0; pits]];
    for stone in 0..stones as usize {
        rows[if stone < 2 { stone } else { rng.usize(..2) }][rng.usize(..pits)] += 1;
    }
    let stores = BySide::from_fn(|_| rng.u64(..=(120 - stones).min(8) / 2));
    Setup { rules, rows: rows.into(), stores, mover: Side::ALL[rng.usize(..2)] }.try_into().unwrap()
}

/// Advances until the value and the best turn are proved.
pub fn prove(analysis: &mut Analysis) -> Report {
    loop {
        analysis.advance(1_000);
        if let Some(report) = analysis.report().filter(|report| report.value.is_proved()) {
            return report;
        }
        assert!(!analysis.is_finished());
    }
}

/// The report once everything is proved.
pub fn analyse(position: Position) -> Report {
    let mut analysis = Analysis::new(position);
    analysis.advance(u64::MAX);
    assert!(analysis.is_finished());
    analysis.report().unwrap()
}
