use proptest::prelude::*;
use tchoukaillon::{Board, GapSearch, Sequence, SmallGap, Value};

use crate::common::{cases, numbers, pit, seeded, slow_threshold};

fn finds(first: u64, last: u64) -> Vec<SmallGap> {
    GapSearch::new(first..=last).unwrap().finds().collect()
}

fn published(sequence: Sequence) -> Vec<u64> {
    let all = cases(include_str!("../data/more-sequences.tsv"));
    numbers(all.iter().find(|case| case[0] == sequence.to_string()).unwrap()[2])
}

#[test]
fn the_search_agrees_with_rounding_up_every_term() {
    let terms: Vec<u64> = (1..=5_000).map(slow_threshold).collect();
    let gaps = terms
        .windows(2)
        .zip(2..)
        .map(|(pair, k)| SmallGap { pit: pit(k), stones: pair[1] - pair[0] });
    assert_eq!(finds(0, 5_000), gaps.filter(|gap| gap.stones <= 4).collect::<Vec<_>>());
}

#[test]
fn the_search_to_a_million_gives_the_published_terms() {
    let found = finds(1, 1_000_000);
    for sequence in [Sequence::A204540, Sequence::A185001] {
        let expected = published(sequence).into_iter().filter(|&k| k <= 1_000_000);
        let terms = sequence.terms_among(found.clone()).map(|term| term.value);
        assert!(terms.eq(expected.map(Value::Number)), "{sequence}");
    }
}

#[test]
fn every_published_term_is_found_and_confirmed() {
    for sequence in [Sequence::A204540, Sequence::A185001] {
        for k in published(sequence) {
            let [gap] = finds(k, k)[..] else { panic!("nothing at {k}") };
            assert_eq!((gap.sequence(), gap.is_beyond_report()), (sequence, false));
            assert_eq!(gap.confirm().unwrap().map(Board::pit_count), [k - 1, k]);
        }
    }
}

#[test]
fn the_documented_finds_hold_by_rounding_up() {
    for (k, term) in [
        (12_004_960, 45_874_514_374_018),
        (43_570_330, 604_271_062_758_658),
        (54_139_234, 932_984_315_237_302),
        (80_376_978, 2_056_427_858_310_994),
    ] {
        let gap = SmallGap { pit: pit(k), stones: 4 };
        assert_eq!((finds(k - 9, k + 9), gap.is_beyond_report()), (vec![gap], true));
        assert_eq!([k - 1, k].map(slow_threshold), [term - 4, term]);
    }
}

#[test]
fn a_false_find_is_not_confirmed() {
    for (k, stones) in [(1, 1), (7, 4), (14, 4), (u64::MAX, 2)] {
        assert_eq!(SmallGap { pit: pit(k), stones }.confirm(), None);
    }
}

#[test]
fn each_entry_reports_its_own_range() {
    let is_beyond = |stones| SmallGap { pit: pit(11_000_000), stones }.is_beyond_report();
    assert_eq!([2, 4].map(is_beyond), [false, true]);
}

#[test]
fn a_search_keeps_within_its_limit() {
    let last = GapSearch::MAX;
    assert_eq!([(last, last - 1), (2, last + 1)].map(|(a, b)| GapSearch::new(a..=b)), [None; 2]);
    assert_eq!(GapSearch::new(0..=last).unwrap().chunks(u64::MAX).count(), 1);
    assert_eq!(GapSearch::new(0..=9).unwrap().chunks(0).count(), 10);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn chunks_cover_the_range_once_at_about_their_cost(
        first in 0..900_000_000_u64,
        len in 0..1_000_000_u64,
        cost in 1_000_000..100_000_000_u64,
    ) {
        let search = GapSearch::new(first..=first + len).unwrap();
        let mut next = first;
        for chunk in search.chunks(cost) {
            prop_assert_eq!(*chunk.range().start(), next);
            next = chunk.range().end() + 1;
            prop_assert!(chunk.cost().abs_diff(cost) < cost / 100 || (next > first + len && chunk.cost() < cost));
        }
        prop_assert_eq!(next, first + len + 1);
        prop_assert_eq!(search.chunks(cost).map(GapSearch::cost).sum::<u64>(), search.cost());
    }
}
