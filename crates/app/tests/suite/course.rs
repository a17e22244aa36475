//! The lessons and puzzles as data: their names, and proofs of what they claim.

use std::collections::BTreeSet;

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::course::{
    Course, Exercise, Goal, Kind, Layout, Lesson, Problem, Puzzle, Question, Task, solitaire,
};
use tchoukaillon_app::route::{Address, View};

use crate::common::pit;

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

fn arrangement(puzzle: Puzzle) -> Option<(Board, Layout)> {
    let Task::Arrange(board, layout) = puzzle.task() else { return None };
    Some((board, layout))
}

/// The puzzle as its reader sees it, far pit first.
fn face(puzzle: Puzzle) -> String {
    if let Task::Play(Problem { near, far, stores, .. }) = puzzle.task() {
        let [near, far, stores] = [&near[..], &far, &stores].map(|counts| counts.iter().join(","));
        return format!("near={near} far={far} stores={stores}");
    }
    let (board, layout) = arrangement(puzzle).unwrap();
    let row = layout.start(board);
    let entry = |distance| match pit(distance) {
        pit if layout.hides(pit) => "x".to_owned(),
        pit => row.stones_in(pit).to_string(),
    };
    match layout {
        Layout::Empty => board.stones().to_string(),
        _ => (1..=row.counts().len() as u64).rev().map(entry).join(","),
    }
}

/// Links and saved progress hold these names. Lines may be added, and none may change.
#[test]
fn a_name_fixes_its_lesson_or_puzzle_for_good() {
    let names = |course: Course| course.lessons().into_iter().map(Lesson::name).join(" ");
    assert_eq!(
        names(Course::Board),
        "board extra empty spot basic spoil farthest game kalah capture guard count match avalanche"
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
        let Some((board, layout)) = arrangement(puzzle) else { continue };
        let start = counts(layout.start(board).counts().iter().copied());
        let changes =
            |row: &Counts| row.iter().zip(start).map(|(&a, b)| a.abs_diff(b)).collect_vec();
        let is_allowed = |row: &&Counts| match layout {
            Layout::Empty => row.iter().sum::<u64>() == board.stones(),
            Layout::Hidden(pits) => {
                (1..).zip(changes(row)).all(|(at, by)| by == 0 || pits.contains(&at))
            }
            Layout::Stray { .. } => {
                changes(row).iter().sum::<u64>() == 2
                    && row.iter().sum::<u64>() == start.iter().sum::<u64>()
            }
        };
        let answers = clearing.iter().filter(is_allowed).collect_vec();
        assert_eq!(answers, [&counts(board.counts())], "{puzzle}");
        assert!(!clearing.contains(&start) || layout == Layout::Empty, "{puzzle} solves itself");
    }
}

#[test]
fn each_kind_has_twelve_levels_with_ever_more_to_find() {
    let size = |puzzle| match arrangement(puzzle).unwrap() {
        (board, Layout::Hidden(pits)) => (pits.len(), board.stones()),
        (board, _) => (0, board.stones()),
    };
    for kind in [Kind::Lay, Kind::Hidden, Kind::Stray] {
        assert!(kind.puzzles().count() >= 12);
        assert!(kind.puzzles().map(size).is_sorted_by(|a, b| a < b), "{kind:?}");
    }
}

#[test]
fn the_printed_puzzles_fit_the_printed_board() {
    assert_eq!(Puzzle::printed().count(), 6);
    assert!(Puzzle::printed().all(|puzzle| arrangement(puzzle).unwrap().0.pit_count() <= 6));
}

#[test]
fn the_lessons_ask_what_has_an_answer() {
    let clearing = rows_that_clear();
    for task in Exercise::all().flat_map(Exercise::tasks) {
        match task {
            Task::Sow(row, Goal::Clear) => assert!(clearing.contains(&counts(row.iter().copied()))),
            Task::Sow(row, Goal::ExtraTurn) => {
                assert_eq!((1..).zip(row).filter(|(at, count)| at == *count).count(), 1);
            }
            Task::Quiz(quiz) => assert!(quiz.choices.contains(&quiz.answer)),
            _ => {}
        }
    }
    let most_within = |pits| Board::largest_within(pits).unwrap().stones();
    for (question, answer) in [
        (solitaire::Question::MostInSixPits, most_within(6)),
        (solitaire::Question::EighthPit, most_within(7) + 1),
        (solitaire::Question::MostInEighteenPits, most_within(18)),
    ] {
        assert!(
            matches!(Question::from(question).task(), Task::Quiz(quiz) if quiz.answer == answer),
            "{question:?}"
        );
    }
}

#[test]
fn each_lesson_leads_on_to_another_view() {
    for exercise in Exercise::all() {
        let Exercise::Lesson(lesson) = exercise else { continue };
        let (address, faults) = Address::read(lesson.onward());
        assert!(faults.is_empty() && address.route.view() != View::Learn, "{lesson:?}");
    }
}
