//! What is said for a move, against every turn that the plain rules allow.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use tchoukaillon_kalah::{Merit, Outcome, Position, Rules, Setup, Side, Turn};

use crate::common::scattered;

/// A side's turns, if it were to move.
fn turns(position: Position, mover: Side) -> Vec<Turn> {
    Turn::all(Setup { mover, ..position.into() }.try_into().unwrap()).collect()
}

fn most_captured(position: Position, side: Side) -> u8 {
    turns(position, side).iter().map(Turn::captured).max().unwrap_or(0)
}

#[test]
fn every_merit_is_a_fact_of_the_rules() {
    let (mut rng, mut kinds) = (Rng::with_seed(18), HashSet::new());
    for rules in Rules::ALL.into_iter().cycle().take(1_200) {
        let stones = rng.u64(2..=20);
        let before = scattered(&mut rng, rules, stones);
        for (pit, merit) in before.playable().filter_map(|it| Some((it, Merit::of(before, it)?))) {
            let (after, own) = (before.after(pit).unwrap(), before.mover().unwrap());
            let can = |position, test: fn(&Turn) -> bool| turns(position, !own).iter().any(test);
            let is_true = match merit {
                Merit::Wins => after.outcome() == Some(Outcome::Won(own)),
                Merit::ExtraTurn => after.mover() == Some(own),
                Merit::Captures(stones) => { before }.play(pit).unwrap().captured == stones,
                Merit::StopsWin => can(before, Turn::wins) && !can(after, Turn::wins),
                Merit::ClearsFarthest => {
                    after.counts(own)[pit.get() as usize - 1..].iter().all(|&stones| stones == 0)
                }
                Merit::StopsCapture(capture) => {
                    most_captured(before, !own) == capture.captured
                        && most_captured(after, !own) < capture.captured
                }
                Merit::StopsExtraTurn(_) => {
                    can(before, |turn| turn.chain() > 0) && !can(after, |turn| turn.chain() > 0)
                }
                Merit::Threatens(capture) => {
                    most_captured(after, own) == capture.captured
                        && most_captured(before, own) < capture.captured
                }
                Merit::Keeps(stones) => {
                    after.in_row(own) == stones && after.in_row(!own) == before.in_row(!own)
                }
                Merit::Stores(stones) => after.store(own) >= before.store(own) + stones,
            };
            assert!(is_true, "{merit:?} of pit {pit} in {before:?}");
            kinds.insert(discriminant(&merit));
        }
    }
    assert_eq!(kinds.len(), 10);
}
