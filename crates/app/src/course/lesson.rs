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
    /// Saved work holds a place in this list, so new ones go at its end.
    pub questions: &'static [Question],
    pub onward: Option<Onward>,
    /// The lesson that explains what this one only shows.
    pub explained_by: Option<&'static Lesson>,
    /// A lesson that has one is read as an essay.
    pub argument: Option<Argument>,
}

pub struct Question {
    pub task: Task,
    /// What is asked, and how to go about it. In an essay, the second leads up to the first.
    pub asked: [Message; 2],
    /// What helps after a wrong move on two rows, or after a guess.
    pub retry: Option<Message>,
    /// The answer, and its point. A game or a free choice tells its result instead.
    pub told: Option<[Message; 2]>,
}

/// The link to the view where a lesson's idea can be explored.
#[derive(Clone, Copy)]
pub struct Onward {
    pub link: &'static str,
    pub label: Message,
}

/// What stands around the steps of a lesson that gives a reason.
pub struct Argument {
    /// The question that it answers, as a link to it from where that arises.
    pub link_label: Message,
    /// All of it in a few lines, for when it is complete.
    pub recap: Message,
    pub aside: Option<Aside>,
}

/// What follows a complete argument, for the curious.
pub struct Aside {
    pub title: Message,
    /// How many of the lesson's last questions are part of it.
    pub questions: usize,
    /// A heading and a paragraph, after those.
    pub ending: [Message; 2],
}

impl Course {
    /// In the order in which they are taught.
    pub fn lessons(self) -> Vec<&'static Lesson> {
        match self {
            Self::Board => board::lessons().collect(),
            Self::Solitaire => solitaire::LESSONS.to_vec(),
            Self::Why => why::LESSONS.to_vec(),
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
        Course::VARIANTS.iter().flat_map(|course| course.lessons())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
    }

    /// How many of its questions must be answered for it to count as done.
    pub fn needed_questions(&self) -> usize {
        let aside = self.argument.as_ref().and_then(|argument| argument.aside.as_ref());
        self.questions.len() - aside.map_or(0, |aside| aside.questions)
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
