use tchoukaillon::Board;
use tchoukaillon_wording::Messages;

use super::guess;
use crate::course::Answer::Count;
use crate::course::{Argument, Diagram, Lesson, Onward, Question, Task};
use crate::why::examples::{FENCE, FIVE, MOST_TO_DIVIDE, REAL_PITS, SEVENTEEN, TWENTY, beyond};

/// The stones that one move carries over the fence.
const GROUP: u64 = FENCE + 1;

pub static REMAINDERS: Lesson = Lesson {
    name: "remainders",
    title: Messages::lesson_remainders_title,
    intro: Messages::lesson_remainders_intro,
    questions: &[
        Question {
            task: Task::Divide(Board::new(15)),
            asked: [
                filled!(Messages::lay_out_your_own_ask, MOST_TO_DIVIDE),
                Messages::lay_out_your_own_how,
            ],
            retry: None,
            told: Some([Messages::lay_out_your_own_answer, Messages::lay_out_your_own_point]),
        },
        Question {
            task: guess(Diagram::Crossing, &[Count(1), Count(2), Count(3), Count(6)], Count(3)),
            asked: [
                filled!(Messages::over_the_fence_ask, REAL_PITS),
                filled!(Messages::over_the_fence_how, FENCE),
            ],
            retry: Some(Messages::over_the_fence_retry),
            told: Some([
                filled!(Messages::over_the_fence_answer, GROUP),
                Messages::over_the_fence_point,
            ]),
        },
        Question {
            task: guess(Diagram::Behind, &[Count(13), Count(14), Count(15), Count(16)], Count(15)),
            asked: [
                Messages::behind_the_fence_ask,
                filled!(Messages::behind_the_fence_how, SEVENTEEN.stones(), GROUP),
            ],
            retry: Some(Messages::behind_the_fence_retry),
            told: Some([
                filled!(Messages::behind_the_fence_answer, beyond(SEVENTEEN, FENCE), GROUP),
                Messages::behind_the_fence_point,
            ]),
        },
        Question {
            task: guess(Diagram::Remainder, &[Count(0), Count(1), Count(2), Count(5)], Count(2)),
            asked: [
                filled!(Messages::before_the_fence_ask, FENCE),
                filled!(Messages::before_the_fence_how, TWENTY.stones(), FENCE),
            ],
            retry: Some(filled!(Messages::before_the_fence_retry, GROUP, FENCE)),
            told: Some([Messages::before_the_fence_answer, Messages::before_the_fence_point]),
        },
        Question {
            task: guess(Diagram::Repeat, &[Count(4), Count(6), Count(9), Count(12)], Count(12)),
            asked: [
                Messages::repeat_after_ask,
                filled!(
                    Messages::repeat_after_how,
                    FIVE.stones(),
                    beyond(FIVE, 1),
                    beyond(FIVE, 2)
                ),
            ],
            retry: Some(Messages::repeat_after_retry),
            told: Some([Messages::repeat_after_answer, Messages::repeat_after_point]),
        },
    ],
    onward: Some(Onward {
        link: "?view=table&period=3",
        label: Messages::lesson_remainders_onward,
    }),
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_remainders_link,
        recap: Messages::lesson_remainders_recap,
        aside: None,
    }),
};
