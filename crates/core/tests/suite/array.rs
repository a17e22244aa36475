use proptest::prelude::*;
use tchoukaillon::{Board, Pit, Place};

use crate::common::{seeded, slow_entry, slow_place};

#[test]
fn small_places_and_numbers_match_the_slow_methods() {
    for number in 1..20_000 {
        let (row, column) = slow_place(number);
        assert_eq!(Place::of(number), Some(Place { row, column }));
        assert_eq!(Place { row, column }.number(), Some(number));
    }
    assert_eq!(Place::of(1_000_000), Some(Place { row: 362, column: 1_203 }));
    let (row, column) = slow_place(10_u64.pow(12));
    assert_eq!(Place::of(10_u64.pow(12)), Some(Place { row, column }));
}

#[test]
fn the_array_ends_where_its_numbers_do() {
    assert_eq!(Place::of(0), None);
    let Place { row, column } = Place::of(u64::MAX).unwrap();
    assert_eq!(Place { row, column }.number(), Some(u64::MAX));
    let last = Board::MAX_PITS - 1;
    let threshold = Pit::new(Board::MAX_PITS).and_then(Board::smallest_using).map(Board::stones);
    assert_eq!(Place { row: 0, column: last }.number(), threshold);
    for (row, column) in
        [(row + 1, column), (row, column + 1), (last, 0), (0, last + 1), (u64::MAX, 1)]
    {
        assert_eq!(Place { row, column }.number(), None);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn runs_agree_with_single_steps(row in 0..50_000_u64, column in 0..50_000_u64) {
        prop_assert_eq!(Place { row, column }.number(), Some(slow_entry(row, column)));
    }

    #[test]
    fn a_number_stands_at_its_place(number in 1..10_u64.pow(14)) {
        prop_assert_eq!(Place::of(number).and_then(Place::number), Some(number));
    }
}
