//! What the habits are worth. The lessons and the printed cards claim no more than this shows.

use fastrand::Rng;
use tchoukaillon_kalah::{Advice, Habit, Position, Rules, Side, Turn};

use crate::common::{Player, play_match, position, random_taps};

const GAMES: usize = 4_000;

/// Follows the first of some habits that applies, or else sows any pit.
fn following(habits: &[Habit]) -> impl Fn(Position, &mut Rng) -> Option<Turn> {
    move |position, rng| {
        Turn::chosen_by(position, |now| {
            let by_habit = habits.iter().find_map(|habit| habit.pits(now).first().copied());
            by_habit.or_else(|| rng.choice(Vec::from_iter(now.playable())))
        })
    }
}

/// The games of 6×4 in a hundred that are won against random taps, half of them moving first.
fn share_won(rules: Rules, habits: &[Habit]) -> f64 {
    let players: [Player; 2] = [&following(habits), &random_taps];
    let [won, _] = play_match(Position::start(rules, 6, 4).unwrap(), players, &Side::ALL, GAMES);
    let share = 100.0 * won as f64 / GAMES as f64;
    println!("{share:.1}% under {rules:?} with {habits:?}");
    share
}

#[test]
fn each_set_of_habits_wins_more_than_nine_games_in_ten() {
    for rules in Rules::ALL {
        assert!(share_won(rules, &Habit::of(rules)) > 90.0);
    }
}

#[test]
fn under_basic_rules_each_habit_adds_to_the_last() {
    let all = Habit::of(Rules::Basic);
    let [farthest, emptying, spoiling] =
        [&[Habit::Farthest], &[Habit::EmptyRow, Habit::Farthest][..], &all]
            .map(|habits| share_won(Rules::Basic, habits));
    assert!(55.0 < farthest && farthest < emptying && emptying < spoiling && 95.0 < spoiling);
}

#[test]
fn taking_every_extra_turn_loses_under_basic_rules_and_wins_under_kalahs() {
    assert!(share_won(Rules::Basic, &[Habit::ReadyPit]) < 25.0);
    assert!(share_won(Rules::Kalah, &[Habit::ReadyPit]) > 85.0);
    assert!(share_won(Rules::Kalah, &Habit::of(Rules::Kalah)) > 97.0);
}

#[test]
fn advice_is_the_first_habit_that_applies() {
    let cases = [
        ("basic", "0,2,1", "3,1,1", Habit::EmptyRow, vec![2, 1]),
        ("basic", "1,0,2", "0,2,1", Habit::Spoil, vec![1]),
        ("basic", "1,0,2", "1,0,0", Habit::Farthest, vec![3]),
        ("kalah", "3,2,0", "1,1,1", Habit::ReadyPit, vec![2]),
        ("kalah", "1,0,1,0", "2,1,5,1", Habit::Capture, vec![4]),
        ("kalah", "1,1,2", "1,1,1", Habit::Nearest, vec![1]),
        ("avalanche", "1,1,0", "1,1,1", Habit::EndInStore, vec![3]),
    ];
    for (rules, near, far, habit, pits) in cases {
        let pits = pits.into_iter().map(crate::common::pit).collect();
        assert_eq!(
            Advice::at(position(rules, near, far, "0,0")),
            Some(Advice { habit, pits }),
            "{near}"
        );
    }
}
