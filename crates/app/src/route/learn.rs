use itertools::Itertools;
use strum::VariantArray;
use tchoukaillon::Board;

use super::params::{Cause, Params};
use super::query::Query;
use crate::course::{Exercise, Lesson, Puzzle, PuzzleKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LearnRoute {
    /// Only passes through, on its way to the next view.
    pub board: Board,
    /// `None` is wherever the reader left off.
    pub exercise: Option<Exercise>,
}

impl LearnRoute {
    pub fn of(exercise: Exercise, board: Board) -> Self {
        Self { board, exercise: Some(exercise) }
    }

    pub(super) fn read(board: Board, params: &mut Params) -> Self {
        let lesson = params.take("lesson", |name| Lesson::named(name).ok_or_else(no_such_lesson));
        let puzzle = params.take("puzzle", |name| Puzzle::named(name).ok_or_else(no_such_puzzle));
        Self { board, exercise: puzzle.map(Exercise::Puzzle).or(lesson.map(Exercise::Lesson)) }
    }

    pub(super) fn write(self, query: &mut Query) {
        let name =
            if matches!(self.exercise, Some(Exercise::Puzzle(_))) { "puzzle" } else { "lesson" };
        query.optional(name, self.exercise.map(Exercise::name));
    }
}

fn no_such_lesson() -> Cause {
    Cause::NotOneOf(Lesson::all().map(|lesson| lesson.name).join(", "))
}

fn no_such_puzzle() -> Cause {
    let ends = |kind: &PuzzleKind| kind.puzzles().take(1).chain(kind.puzzles().last()).join(" … ");
    Cause::NotOneOf(PuzzleKind::VARIANTS.iter().map(ends).join(", "))
}
