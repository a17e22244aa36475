//! What Learn claims about two rows, held to the rules and the solver.

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::course::card::{BASIC_LAP, CardRule, Example, KALAH_LAP, lap, patterns};
use tchoukaillon_app::course::{Lesson, Problem, PuzzleKind, SixPits, Task, TurnGoal};
use tchoukaillon_kalah::{
    Advice, Analysis, Game, GameValue, Habit, Hollow, Move, Outcome, Position, Rules, Side, Turn,
};
use tchoukaillon_wording::{Message, Messages};

use crate::common::{english, pit, task_of};

fn problem(task: Task) -> Problem {
    let Task::FindTurn(problem) = task else { unreachable!() };
    problem
}

/// The near side's final margin after its turn, with best play.
fn proved_margin(turn: &Turn) -> i32 {
    let end = turn.end();
    let mut analysis = Analysis::new(end);
    while end.mover().is_some() {
        analysis.advance(1_000);
        if let Some(GameValue::Proved(margin)) = analysis.report().map(|report| report.value) {
            return -margin;
        }
    }
    i32::from(end.score(Side::Near)) - i32::from(end.score(Side::Far))
}

/// Whether a question's answers are just the ways to play on until the moves fit its description.
fn asks_for(question: Message, fits: impl Fn(&[Move]) -> bool) -> bool {
    let holds_for = |problem: Problem| {
        let until_it_fits = |turn: Turn| {
            let mut game = Game::new(problem.position());
            let moves = turn.pits().map(|pit| game.play(pit).unwrap()).collect_vec();
            let made = (1..=moves.len()).find(|&made| fits(&moves[..made]))?;
            Some(turn.pits().take(made).collect_vec())
        };
        let described =
            Turn::all(problem.position()).filter_map(until_it_fits).dedup().collect_vec();
        !described.is_empty() && described == problem.answers()
    };
    // Some are asked under more than one set of rules.
    let questions = Lesson::all().flat_map(|lesson| lesson.questions);
    let same = questions.filter(|other| english(other.asked[0]) == english(question));
    same.map(|other| holds_for(problem(other.task))).all_equal_value() == Ok(true)
}

fn asked(question: Message) -> Problem {
    problem(task_of(question))
}

fn wins(moves: &[Move]) -> bool {
    moves.last().unwrap().outcome == Some(Outcome::Won(Side::Near))
}

fn position(rules: Rules, near: SixPits) -> Position {
    Problem { rules, near, far: [1; 6], stores: [0, 0], goal: TurnGoal::Win }.position()
}

#[test]
fn in_each_puzzle_the_answer_wins_and_every_other_turn_loses() {
    for puzzle in PuzzleKind::Best.puzzles() {
        let problem = problem(puzzle.task());
        let unbeaten = Turn::all(problem.position())
            .map(|turn| (turn.pits().collect_vec(), proved_margin(&turn).signum()))
            .filter(|&(_, result)| result >= 0);
        assert_eq!(unbeaten.collect_vec(), [(problem.answers().concat(), 1)], "{puzzle}");
    }
}

#[test]
fn each_level_has_more_turns_to_choose_from() {
    let turns = PuzzleKind::Best
        .puzzles()
        .map(|puzzle| Turn::all(problem(puzzle.task()).position()).count());
    assert_eq!(turns.collect_vec(), [3, 4, 6, 8, 9, 14, 15, 17, 21, 32, 47, 55]);
}

#[test]
fn each_question_accepts_just_what_it_describes() {
    let captures =
        |stones| move |moves: &[Move]| moves.iter().any(|played| played.captured == stones);
    assert!(asks_for(Messages::cross_over_ask, |moves| matches!(
        moves[0].landing,
        Hollow::Pit(Side::Far, _)
    )));
    assert!(asks_for(Messages::first_capture_ask, |moves| moves[0].captured > 0));
    assert!(asks_for(Messages::first_capture_ask, captures(7)));
    assert!(asks_for(Messages::prepare_a_capture_ask, captures(8)));
    assert!(asks_for(Messages::lap_ask, |moves| moves[0].laps() && moves[0].ends_in_store()));
    for question in [
        Messages::sow_the_last_pit_ask,
        Messages::win_with_three_ask,
        Messages::win_with_four_ask,
        Messages::win_with_nine_ask,
        Messages::end_and_count_ask,
    ] {
        assert!(asks_for(question, wins), "{}", english(question));
    }
    assert!(asks_for(Messages::win_by_their_store_ask, |moves| {
        wins(moves) && moves.iter().any(|played| played.landing == Hollow::Store(Side::Far))
    }));
}

#[test]
fn each_question_on_a_rule_accepts_just_what_it_describes() {
    let lands_in = |hollow| move |moves: &[Move]| moves[0].landing == hollow;
    assert!(asks_for(Messages::own_pits_ask, |_| true));
    assert!(asks_for(Messages::go_round_ask, |moves| matches!(
        moves[0].landing,
        Hollow::Pit(Side::Far, _)
    )));
    assert!(asks_for(Messages::land_in_your_store_ask, lands_in(Hollow::Store(Side::Near))));
    assert!(asks_for(Messages::land_in_their_store_ask, lands_in(Hollow::Store(Side::Far))));
    assert!(asks_for(Messages::skip_their_store_ask, |moves| {
        moves[0].stones == 8 && moves[0].landing == Hollow::Pit(Side::Near, pit(6))
    }));
    assert!(asks_for(Messages::lift_once_ask, |moves| moves[0].lifts > 1));
    assert!(asks_for(Messages::lift_twice_ask, |moves| moves[0].ends_in_store()));
    assert!(asks_for(Messages::lift_twice_ask, |moves| moves[0].lifts == 3));

    let storing = asked(Messages::store_two_ask);
    let enough = Turn::all(storing.position()).filter(|turn| turn.stored() >= 2);
    assert_eq!(enough.map(|turn| turn.pits().collect_vec()).collect_vec(), storing.answers());
    let end = Turn::all(asked(Messages::end_and_count_ask).position()).next().unwrap().end();
    assert_eq!(Side::ALL.map(|side| end.store(side)), [25, 23]);
}

#[test]
fn where_a_habit_is_taught_its_pit_is_better_than_every_other_against_best_play() {
    for (question, habit) in [
        (Messages::spoil_three_ask as Message, Some(Habit::Spoil)),
        (Messages::spoil_four_ask, Some(Habit::Spoil)),
        (Messages::sow_otherwise_ask, Some(Habit::Farthest)),
        (Messages::save_five_ask, None),
        (Messages::give_none_ask, None),
        (Messages::run_them_out_ask, None),
    ] {
        let (position, answer) = (asked(question).position(), asked(question).answers().concat());
        let best = Turn::all(position).max_set_by_key(proved_margin);
        assert_eq!(best.iter().flat_map(Turn::pits).collect_vec(), answer, "{}", english(question));
        assert!(proved_margin(&best[0]) > 0, "{}", english(question));
        if let Some(habit) = habit {
            assert_eq!(Advice::at(position), Some(Advice { habit, pits: answer }));
        }
    }
}

#[test]
fn the_long_turn_goes_on_from_question_to_question_by_the_nearest_ready_pit() {
    let mut position = asked(Messages::lap_ask).position();
    position.play(pit(1)).unwrap();
    for (question, moves) in [
        (Messages::sow_five_ask as Message, 5),
        (Messages::sow_six_ask, 6),
        (Messages::sow_the_rest_ask, 6),
    ] {
        let answer = asked(question).answers().concat();
        assert_eq!((asked(question).position(), answer.len()), (position, moves));
        for pit in answer {
            assert_eq!(Habit::ReadyPit.pits(position), [pit]);
            position.play(pit).unwrap();
        }
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Side::Near)));
}

#[test]
fn two_moves_that_give_nothing_away_run_their_row_out() {
    let mut position = asked(Messages::give_none_ask).position();
    for question in [Messages::give_none_ask as Message, Messages::run_them_out_ask] {
        assert_eq!(asked(question).position(), position);
        assert!(asks_for(question, |moves| matches!(moves[0].landing, Hollow::Pit(Side::Near, _))));
        position.play(asked(question).answers()[0][0]).unwrap();
        assert_eq!(position.counts(Side::Near).iter().sum::<u8>(), 10);
        position.play(position.playable().exactly_one().ok().unwrap()).unwrap();
    }
    assert_eq!(Side::ALL.map(|side| position.store(side)), [27, 21]);
}

#[test]
fn only_the_answer_guards_against_their_next_turn() {
    for question in [Messages::spoil_three_ask, Messages::spoil_four_ask, Messages::save_five_ask] {
        let problem = asked(question);
        let harms =
            |reply: Turn| reply.wins() || reply.stored() > 5 && problem.rules == Rules::Kalah;
        let safe = Turn::all(problem.position()).filter(|turn| !Turn::all(turn.end()).any(harms));
        assert_eq!(safe.map(|turn| turn.pits().collect_vec()).collect_vec(), problem.answers());
    }
}

#[test]
fn each_card_shows_the_rules_of_its_own_set() {
    use CardRule::*;
    let points = |rules| Example::all(rules).iter().map(|example| example.rule).collect_vec();
    let sow = |skips_their_store| Sow { skips_their_store };
    assert_eq!(points(Rules::Basic), [sow(false), Again, TheirStore, EmptyRow]);
    assert_eq!(points(Rules::Kalah), [sow(true), Again, Capture, Count]);
    assert_eq!(points(Rules::Empty), [sow(true), Again, Capture, CaptureAlone, Count]);
    assert_eq!(points(Rules::Avalanche), [sow(true), Again, Lift, Count]);
    assert_eq!([Rules::Basic, Rules::Kalah].map(lap), [Some(BASIC_LAP), Some(KALAH_LAP)]);
}

#[test]
fn each_row_on_the_card_clears_by_the_card_s_rule() {
    assert_eq!(patterns().count(), 17);
    for (row, rules) in patterns().cartesian_product(Rules::ALL) {
        let mut position = position(rules, row);
        while position.mover() == Some(Side::Near) {
            let ready = (1..).zip(position.counts(Side::Near)).find(|&(at, &stones)| at == stones);
            position.play(pit(ready.unwrap().0.into())).unwrap();
        }
        assert_eq!(u64::from(position.store(Side::Near)), row.iter().sum::<u64>(), "{row:?}");
        assert!(rules != Rules::Basic || position.outcome() == Some(Outcome::Won(Side::Near)));
    }
    for (rules, row) in [(Rules::Basic, BASIC_LAP), (Rules::Kalah, KALAH_LAP)] {
        let mut position = position(rules, row);
        assert!(position.play(pit(1)).unwrap().earns_extra_turn());
        assert_eq!(position.winning_board(Side::Near), Some(Board::new(17)));
    }
}
