//! What Learn claims about two rows, held to the rules and the solver.

#![allow(clippy::unwrap_used)]

mod common;

use common::pit;
use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::course::board::Question;
use tchoukaillon_app::course::card::{BASIC_LAP, KALAH_LAP, patterns};
use tchoukaillon_app::course::{self, Aim, Kind, Pits, Problem, Task};
use tchoukaillon_kalah::{
    Analysis, Game, Hollow, Move, Outcome, Position, Rules, Side, Turn, Value,
};

fn problem(task: Task) -> Problem {
    let Task::Play(problem) = task else { unreachable!() };
    problem
}

/// The near side's final margin after its turn, with best play.
fn proved_margin(turn: &Turn) -> i32 {
    let end = turn.end();
    let mut analysis = Analysis::new(end);
    while end.mover().is_some() {
        analysis.advance(1_000);
        if let Some(Value::Proved(margin)) = analysis.report().map(|report| report.value) {
            return -margin;
        }
    }
    i32::from(end.score(Side::Near)) - i32::from(end.score(Side::Far))
}

/// Whether a question's answers are just the turns whose moves fit its description.
fn asks_for(question: Question, fits: impl Fn(&[Move]) -> bool) -> bool {
    let problem = problem(course::Question::from(question).task());
    let is_described = |turn: &Turn| {
        let mut game = Game::new(problem.position());
        fits(&turn.pits().map(|pit| game.play(pit).unwrap()).collect_vec())
    };
    let described = Turn::all(problem.position()).filter(is_described);
    let described = described.map(|turn| turn.pits().collect_vec()).collect_vec();
    !described.is_empty() && described == problem.answers()
}

fn position(rules: Rules, near: Pits) -> Position {
    Problem { rules, near, far: [1; 6], stores: [0, 0], aim: Aim::Win }.position()
}

#[test]
fn in_each_puzzle_the_answer_wins_and_every_other_turn_loses() {
    for puzzle in Kind::Best.puzzles() {
        let problem = problem(puzzle.task());
        let unbeaten = Turn::all(problem.position())
            .map(|turn| (turn.pits().collect_vec(), proved_margin(&turn).signum()))
            .filter(|&(_, result)| result >= 0);
        assert_eq!(unbeaten.collect_vec(), [(problem.answers().concat(), 1)], "{puzzle}");
    }
}

#[test]
fn each_level_has_more_turns_to_choose_from() {
    let turns =
        Kind::Best.puzzles().map(|puzzle| Turn::all(problem(puzzle.task()).position()).count());
    assert_eq!(turns.collect_vec(), [3, 4, 6, 8, 9, 14, 15, 17, 21, 32, 47, 55]);
}

#[test]
fn each_question_accepts_just_what_it_describes() {
    let captures =
        |stones| move |moves: &[Move]| moves.iter().any(|played| played.captured == stones);
    assert!(asks_for(Question::CrossOver, |moves| matches!(
        moves[0].landing,
        Hollow::Pit(Side::Far, _)
    )));
    assert!(asks_for(Question::FirstCapture, |moves| moves[0].captured > 0));
    assert!(asks_for(Question::FirstCapture, captures(7)));
    assert!(asks_for(Question::PrepareACapture, captures(8)));
    assert!(asks_for(Question::LapIntoSeventeen, |moves| {
        moves[0].laps() && moves.iter().filter(|played| played.ends_in_store()).count() >= 18
    }));
    let wins = |moves: &[Move]| moves.last().unwrap().outcome == Some(Outcome::Won(Side::Near));
    assert!(asks_for(Question::WinWithNine, wins));
    assert!(asks_for(Question::WinByTheirStore, |moves| {
        wins(moves) && moves.iter().any(|played| played.landing == Hollow::Store(Side::Far))
    }));
}

#[test]
fn each_row_on_the_card_wins_by_the_card_s_rule() {
    assert_eq!(patterns().count(), 17);
    for row in patterns() {
        let mut position = position(Rules::Basic, row);
        while position.mover() == Some(Side::Near) {
            let ready = (1..).zip(position.counts(Side::Near)).find(|&(at, &stones)| at == stones);
            position.play(pit(ready.unwrap().0.into())).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Won(Side::Near)), "{row:?}");
    }
    for (rules, row) in [(Rules::Basic, BASIC_LAP), (Rules::Kalah, KALAH_LAP)] {
        let mut position = position(rules, row);
        assert!(position.play(pit(1)).unwrap().earns_extra_turn());
        assert_eq!(position.winning_board(Side::Near), Some(Board::new(17)));
    }
}
