//! A course is made of lessons, and a lesson of questions. Each course lists its own in a file.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon_wording::{Message, Messages};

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

pub struct Lesson {
    /// Links and saved progress hold it, so it is kept for good.
    pub name: &'static str,
    pub title: Message,
    pub intro: Message,
    /// Saved work holds a place in this list.
    pub questions: &'static [Question],
    pub onward: Onward,
    pub onward_label: Message,
    /// The lesson that explains what this one only shows.
    pub explained_by: Option<&'static Lesson>,
    pub argument: Option<Argument>,
}

pub struct Question {
    pub task: Task,
    /// What is asked, and how to go about it.
    pub asked: [Message; 2],
    /// What helps after a wrong move on two rows, or after a guess.
    pub retry: Option<Message>,
    /// The answer, and its point. A whole game tells its result instead.
    pub told: Option<[Message; 2]>,
    /// What it is worth, as a step of an argument.
    pub rigour: Option<Rigour>,
}

/// The link to the view where a lesson's idea can be explored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Link(&'static str),
    /// A link to Kalah, in which the game just played opens for review.
    Review(&'static str),
}

/// What stands around the steps of a lesson that gives a reason.
pub struct Argument {
    /// The question that it answers, as a link to it from where that arises.
    pub link_label: Message,
    /// What the letters in its formulas stand for.
    pub letters: Option<Message>,
    /// All of it in a few lines, for when it is finished.
    pub recap: Message,
    /// A heading and a paragraph for the curious, after that.
    pub aside: Option<[Message; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rigour {
    /// It shows that something is so, on the boards that are tried.
    Experiment,
    /// It holds exactly, on every board.
    Proof,
    /// It rounds, and does not show that the error stays small.
    Sketch,
}

impl Course {
    /// In the order in which they are taught.
    pub fn lessons(self) -> &'static [&'static Lesson] {
        match self {
            Self::Board => board::LESSONS,
            Self::Solitaire => solitaire::LESSONS,
            Self::Why => why::LESSONS,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Board => Messages::course_board_title,
            Self::Solitaire => Messages::course_solitaire_title,
            Self::Why => Messages::course_why_title,
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Course::VARIANTS.iter().flat_map(|course| course.lessons()).copied()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
    }
}

/// A lesson is known by its name, since functions cannot be compared.
impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Lesson {}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
