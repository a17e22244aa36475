//! A course is made of lessons, and a lesson of questions. Each course has its own in a file.

use derive_more::From;
use strum::{IntoStaticStr, VariantArray};

use super::task::Task;
use super::{board, solitaire, why};

/// In the order in which they are listed. The page's hooks hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    Board,
    Solitaire,
    Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub enum Lesson {
    Board(board::Lesson),
    Solitaire(solitaire::Lesson),
    Why(why::Lesson),
}

/// One step of a lesson. It has a task, and wording of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub enum Question {
    Board(board::Question),
    Solitaire(solitaire::Question),
    Why(why::Question),
}

impl Course {
    pub fn lessons(self) -> Vec<Lesson> {
        match self {
            Self::Board => each(board::Lesson::VARIANTS),
            Self::Solitaire => each(solitaire::Lesson::VARIANTS),
            Self::Why => each(why::Lesson::VARIANTS),
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Course::VARIANTS.iter().flat_map(|course| course.lessons())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Board(lesson) => lesson.into(),
            Self::Solitaire(lesson) => lesson.into(),
            Self::Why(lesson) => lesson.into(),
        }
    }

    pub fn course(self) -> Course {
        match self {
            Self::Board(_) => Course::Board,
            Self::Solitaire(_) => Course::Solitaire,
            Self::Why(_) => Course::Why,
        }
    }

    pub fn questions(self) -> Vec<Question> {
        match self {
            Self::Board(lesson) => each(lesson.questions()),
            Self::Solitaire(lesson) => each(lesson.questions()),
            Self::Why(lesson) => each(lesson.questions()),
        }
    }

    /// The link to the view where its idea can be explored.
    pub fn onward(self) -> &'static str {
        match self {
            Self::Board(lesson) => lesson.onward(),
            Self::Solitaire(lesson) => lesson.onward(),
            Self::Why(lesson) => lesson.onward(),
        }
    }

    /// Whether that link opens the review of the game just played.
    pub fn leads_into_review(self) -> bool {
        self == Self::Board(board::Lesson::Match)
    }
}

impl Question {
    pub fn task(self) -> Task {
        match self {
            Self::Board(question) => question.task(),
            Self::Solitaire(question) => question.task(),
            Self::Why(question) => question.task(),
        }
    }
}

fn each<T: Copy, U: From<T>>(own: &[T]) -> Vec<U> {
    own.iter().copied().map(U::from).collect()
}
