//! The ways to make A002491, and how it grows.

use std::f64::consts::PI;

use proptest::prelude::*;
use tchoukaillon::{Board, ErrorScale, Growth, Order, Rounding, Sieve, Spacing};

use crate::common::{pit, seeded, slow_board, slow_threshold};

fn growth(k: u64) -> Growth {
    Growth::at(pit(k)).unwrap()
}

#[test]
fn rounding_up_fills_the_board_from_its_far_end() {
    for k in 1..300 {
        let board = Board::smallest_using(pit(k)).unwrap();
        let counts = Rounding::steps(pit(k)).map(|step| step.count).collect();
        assert_eq!(Order::FarFirst.arrange(counts), slow_board(board.stones()));
        let last = Rounding::steps(pit(k)).last().unwrap();
        assert_eq!((last.pit, last.total), (pit(1), board.stones()));
    }
    assert_eq!(Rounding::steps(pit(Board::MAX_PITS + 1)).next(), None);
}

#[test]
fn each_round_strikes_the_boards_played_from_its_pit() {
    let boards = || (1..=2_000).map(Board::new);
    for round in Sieve::up_to(2_000) {
        assert_eq!(round.term.stones(), slow_threshold(round.pit.get()));
        let played = boards().filter(|board| board.first_move().unwrap().pit == round.pit);
        assert_eq!(round.struck, played.collect::<Vec<_>>());
    }
    assert_eq!(Sieve::up_to(2_000).count(), slow_board(2_000).len());
    assert_eq!(Sieve::up_to(0).next(), None);
}

#[test]
fn small_errors_match_floats() {
    for k in 1..2_000 {
        let (term, size) = (slow_threshold(k) as f64, k as f64);
        let error = term - size * size / PI;
        assert!((growth(k).ratio() - size * size / term).abs() < 1e-12);
        assert!((growth(k).scaled_error(ErrorScale::Linear) - error / size).abs() < 1e-9);
        let proved = error / size / size.cbrt();
        assert!((growth(k).scaled_error(ErrorScale::FourThirds) - proved).abs() < 1e-9);
    }
}

#[test]
fn large_errors_keep_their_last_digits() {
    // From 60-digit decimal arithmetic.
    assert!((growth(1_000_000_000).error() + 120_551_649.538).abs() < 0.03);
    assert!((growth(Board::MAX_PITS).error() - 672_273_831.789).abs() < 2.0);
}

#[test]
fn running_extremes_span_the_errors_so_far() {
    let errors: Vec<f64> = (1..99).map(|k| growth(k).scaled_error(ErrorScale::Linear)).collect();
    let so_far = |len| {
        let errors = || errors[..len].iter().copied();
        errors().reduce(f64::min).unwrap()..=errors().reduce(f64::max).unwrap()
    };
    let extremes = Growth::running_extremes((1..99).map(growth), ErrorScale::Linear);
    assert!(extremes.eq((1..99).map(so_far)));
}

#[test]
fn a_sample_is_as_dense_in_one_decade_as_in_the_next() {
    let pits = Spacing::Logarithmic.sample(pit(1)..=pit(1_000_000_000), 4_500);
    for decade in 3..9 {
        let within = pits.iter().filter(|pit| pit.get().ilog10() == decade).count();
        assert!(within.abs_diff(500) <= 2, "{within} in decade {decade}");
    }
}

#[test]
fn a_sample_favours_neither_odd_pits_nor_even_ones() {
    for last in [2_001, 4_001, 1_000_001] {
        let pits = Spacing::Linear.sample(pit(1)..=pit(last), 1_001);
        let odd = pits.iter().filter(|pit| pit.get() % 2 == 1).count();
        assert!((450..550).contains(&odd), "{odd} up to {last}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sample_rises_from_end_to_end(
        first in prop_oneof![1..99_u64, 1_u64..],
        len in prop_oneof![0..400_u64, 0_u64..],
        most in 2..300_usize,
    ) {
        let last = first.saturating_add(len);
        for spacing in [Spacing::Linear, Spacing::Logarithmic] {
            let pits = spacing.sample(pit(first)..=pit(last), most);
            prop_assert!(pits.len() <= most && pits.is_sorted_by(|a, b| a < b));
            prop_assert_eq!((pits[0], pits[pits.len() - 1]), (pit(first), pit(last)));
            prop_assert!(len >= most as u64 || pits.len() as u64 == last - first + 1);
        }
    }
}
