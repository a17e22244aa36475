//! Play on a real board. It asks how the reader's own game is won, and teaches those rules.

mod basic;
mod kalah;
mod questions;

use std::iter;

use questions::find_turn;
use tchoukaillon_kalah::Rules::{self, Avalanche};
use tchoukaillon_wording::Messages;

use super::lesson::{Lesson, Onward, Question};
use super::problem::TurnGoal::Line;
use super::task::Task;

/// The lessons on one set of rules. None relies on those of another branch.
#[derive(Debug, PartialEq, Eq)]
pub struct Branch {
    pub rules: Rules,
    pub lessons: &'static [&'static Lesson],
}

pub static BRANCHES: [Branch; 3] = [
    Branch { rules: Rules::Basic, lessons: basic::LESSONS },
    Branch { rules: Rules::Kalah, lessons: kalah::LESSONS },
    Branch { rules: Avalanche, lessons: &[&AVALANCHE] },
];

impl Branch {
    pub fn of(lesson: &Lesson) -> Option<&'static Self> {
        BRANCHES.iter().find(|branch| branch.lessons.contains(&lesson))
    }

    /// Where to begin for a reader who can already sow, under other rules.
    pub fn after_sowing(&self) -> &'static Lesson {
        self.lessons.get(1).unwrap_or(&self.lessons[0])
    }
}

pub(super) fn lessons() -> impl Iterator<Item = &'static Lesson> {
    iter::once(&RULES).chain(BRANCHES.iter().flat_map(|branch| branch.lessons).copied())
}

pub static RULES: Lesson = Lesson {
    name: "rules",
    title: Messages::lesson_rules_title,
    intro: Messages::lesson_rules_intro,
    questions: &[Question {
        task: Task::ChooseRules,
        asked: [Messages::how_is_it_won_ask, Messages::how_is_it_won_how],
        retry: None,
        told: None,
    }],
    onward: None,
    explained_by: None,
    argument: None,
};

static AVALANCHE: Lesson = Lesson {
    name: "avalanche",
    title: Messages::lesson_avalanche_title,
    intro: Messages::lesson_avalanche_intro,
    questions: &[
        Question {
            task: find_turn(Avalanche, [1, 0, 1, 2, 0, 0], [1, 2, 0, 1, 0, 2], [0, 0], Line(&[4])),
            asked: [Messages::lift_once_ask, Messages::lift_once_how],
            retry: Some(Messages::lift_once_retry),
            told: Some([Messages::lift_once_answer, Messages::lift_once_point]),
        },
        Question {
            task: find_turn(Avalanche, [2, 0, 1, 0, 1, 0], [2, 0, 1, 3, 0, 1], [0, 0], Line(&[6])),
            asked: [Messages::lift_twice_ask, Messages::lift_twice_how],
            retry: Some(Messages::lift_twice_retry),
            told: Some([Messages::lift_twice_answer, Messages::lift_twice_point]),
        },
    ],
    onward: Some(Onward {
        link: "?view=kalah&rules=avalanche&opponent=gentle",
        label: Messages::onward_avalanche,
    }),
    explained_by: None,
    argument: None,
};
