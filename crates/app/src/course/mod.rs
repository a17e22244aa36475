//! What Learn teaches, as data: courses of lessons, and puzzles.

pub mod board;
pub mod card;
mod diagram;
mod lesson;
mod problem;
mod puzzle;
pub mod solitaire;
mod task;
pub mod why;

use strum::VariantArray;

pub use board::Branch;
pub use diagram::{Answer, Diagram, Line, Outline};
pub use lesson::{Argument, Aside, Course, Lesson, Onward, Question};
pub use problem::{Problem, SixPits, TurnGoal};
pub use puzzle::{Puzzle, PuzzleKind};
pub use task::{Arrangement, Quiz, SowGoal, Task, Topic};

/// A lesson or a puzzle: what has a link, and can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Lesson(&'static Lesson),
    Puzzle(Puzzle),
}

impl Exercise {
    /// Where Learn opens on a first visit.
    pub const FIRST: Self = Self::Lesson(&solitaire::SOWING);

    /// The start of the course for a real board.
    pub const REAL_BOARD: Self = Self::Lesson(&board::RULES);

    /// The lessons in order, and then the puzzles.
    pub fn all() -> impl Iterator<Item = Self> {
        Lesson::all().map(Self::Lesson).chain(Puzzle::all().map(Self::Puzzle))
    }

    /// Its name in links and in saved progress, which is kept for good.
    pub fn name(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.name.to_owned(),
            Self::Puzzle(puzzle) => puzzle.to_string(),
        }
    }

    /// `None` for a puzzle.
    pub fn lesson(self) -> Option<&'static Lesson> {
        let Self::Lesson(lesson) = self else { return None };
        Some(lesson)
    }

    pub fn is_for_a_child(self) -> bool {
        self.course() == Some(Course::Board)
    }

    /// `None` for a puzzle.
    pub fn course(self) -> Option<Course> {
        let lesson = self.lesson()?;
        Course::VARIANTS.iter().copied().find(|course| course.lessons().contains(&lesson))
    }

    /// `None` outside the course for a real board, and before its rules are chosen.
    pub fn branch(self) -> Option<&'static Branch> {
        Branch::of(self.lesson()?)
    }

    /// Those that are listed with it: the lessons of one course or branch, or the puzzles of one kind.
    pub fn siblings(self) -> Vec<Self> {
        let place = |exercise: Self| (exercise.course(), exercise.branch());
        match self {
            Self::Lesson(_) => Self::all().filter(|&other| place(other) == place(self)).collect(),
            Self::Puzzle(puzzle) => puzzle.kind().puzzles().map(Self::Puzzle).collect(),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&exercise| exercise != self).nth(1)
    }

    /// What it asks, in order. There is always at least one task.
    pub fn tasks(self) -> Vec<Task> {
        match self {
            Self::Lesson(lesson) => lesson.questions.iter().map(|asked| asked.task).collect(),
            Self::Puzzle(puzzle) => vec![puzzle.task()],
        }
    }
}
