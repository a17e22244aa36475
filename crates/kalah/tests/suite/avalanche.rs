//! Avalanche, against its cases and a slow method that shares no code with the crate.

use fastrand::Rng;
use tchoukaillon_kalah::{Analysis, Position, Rules, Setup, Side, Turn, TurnSummary};

use crate::common::{cases, numbers, pit, position, scattered};

/// The mover's row, its store and the other row, as one ring in the order of sowing.
fn ring(position: Position, mover: Side) -> Vec<u64> {
    let Setup { rows, stores, .. } = position.into();
    [&rows[mover][..], &[stores[mover]], &rows[!mover][..]].concat()
}

/// Makes a move on a ring, one stone at a time. Gives its lifts, and whether it ends in the store.
fn sow_ring(ring: &mut [u64], distance: usize) -> (u32, bool) {
    let store = ring.len() / 2;
    let (mut at, mut lifts) = (store - distance, 0);
    while lifts == 0 || (at != store && ring[at] > 1) {
        lifts += 1;
        for _ in 0..std::mem::take(&mut ring[at]) {
            at = (at + 1) % ring.len();
            ring[at] += 1;
        }
    }
    (lifts, at == store)
}

fn sum(counts: &[u64]) -> u64 {
    counts.iter().sum()
}

#[test]
fn moves_agree_with_the_slow_method() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..20_000 {
        let stones = rng.u64(2..=120);
        let mut position = scattered(&mut rng, Rules::Avalanche, stones);
        let (side, sown) =
            (position.mover().unwrap(), rng.choice(Vec::from_iter(position.playable())).unwrap());
        let (mut slow, other_store) = (ring(position, side), u64::from(position.store(!side)));
        let (lifts, ends_in_store) = sow_ring(&mut slow, sown.get() as usize);
        let played = position.play(sown).unwrap();
        assert_eq!(
            (played.lifts, played.ends_in_store(), played.captured),
            (lifts, ends_in_store, 0)
        );
        let (own, theirs) = slow.split_at(slow.len() / 2 + 1);
        let scores = [side, !side].map(|side| u64::from(position.score(side)));
        assert_eq!(scores, [sum(own), sum(theirs) + other_store]);
        if sum(&own[..own.len() - 1]) == 0 || sum(theirs) == 0 {
            assert_eq!(position.mover(), None);
        } else {
            assert_eq!(ring(position, side), slow);
            assert_eq!(position.mover(), Some(if ends_in_store { side } else { !side }));
        }
    }
}

#[test]
fn moves_agree_with_the_cases() {
    for case in cases(include_str!("../data/avalanche-moves.tsv")) {
        let [near, far, sown, near_after, far_after, stored, again, lifts, over] = case[..] else {
            panic!("{case:?} lacks nine cells");
        };
        let mut after = position("avalanche", near, far, "0,0");
        let played = after.play(pit(sown.parse().unwrap())).unwrap();
        let seen = [
            played.ends_in_store().to_string(),
            played.lifts.to_string(),
            after.mover().is_none().to_string(),
        ];
        assert_eq!(seen, [again, lifts, over], "{case:?}");
        // The cases stop before the sweep.
        let unswept = [numbers(near_after), numbers(stored), numbers(far_after)];
        if played.outcome.is_some() {
            let swept = Side::ALL.map(|side| u64::from(played.swept(side)));
            assert_eq!(swept, [sum(&unswept[0]), sum(&unswept[2])], "{case:?}");
        } else {
            assert_eq!(ring(after, Side::Near), unswept.concat(), "{case:?}");
        }
    }
}

#[test]
fn first_turns_agree_with_the_cases() {
    for case in cases(include_str!("../data/avalanche-turns.tsv")) {
        let start = position("avalanche", case[0], case[0], "0,0");
        let summary = TurnSummary::new(start).unwrap();
        let wins = Vec::from_iter(Turn::all(start).filter(Turn::wins));
        let seen = [summary.turns, summary.greedy.stored().into(), wins.len() as u64];
        assert_eq!(seen[..], numbers(&case[1..].join(",")), "{}", case[0]);
        let length = |turn: &Turn| turn.pits().len();
        assert_eq!(summary.win.as_ref().map(length), wins.iter().map(length).min());
    }
}

#[test]
fn an_analysis_says_that_it_is_cut_short_until_it_has_compared_every_turn() {
    let mut analysis = Analysis::new(Position::start(Rules::Avalanche, 6, 4).unwrap());
    analysis.advance(4_000);
    assert!(analysis.summary().unwrap().is_cut_short && !analysis.is_finished());
    while !analysis.is_finished() {
        analysis.advance(4_000);
    }
    let summary = analysis.summary().unwrap();
    assert_eq!((summary.turns, summary.is_cut_short), (26_286, false));
    assert_eq!((summary.greedy.pits().len(), summary.greedy.stored()), (26, 43));
    let win = summary.win.as_ref().unwrap();
    assert_eq!((win.to_string().as_str(), win.stored()), ("5,6,3,1,3,2,5,3,1", 25));
    assert!(analysis.report().unwrap().value.get() >= 43 - 5);
}

#[test]
fn a_game_that_is_already_won_has_no_winning_turn_to_find() {
    assert_eq!(
        TurnSummary::new(position("avalanche", "1,2,3", "1,2,3", "13,0")).unwrap().win,
        None
    );
}
