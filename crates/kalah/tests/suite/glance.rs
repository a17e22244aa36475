//! The longest chain and the greedy turn.

use tchoukaillon_kalah::{Glance, Outcome, Side};

use crate::common::position;

#[test]
fn the_longest_chains_include_laps() {
    for (near, chain) in [("6,4,2,3,1,1", 17), ("5,3,1,2,0,14", 18), ("3,1,16,2,15,7", 23)] {
        let glance = Glance::new(position("kalah", near, "1,1,1,1,1,1", "0,0")).unwrap();
        assert_eq!((glance.longest.chain(), glance.is_cut_short), (chain, false), "{near}");
    }
}

#[test]
fn a_capture_can_store_more_than_the_longest_chain() {
    let glance = Glance::new(position("kalah", "0,8,4,0,1,0", "5,0,1,0,0,0", "0,0")).unwrap();
    assert_eq!((glance.greedy.to_string(), glance.greedy.stored()), ("2".into(), 6));
    assert_eq!(glance.longest.chain(), 4);
}

#[test]
fn under_basic_rules_the_greedy_turn_wins_if_any_does() {
    let glance = Glance::new(position("basic", "0,2,1", "1,1,1", "0,0")).unwrap();
    assert_eq!(glance.greedy.end().outcome(), Some(Outcome::Won(Side::Near)));
}

#[test]
fn a_finished_game_has_no_glance() {
    assert_eq!(Glance::new(position("kalah", "0,0,0", "1,1,1", "0,0")), None);
}
