use tchoukaillon::Board;
use tchoukaillon_wording::Messages;

use super::guess;
use crate::course::Answer::Count;
use crate::course::{Argument, Diagram, Lesson, Onward, Question, Task};
use crate::why::examples::{EIGHTEEN, REAL_PITS, SEVENTEEN, SMALL_ROWS};

pub static UNIQUE: Lesson = Lesson {
    name: "unique",
    title: Messages::lesson_unique_title,
    intro: Messages::lesson_unique_intro,
    questions: &[
        Question {
            task: Task::TryRows(SMALL_ROWS),
            asked: [
                Messages::ten_rows_ask,
                filled!(Messages::ten_rows_how, SMALL_ROWS.stones, SMALL_ROWS.pits),
            ],
            retry: None,
            told: Some([Messages::ten_rows_answer, Messages::ten_rows_point]),
        },
        Question {
            task: Task::UndoMove(Board::new(7)),
            asked: [Messages::one_way_back_ask, Messages::one_way_back_how],
            retry: None,
            told: Some([Messages::one_way_back_answer, Messages::one_way_back_point]),
        },
        Question {
            task: guess(Diagram::Lineage, &[Count(1), Count(2), Count(6), Count(17)], Count(1)),
            asked: [
                filled!(Messages::rows_of_seventeen_ask, SEVENTEEN.stones()),
                Messages::rows_of_seventeen_how,
            ],
            retry: Some(filled!(Messages::rows_of_seventeen_retry, SEVENTEEN.stones())),
            told: Some([Messages::rows_of_seventeen_answer, Messages::rows_of_seventeen_point]),
        },
        Question {
            task: guess(Diagram::NewPit, &[Count(0), Count(1), Count(2)], Count(0)),
            asked: [
                filled!(Messages::rows_of_eighteen_ask, EIGHTEEN.stones(), REAL_PITS),
                filled!(Messages::rows_of_eighteen_how, SEVENTEEN.stones()),
            ],
            retry: Some(Messages::rows_of_eighteen_retry),
            told: Some([
                filled!(Messages::rows_of_eighteen_answer, EIGHTEEN.stones(), EIGHTEEN.pit_count()),
                filled!(Messages::rows_of_eighteen_point, REAL_PITS, SEVENTEEN.nearest_empty_pit()),
            ]),
        },
    ],
    onward: Some(Onward { link: "?view=build&n=18", label: Messages::lesson_unique_onward }),
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_unique_link,
        recap: Messages::lesson_unique_recap,
        aside: None,
    }),
};
