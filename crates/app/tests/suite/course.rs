//! The lessons and puzzles as data: their names, and proofs of what they claim.

use std::collections::BTreeSet;

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::course::board::BRANCHES;
use tchoukaillon_app::course::{
    Arrangement, Branch, Course, Exercise, Lesson, Problem, Puzzle, PuzzleKind, SowGoal, Task,
};
use tchoukaillon_app::route::{Address, Opponent, Route, View};
use tchoukaillon_wording::{Message, Messages};

use crate::common::{english, pit, task_of};

/// The most pits that any puzzle's board shows.
const PITS: usize = 12;

/// From the store outwards.
type Counts = [u64; PITS];

fn counts(row: impl IntoIterator<Item = u64>) -> Counts {
    row.into_iter().pad_using(PITS, |_| 0).collect_array().unwrap()
}

/// Every row that clears, in any order of play. Such a row is one move from another that does,
/// so taking back every possible move, from the empty row on, misses none.
fn rows_that_clear() -> BTreeSet<Counts> {
    let (mut found, mut fresh) = (BTreeSet::new(), vec![[0; PITS]]);
    while let Some(row) = fresh.pop() {
        if !found.insert(row) {
            continue;
        }
        for sown in (0..PITS).filter(|&sown| row[sown] == 0 && !row[..sown].contains(&0)) {
            let mut before = row;
            before[..sown].iter_mut().for_each(|count| *count -= 1);
            before[sown] = sown as u64 + 1;
            fresh.push(before);
        }
    }
    found
}

fn arranged(puzzle: Puzzle) -> Option<(Board, Arrangement)> {
    let Task::Arrange(board, arrangement) = puzzle.task() else { return None };
    Some((board, arrangement))
}

/// The puzzle as its reader sees it, far pit first.
fn face(puzzle: Puzzle) -> String {
    if let Task::FindTurn(Problem { near, far, stores, .. }) = puzzle.task() {
        let [near, far, stores] = [&near[..], &far, &stores].map(|counts| counts.iter().join(","));
        return format!("near={near} far={far} stores={stores}");
    }
    let (board, arrangement) = arranged(puzzle).unwrap();
    let row = arrangement.start(board);
    let entry = |distance| match pit(distance) {
        pit if arrangement.hides(pit) => "x".to_owned(),
        pit => row.stones_in(pit).to_string(),
    };
    match arrangement {
        Arrangement::Empty => board.stones().to_string(),
        _ => (1..=row.counts().len() as u64).rev().map(entry).join(","),
    }
}

/// Links and saved progress hold these names. Lines may be added, and none may change.
#[test]
fn a_name_fixes_its_lesson_or_puzzle_for_good() {
    let names = |course: Course| course.lessons().iter().map(|lesson| lesson.name).join(" ");
    assert_eq!(
        names(Course::Board),
        "rules board extra empty spot basic spoil farthest game race \
         side kalah capture guard count keep match avalanche"
    );
    assert_eq!(
        names(Course::Solitaire),
        "sowing again order nearest seventeen backwards digits opening sequences pi"
    );
    assert_eq!(names(Course::Why), "unique remainders ramps circle");
    assert!(Exercise::all().map(Exercise::name).all_unique());
    let puzzles = Puzzle::all().map(|puzzle| format!("{puzzle}\t{}", face(puzzle))).collect_vec();
    assert_eq!(puzzles, include_str!("../data/puzzles.tsv").lines().collect_vec());
}

#[test]
fn each_puzzle_on_one_row_has_exactly_one_answer() {
    let clearing = rows_that_clear();
    for puzzle in Puzzle::all() {
        let Some((board, arrangement)) = arranged(puzzle) else { continue };
        let start = counts(arrangement.start(board).counts().iter().copied());
        let changes =
            |row: &Counts| row.iter().zip(start).map(|(&a, b)| a.abs_diff(b)).collect_vec();
        let is_allowed = |row: &&Counts| match arrangement {
            Arrangement::Empty => row.iter().sum::<u64>() == board.stones(),
            Arrangement::Hidden(pits) => {
                (1..).zip(changes(row)).all(|(at, by)| by == 0 || pits.contains(&at))
            }
            Arrangement::Stray { .. } => {
                changes(row).iter().sum::<u64>() == 2
                    && row.iter().sum::<u64>() == start.iter().sum::<u64>()
            }
        };
        let answers = clearing.iter().filter(is_allowed).collect_vec();
        assert_eq!(answers, [&counts(board.counts())], "{puzzle}");
        assert!(
            !clearing.contains(&start) || arrangement == Arrangement::Empty,
            "{puzzle} solves itself"
        );
    }
}

#[test]
fn each_kind_has_twelve_levels_with_ever_more_to_find() {
    let size = |puzzle| match arranged(puzzle).unwrap() {
        (board, Arrangement::Hidden(pits)) => (pits.len(), board.stones()),
        (board, _) => (0, board.stones()),
    };
    for kind in [PuzzleKind::Lay, PuzzleKind::Hidden, PuzzleKind::Stray] {
        assert!(kind.puzzles().count() >= 12);
        assert!(kind.puzzles().map(size).is_sorted_by(|a, b| a < b), "{kind:?}");
    }
}

#[test]
fn the_printed_puzzles_fit_the_printed_board() {
    assert_eq!(Puzzle::printed().count(), 6);
    assert!(Puzzle::printed().all(|puzzle| arranged(puzzle).unwrap().0.pit_count() <= 6));
}

#[test]
fn the_lessons_ask_what_has_an_answer() {
    let clearing = rows_that_clear();
    for task in Exercise::all().flat_map(Exercise::tasks) {
        match task {
            Task::Sow(row, SowGoal::Clear) => {
                assert!(clearing.contains(&counts(row.iter().copied())))
            }
            Task::Sow(row, SowGoal::ExtraTurn) => {
                assert_eq!((1..).zip(row).filter(|(at, count)| at == *count).count(), 1);
            }
            Task::ChooseBoard(quiz) => assert!(quiz.choices.contains(&quiz.answer)),
            Task::Guess { choices, answer, .. } => assert!(choices.contains(&answer)),
            _ => {}
        }
    }
    let most_within = |pits| Board::largest_within(pits).unwrap().stones();
    for (question, answer) in [
        (Messages::most_in_six_pits_ask as Message, most_within(6)),
        (Messages::eighth_pit_ask, most_within(7) + 1),
        (Messages::most_in_eighteen_pits_ask, most_within(18)),
    ] {
        assert!(
            matches!(task_of(question), Task::ChooseBoard(quiz) if quiz.answer == answer),
            "{}",
            english(question)
        );
    }
}

#[test]
fn each_question_has_the_words_that_its_task_needs() {
    for lesson in Lesson::all() {
        for question in lesson.questions {
            let is_open = matches!(question.task, Task::PlayGame { .. } | Task::ChooseRules);
            let is_guess = matches!(question.task, Task::Guess { .. });
            assert_eq!(question.told.is_none(), is_open, "{lesson:?}");
            assert!(question.retry.is_some() || !is_guess, "{lesson:?}");
        }
    }
}

#[test]
fn a_link_onward_is_to_another_view_and_for_a_child_to_the_gentlest_game() {
    for lesson in Lesson::all() {
        let is_for_a_child = Course::Board.lessons().contains(&lesson);
        let Some(onward) = lesson.onward else {
            assert!(is_for_a_child, "{lesson:?}");
            continue;
        };
        let (Address { route, .. }, faults) = Address::read(onward.link);
        assert!(faults.is_empty() && route.view() != View::Learn, "{lesson:?}");
        if let Some(branch) = Branch::of(lesson) {
            let Route::Kalah(route) = route else { panic!("{lesson:?}") };
            assert_eq!(
                (route.opponent, route.game.start().rules()),
                (Opponent::Gentle, branch.rules)
            );
            assert_eq!(branch.lessons.last(), Some(&lesson));
        }
    }
}

#[test]
fn a_branch_keeps_to_its_own_rules() {
    for branch in &BRANCHES {
        for question in branch.lessons.iter().flat_map(|lesson| lesson.questions) {
            let (Task::FindTurn(Problem { rules, .. }) | Task::PlayGame { rules, .. }) =
                question.task
            else {
                panic!("{} is not on two rows", english(question.asked[0]))
            };
            assert_eq!(rules, branch.rules, "{}", english(question.asked[0]));
        }
    }
}
