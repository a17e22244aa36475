//! What each course says: its lessons' openings, and their questions.

mod board;
mod solitaire;
mod why;

use tchoukaillon_app::course::{Course, Lesson, Question};

use crate::i18n::{Sentence, Text};

pub struct LessonWords {
    pub title: &'static str,
    pub intro: &'static str,
    /// The link to the view where its idea can be explored.
    pub onward: &'static str,
}

#[derive(Default)]
pub struct QuestionWords {
    pub asked: Sentence,
    /// Its point, once it is done.
    pub told: Sentence,
    /// What helps after a wrong move on two rows, or after a guess in Why.
    pub retry: String,
}

impl<T: Into<String> + Clone> From<[T; 4]> for QuestionWords {
    fn from([ask, how, answer, point]: [T; 4]) -> Self {
        Self {
            asked: Sentence::new(ask, how.clone()),
            told: Sentence::new(answer, point),
            retry: how.into(),
        }
    }
}

impl Text {
    pub fn course_title(self, course: Course) -> String {
        match course {
            Course::Board => self.play_on_a_board(),
            Course::Solitaire => self.pick("The one-turn clear", "1回の手番でクリア").into(),
            Course::Why => self.pick("Why", "なぜそうなる？").into(),
        }
    }

    pub fn lesson(self, lesson: Lesson) -> LessonWords {
        match lesson {
            Lesson::Board(lesson) => board::lesson(self, lesson),
            Lesson::Solitaire(lesson) => solitaire::lesson(self, lesson),
            Lesson::Why(lesson) => why::lesson(self, lesson),
        }
    }

    pub(super) fn question(self, question: Question) -> QuestionWords {
        match question {
            Question::Board(question) => board::question(self, question),
            Question::Solitaire(question) => solitaire::question(self, question),
            Question::Why(question) => why::question(self, question),
        }
    }
}
