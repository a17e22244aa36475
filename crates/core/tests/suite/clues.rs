use proptest::prelude::*;
use tchoukaillon::{
    Board, Clues, Contradiction, MAX_TEXT_LEN, Order, ParseRowError, Pit, has_clues, parse_clues,
};

use crate::common::{cases, numbers, pit, seeded, slow_board, slow_threshold};

fn clues(text: &str) -> Clues {
    text.parse().unwrap()
}

fn store_first(counts: Vec<Option<u64>>, goes_on: bool) -> Clues {
    Clues::new(counts, Order::StoreFirst, goes_on).unwrap()
}

fn least(clues: &Clues) -> Vec<u64> {
    clues.solve(5).map_or(vec![], |found| found.least.into_iter().map(Board::stones).collect())
}

fn fits(counts: &[Option<u64>], mut stones: u64) -> bool {
    counts.iter().zip(2..).all(|(given, modulus)| {
        let count = stones % modulus;
        stones -= count;
        given.is_none_or(|given| given == count)
    })
}

/// Tries every board of a fixed row, or every count of one period.
fn slow_fits(counts: &[Option<u64>], goes_on: bool) -> Vec<u64> {
    let pits = counts.len() as u64;
    let end = if goes_on { pit(pits).period().unwrap() } else { slow_threshold(pits + 1) };
    (0..end).filter(|&stones| fits(counts, stones)).collect()
}

#[test]
fn known_clues_give_their_counts() {
    for case in cases(include_str!("../data/clues.tsv")) {
        let expected = if case[1] == "none" { vec![] } else { numbers(case[1]) };
        assert_eq!(least(&clues(case[0])), expected, "{}", case[0]);
        assert_eq!(clues(case[0]).to_string(), case[0]);
    }
}

#[test]
fn contradictions_give_the_plainest_reason() {
    for (text, reason) in [
        ("...,2,1,x,3,x", "pit 2 never holds more than 2"),
        ("...,2,1,x,x,1", "pits 4 to 5 hold 3, which is no multiple of 2"),
        ("4,3,x,x", "pit 3 can only hold 2, given pit 4"),
        // The boards of four pits are 4200 to 4221, and the shorter ones have 0 or 3 in pit 3.
        ("4,1,x,x", "pit 3 can only hold 0 or 2 or 3"),
        ("3,x,x,1", "pit 4 can only hold 0 or 4"),
    ] {
        assert_eq!(clues(text).solve(5).unwrap_err().to_string(), reason);
    }
}

#[test]
fn twenty_pits_or_only_the_twentieth() {
    let (stones, period) = (200_000_017, 232_792_560);
    let all = store_first(slow_board(stones).into_iter().take(20).map(Some).collect(), true);
    let found = all.solve(2).unwrap();
    assert_eq!(found.least, [stones, stones + period].map(Board::new));
    assert_eq!((found.count, found.period), (1, Some(period)));

    let twentieth = |count| clues(&format!("...,{count}{}", ",x".repeat(19)));
    let counts = (0..=20).map(|count| twentieth(count).solve(0).unwrap().count);
    assert_eq!(counts.sum::<u64>(), period);
    let slow = (0..).filter(|&stones| fits(twentieth(7).counts(), stones)).take(5);
    assert_eq!(least(&twentieth(7)), slow.collect::<Vec<_>>());
}

#[test]
fn the_longest_row_is_solved() {
    let stones = slow_threshold(201) - 1;
    assert_eq!(
        least(&store_first(slow_board(stones).into_iter().map(Some).collect(), false)),
        [stones]
    );
}

#[test]
fn clues_are_read_as_people_type_them() {
    let same: [(&str, &[&str]); 4] = [
        (
            "6,x,2",
            &[
                "6?2",
                "６？２",
                "6 X 2",
                "[6, ?, 2]",
                "6、×、2。",
                "6\t?\t2\r\n",
                "六ｘ二",
                "6,_,2,",
                "[6, '?', 2]",
                "6,\"x\",2",
            ],
        ),
        (
            "...,2,x",
            &["…2?", "…, 2, ?", ".. 2 x", "。。。２？", "・・・2・？", "（……，２，？）", "...,2?"],
        ),
        ("...,12", &["…,12", "… , 12,"]),
        ("...,1,2", &["…12", "... 1 2"]),
    ];
    for (link, texts) in same {
        for text in texts {
            assert!(has_clues(text), "{text:?}");
            assert_eq!(clues(text).to_string(), link, "{text:?}");
        }
    }
    assert_eq!(parse_clues("1 ? 3 ...", Order::StoreFirst), Ok(clues("...,3,x,1")));
    for row in ["", "642311", "6,4,2.", "1_000,2", "6,six", "pit 1,pit 2\n1,2", "2・1"] {
        assert!(!has_clues(row), "{row:?}");
    }
}

#[test]
fn bad_clues_name_their_cause() {
    for (text, cause) in [
        ("…", "empty"),
        ("6,?,y", "entry 3, \"y\", is not a number"),
        ("6,??,1", "entry 2, \"??\", is not a number"),
        ("6\t\t?", "entry 2, \"\", is empty"),
        ("6,…,1", "an ellipsis belongs at the far end"),
        ("6,?,...", "an ellipsis belongs at the far end"),
        (&format!("…{}", "?".repeat(21)), "these clues can have at most 20 pits"),
        (&"?".repeat(201), "these clues can have at most 200 pits"),
        (&"?".repeat(MAX_TEXT_LEN + 1), &ParseRowError::TooLong.to_string()),
    ] {
        assert_eq!(text.parse::<Clues>().unwrap_err().to_string(), cause);
    }
}

/// A board's nearest pits, some hidden and a few changed.
fn blurred(most_pits: usize, most_stones: u64) -> impl Strategy<Value = Vec<Option<u64>>> {
    let changes = prop::collection::vec((0..10, 0..99_u64), 1..=most_pits);
    (0..most_stones, changes).prop_map(|(stones, changes)| {
        let counts = slow_board(stones).into_iter().chain(std::iter::repeat(0));
        let pits = changes.into_iter().zip(counts).zip(2..);
        pits.map(|(((kind, other), count), modulus)| match kind {
            0..4 => None,
            4..6 => Some(other % modulus),
            _ => Some(count),
        })
        .collect()
    })
}

fn only(counts: &[Option<u64>], pits: &[Pit]) -> Vec<Option<u64>> {
    counts
        .iter()
        .zip(Pit::all())
        .map(|(count, pit)| count.filter(|_| pits.contains(&pit)))
        .collect()
}

fn check_against_every_count(counts: &[Option<u64>], goes_on: bool) {
    let slow = slow_fits(counts, goes_on);
    match store_first(counts.to_vec(), goes_on).solve(slow.len().min(5)) {
        Ok(found) => {
            assert!(
                found.least.iter().map(|board| board.stones()).eq(slow.iter().copied().take(5))
            );
            let periods =
                found.period.map_or(1, |own| pit(counts.len() as u64).period().unwrap() / own);
            assert_eq!(found.count * periods, slow.len() as u64);
            assert!(found.count > 0);
        }
        Err(contradiction) => {
            let blamed = contradiction.pits();
            assert!(slow_fits(&only(counts, &blamed), goes_on).is_empty());
            if let Contradiction::RuledOut { pit, by, possible } = contradiction {
                let held = |stones| Board::new(stones).stones_in(pit);
                let mut seen: Vec<u64> =
                    slow_fits(&only(counts, &by), goes_on).into_iter().map(held).collect();
                seen.sort_unstable();
                seen.dedup();
                assert_eq!(possible, seen);
                for spared in &blamed {
                    let others: Vec<Pit> =
                        blamed.iter().copied().filter(|pit| pit != spared).collect();
                    assert!(!slow_fits(&only(counts, &others), goes_on).is_empty());
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fixed_rows_agree_with_trying_every_count(counts in blurred(30, 150)) {
        check_against_every_count(&counts, false);
    }

    #[test]
    fn open_rows_agree_with_trying_every_count(counts in blurred(11, 30_000)) {
        check_against_every_count(&counts, true);
    }

    #[test]
    fn long_open_rows_miss_no_small_count(counts in blurred(20, 20_000)) {
        let found = least(&store_first(counts.clone(), true));
        prop_assert!(found.iter().all(|&stones| fits(&counts, stones)));
        let slow = (0..20_000).filter(|&stones| fits(&counts, stones)).take(5);
        prop_assert!(found.into_iter().filter(|&stones| stones < 20_000).eq(slow));
    }

    #[test]
    fn clues_round_trip(counts in prop::collection::vec(prop::option::of(0..30_u64), 1..4), goes_on: bool) {
        let clues = store_first(counts, goes_on);
        for order in [Order::FarFirst, Order::StoreFirst] {
            prop_assert_eq!(parse_clues(&clues.written(order), order), Ok(clues.clone()));
        }
    }

}

/// Any characters, or pieces of clues in any order, with now and then too many of one.
fn any_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        8 => "[0-3?x,]",
        4 => "[？Ｘ×_□…‥.。・、;|/: \t\r\n\\[\\]()\"'「」２二十万²e^\u{200b}-]",
        1 => r"\.\.\.|18446744073709551615|[0-9]{1,25}|\?{15,25}|(x,){195,205}",
        1 => any::<char>().prop_map(String::from),
    ];
    prop_oneof![
        4 => prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat()),
        1 => "(?s).{0,30}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, ..seeded() })]

    #[test]
    fn any_text_is_read_or_refused_without_a_panic(text in any_text()) {
        let is_meant = has_clues(&text);
        for order in [Order::FarFirst, Order::StoreFirst] {
            match parse_clues(&text, order) {
                Ok(clues) => {
                    prop_assert!(is_meant || !(clues.goes_on() || clues.counts().contains(&None)));
                    prop_assert!(least(&clues).into_iter().all(|stones| fits(clues.counts(), stones)));
                    prop_assert_eq!(parse_clues(&clues.written(order), order), Ok(clues));
                }
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}

#[test]
fn a_text_that_is_too_long_is_not_searched_for_clues() {
    assert!(has_clues(&"?".repeat(MAX_TEXT_LEN)));
    assert!(!has_clues(&"?".repeat(MAX_TEXT_LEN + 1)));
}
