//! What Learn teaches, as data: courses of lessons, and puzzles.

pub mod board;
pub mod card;
mod inquiry;
mod lesson;
mod problem;
mod puzzle;
pub mod solitaire;
mod task;
pub mod why;

pub use Exercise as Unit;
pub use inquiry::{Choice, Demo, Guess, Inquiry, Outline};
pub use lesson::{Course, Lesson, Question};
pub use problem::{Aim, Bout, Pits, Problem};
pub use puzzle::{Kind, Puzzle};
pub use task::{Goal, Layout, Quiz, Task, Topic};

/// A lesson or a puzzle: what has a link, and can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Lesson(Lesson),
    Puzzle(Puzzle),
}

impl Exercise {
    /// Where Learn opens on a first visit.
    pub const FIRST: Self = Self::Lesson(Lesson::Solitaire(solitaire::Lesson::Sowing));

    /// The start of the course for a real board.
    pub const REAL_BOARD: Self = Self::Lesson(Lesson::Board(board::Lesson::Board));

    /// The lessons in order, and then the puzzles.
    pub fn all() -> impl Iterator<Item = Self> {
        Lesson::all().map(Self::Lesson).chain(Puzzle::all().map(Self::Puzzle))
    }

    /// Its name in links and in saved progress, which is kept for good.
    pub fn name(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.name().to_owned(),
            Self::Puzzle(puzzle) => puzzle.to_string(),
        }
    }

    /// `None` for a puzzle.
    pub fn course(self) -> Option<Course> {
        let Self::Lesson(lesson) = self else { return None };
        Some(lesson.course())
    }

    /// Those that are listed with it: the lessons of one course, or the puzzles of one kind.
    pub fn siblings(self) -> Vec<Self> {
        match self {
            Self::Lesson(lesson) => {
                lesson.course().lessons().into_iter().map(Self::Lesson).collect()
            }
            Self::Puzzle(puzzle) => puzzle.kind().puzzles().map(Self::Puzzle).collect(),
        }
    }

    /// The lesson that explains what this one only shows.
    pub fn explained_by(self) -> Option<why::Lesson> {
        let Self::Lesson(Lesson::Solitaire(lesson)) = self else { return None };
        match lesson {
            solitaire::Lesson::Backwards => Some(why::Lesson::Unique),
            solitaire::Lesson::Digits => Some(why::Lesson::Remainders),
            solitaire::Lesson::Pi => Some(why::Lesson::Ramps),
            _ => None,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&exercise| exercise != self).nth(1)
    }

    /// Nothing leads up to the first lesson, though another course is listed above it.
    pub fn previous(self) -> Option<Self> {
        Self::all().take_while(|&exercise| exercise != self).last().filter(|_| self != Self::FIRST)
    }

    /// What it asks, in order. There is always at least one task.
    pub fn tasks(self) -> Vec<Task> {
        match self {
            Self::Lesson(lesson) => lesson.questions().iter().map(|asked| asked.task()).collect(),
            Self::Puzzle(puzzle) => vec![puzzle.task()],
        }
    }
}
