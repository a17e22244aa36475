//! Why: that one row wins, that remainders give it, and that π comes out.

use tchoukaillon::Board;
use tchoukaillon_wording::Messages;

use super::diagram::Answer::{AllButOneIn, Count, Hundredths, OneIn, Shape};
use super::diagram::Diagram;
use super::diagram::Outline::{Jumble, QuarterCircle, SawTeeth, Slope, Square, Triangle};
use super::lesson::{Argument, Lesson, Onward, Question, Rigour};
use super::task::Task;
use crate::why::Census;

pub(super) static LESSONS: &[&Lesson] = &[&UNIQUE, &REMAINDERS, &RAMPS, &CIRCLE];

pub static UNIQUE: Lesson = Lesson {
    name: "unique",
    title: Messages::lesson_unique_title,
    intro: Messages::lesson_unique_intro,
    questions: &[
        Question {
            task: Task::TryRows(Census { stones: 3, pits: 3 }),
            asked: [Messages::ten_rows_ask, Messages::ten_rows_how],
            retry: None,
            told: Some([Messages::ten_rows_answer, Messages::ten_rows_point]),
            rigour: Some(Rigour::Experiment),
        },
        Question {
            task: Task::UndoMove(Board::new(7)),
            asked: [Messages::one_way_back_ask, Messages::one_way_back_how],
            retry: None,
            told: Some([Messages::one_way_back_answer, Messages::one_way_back_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Lineage,
                choices: &[Count(1), Count(2), Count(6), Count(17)],
                answer: Count(1),
            },
            asked: [Messages::rows_of_seventeen_ask, Messages::rows_of_seventeen_how],
            retry: Some(Messages::rows_of_seventeen_retry),
            told: Some([Messages::rows_of_seventeen_answer, Messages::rows_of_seventeen_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::NewPit,
                choices: &[Count(0), Count(1), Count(2)],
                answer: Count(0),
            },
            asked: [Messages::rows_of_eighteen_ask, Messages::rows_of_eighteen_how],
            retry: Some(Messages::rows_of_eighteen_retry),
            told: Some([Messages::rows_of_eighteen_answer, Messages::rows_of_eighteen_point]),
            rigour: Some(Rigour::Proof),
        },
    ],
    onward: Onward::Link("?view=build&n=18"),
    onward_label: Messages::lesson_unique_onward,
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_unique_link,
        letters: None,
        recap: Messages::lesson_unique_recap,
        aside: None,
    }),
};

pub static REMAINDERS: Lesson = Lesson {
    name: "remainders",
    title: Messages::lesson_remainders_title,
    intro: Messages::lesson_remainders_intro,
    questions: &[
        Question {
            task: Task::Divide(Board::new(15)),
            asked: [Messages::lay_out_your_own_ask, Messages::lay_out_your_own_how],
            retry: None,
            told: Some([Messages::lay_out_your_own_answer, Messages::lay_out_your_own_point]),
            rigour: Some(Rigour::Experiment),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Crossing,
                choices: &[Count(1), Count(2), Count(3), Count(6)],
                answer: Count(3),
            },
            asked: [Messages::over_the_fence_ask, Messages::over_the_fence_how],
            retry: Some(Messages::over_the_fence_retry),
            told: Some([Messages::over_the_fence_answer, Messages::over_the_fence_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Behind,
                choices: &[Count(13), Count(14), Count(15), Count(16)],
                answer: Count(15),
            },
            asked: [Messages::behind_the_fence_ask, Messages::behind_the_fence_how],
            retry: Some(Messages::behind_the_fence_retry),
            told: Some([Messages::behind_the_fence_answer, Messages::behind_the_fence_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Remainder,
                choices: &[Count(0), Count(1), Count(2), Count(5)],
                answer: Count(2),
            },
            asked: [Messages::before_the_fence_ask, Messages::before_the_fence_how],
            retry: Some(Messages::before_the_fence_retry),
            told: Some([Messages::before_the_fence_answer, Messages::before_the_fence_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Repeat,
                choices: &[Count(4), Count(6), Count(9), Count(12)],
                answer: Count(12),
            },
            asked: [Messages::repeat_after_ask, Messages::repeat_after_how],
            retry: Some(Messages::repeat_after_retry),
            told: Some([Messages::repeat_after_answer, Messages::repeat_after_point]),
            rigour: Some(Rigour::Proof),
        },
    ],
    onward: Onward::Link("?view=table&period=3"),
    onward_label: Messages::lesson_remainders_onward,
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_remainders_link,
        letters: None,
        recap: Messages::lesson_remainders_recap,
        aside: None,
    }),
};

pub static RAMPS: Lesson = Lesson {
    name: "ramps",
    title: Messages::lesson_ramps_title,
    intro: Messages::lesson_ramps_intro,
    questions: &[
        Question {
            task: Task::Guess {
                diagram: Diagram::Tally,
                choices: &[Count(1), Count(2), Count(3), Count(6)],
                answer: Count(3),
            },
            asked: [Messages::sown_once_ask, Messages::sown_once_how],
            retry: Some(Messages::sown_once_retry),
            told: Some([Messages::sown_once_answer, Messages::sown_once_point]),
            rigour: Some(Rigour::Experiment),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Growth,
                choices: &[Shape(Slope), Shape(SawTeeth), Shape(Jumble)],
                answer: Shape(SawTeeth),
            },
            asked: [Messages::grow_to_a_million_ask, Messages::grow_to_a_million_how],
            retry: Some(Messages::grow_to_a_million_retry),
            told: Some([Messages::grow_to_a_million_answer, Messages::grow_to_a_million_point]),
            rigour: Some(Rigour::Experiment),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Gifts,
                choices: &[Count(10), Count(12), Count(13), Count(15)],
                answer: Count(12),
            },
            asked: [Messages::fall_by_two_ask, Messages::fall_by_two_how],
            retry: Some(Messages::fall_by_two_retry),
            told: Some([Messages::fall_by_two_answer, Messages::fall_by_two_point]),
            rigour: Some(Rigour::Proof),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Share(1),
                choices: &[OneIn(4), OneIn(3), OneIn(2), AllButOneIn(3)],
                answer: OneIn(2),
            },
            asked: [Messages::first_ramp_ask, Messages::first_ramp_how],
            retry: Some(Messages::first_ramp_retry),
            told: Some([Messages::first_ramp_answer, Messages::first_ramp_point]),
            rigour: Some(Rigour::Sketch),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Share(2),
                choices: &[OneIn(8), OneIn(4), OneIn(3), OneIn(2)],
                answer: OneIn(4),
            },
            asked: [Messages::second_ramp_ask, Messages::second_ramp_how],
            retry: Some(Messages::second_ramp_retry),
            told: Some([Messages::second_ramp_answer, Messages::second_ramp_point]),
            rigour: Some(Rigour::Sketch),
        },
    ],
    onward: Onward::Link("?n=1000000"),
    onward_label: Messages::lesson_ramps_onward,
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_ramps_link,
        letters: None,
        recap: Messages::lesson_ramps_recap,
        aside: None,
    }),
};

static CIRCLE: Lesson = Lesson {
    name: "circle",
    title: Messages::lesson_circle_title,
    intro: Messages::lesson_circle_intro,
    questions: &[
        Question {
            task: Task::Guess {
                diagram: Diagram::Fit,
                choices: &[AllButOneIn(3), AllButOneIn(6), AllButOneIn(12)],
                answer: AllButOneIn(6),
            },
            asked: [Messages::third_ramp_ask, Messages::third_ramp_how],
            retry: Some(Messages::third_ramp_retry),
            told: Some([Messages::third_ramp_answer, Messages::third_ramp_point]),
            rigour: Some(Rigour::Sketch),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::StoreEnd,
                choices: &[OneIn(3), OneIn(4), OneIn(6)],
                answer: OneIn(6),
            },
            asked: [Messages::moves_of_pit_two_ask, Messages::moves_of_pit_two_how],
            retry: Some(Messages::moves_of_pit_two_retry),
            told: Some([Messages::moves_of_pit_two_answer, Messages::moves_of_pit_two_point]),
            rigour: Some(Rigour::Sketch),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Meeting,
                choices: &[Count(25), Count(200), Count(500), Count(1_000)],
                answer: Count(200),
            },
            asked: [Messages::ends_meet_ask, Messages::ends_meet_how],
            retry: Some(Messages::ends_meet_retry),
            told: Some([Messages::ends_meet_answer, Messages::ends_meet_point]),
            rigour: Some(Rigour::Sketch),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Product,
                choices: &[Hundredths(0), Hundredths(272), Hundredths(300), Hundredths(314)],
                answer: Hundredths(314),
            },
            asked: [Messages::run_the_product_ask, Messages::run_the_product_how],
            retry: Some(Messages::run_the_product_retry),
            told: Some([Messages::run_the_product_answer, Messages::run_the_product_point]),
            rigour: Some(Rigour::Sketch),
        },
        Question {
            task: Task::Guess {
                diagram: Diagram::Circle,
                choices: &[Shape(Triangle), Shape(QuarterCircle), Shape(Square)],
                answer: Shape(QuarterCircle),
            },
            asked: [Messages::find_the_circle_ask, Messages::find_the_circle_how],
            retry: Some(Messages::find_the_circle_retry),
            told: Some([Messages::find_the_circle_answer, Messages::find_the_circle_point]),
            rigour: Some(Rigour::Sketch),
        },
    ],
    onward: Onward::Link("?view=sequences&seq=A002491"),
    onward_label: Messages::lesson_circle_onward,
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_ramps_link,
        letters: Some(Messages::lesson_circle_letters),
        recap: Messages::lesson_circle_recap,
        aside: Some([Messages::lesson_circle_aside_title, Messages::lesson_circle_aside]),
    }),
};
