//! The longest chain and the greedy turn.

use tchoukaillon_kalah::{Outcome, Side, TurnSummary};

use crate::common::position;

#[test]
fn the_longest_chains_include_laps() {
    for (near, chain) in [("6,4,2,3,1,1", 17), ("5,3,1,2,0,14", 18), ("3,1,16,2,15,7", 23)] {
        let summary = TurnSummary::new(position("kalah", near, "1,1,1,1,1,1", "0,0")).unwrap();
        assert_eq!((summary.longest.chain(), summary.is_cut_short), (chain, false), "{near}");
    }
}

#[test]
fn a_capture_can_store_more_than_the_longest_chain() {
    let summary = TurnSummary::new(position("kalah", "0,8,4,0,1,0", "5,0,1,0,0,0", "0,0")).unwrap();
    assert_eq!((summary.greedy.to_string(), summary.greedy.stored()), ("2".into(), 6));
    assert_eq!(summary.longest.chain(), 4);
}

#[test]
fn under_basic_rules_the_greedy_turn_wins_if_any_does() {
    let summary = TurnSummary::new(position("basic", "0,2,1", "1,1,1", "0,0")).unwrap();
    assert_eq!(summary.greedy.end().outcome(), Some(Outcome::Won(Side::Near)));
}

#[test]
fn a_finished_game_has_no_glance() {
    assert_eq!(TurnSummary::new(position("kalah", "0,0,0", "1,1,1", "0,0")), None);
}
