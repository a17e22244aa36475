//! The one-turn clear: the solitaire, from its first sowing to π.

use tchoukaillon::{Board, Order};
use tchoukaillon_wording::Messages;

use super::lesson::{Lesson, Onward, Question};
use super::task::{Quiz, SowGoal, Task, Topic};
use super::why;

pub(super) static LESSONS: &[&Lesson] = &[
    &SOWING, &AGAIN, &ORDER, &NEAREST, &SEVENTEEN, &BACKWARDS, &DIGITS, &OPENING, &SEQUENCES, &PI,
];

pub static SOWING: Lesson = Lesson {
    name: "sowing",
    title: Messages::lesson_sowing_title,
    intro: Messages::lesson_sowing_intro,
    questions: &[Question {
        task: Task::Sow(&[0, 0, 0, 0, 5], SowGoal::AnyMove),
        asked: [Messages::first_sowing_ask, Messages::first_sowing_how],
        retry: None,
        told: Some([Messages::first_sowing_answer, Messages::first_sowing_point]),
    }],
    onward: Some(Onward { link: "?n=9", label: Messages::lesson_sowing_onward }),
    explained_by: None,
    argument: None,
};

static AGAIN: Lesson = Lesson {
    name: "again",
    title: Messages::lesson_again_title,
    intro: Messages::lesson_again_intro,
    questions: &[
        Question {
            task: Task::Sow(&[0, 0, 3, 0, 2], SowGoal::ExtraTurn),
            asked: [Messages::reach_the_store_ask, Messages::reach_the_store_how],
            retry: None,
            told: Some([Messages::reach_the_store_answer, Messages::reach_the_store_point]),
        },
        Question {
            task: Task::Sow(&[0, 3, 2, 4, 3, 4], SowGoal::ExtraTurn),
            asked: [Messages::find_the_ready_pit_ask, Messages::find_the_ready_pit_how],
            retry: None,
            told: Some([Messages::find_the_ready_pit_answer, Messages::find_the_ready_pit_point]),
        },
    ],
    onward: Some(Onward {
        link: "?view=try&board=4,4,4,4,4,4",
        label: Messages::lesson_again_onward,
    }),
    explained_by: None,
    argument: None,
};

static ORDER: Lesson = Lesson {
    name: "order",
    title: Messages::lesson_order_title,
    intro: Messages::lesson_order_intro,
    questions: &[Question {
        task: Task::Sow(&[1, 2], SowGoal::Clear),
        asked: [Messages::clear_three_ask, Messages::clear_three_how],
        retry: None,
        told: Some([Messages::clear_three_answer, Messages::clear_three_point]),
    }],
    onward: Some(Onward { link: "?view=try&n=4", label: Messages::lesson_order_onward }),
    explained_by: None,
    argument: None,
};

static NEAREST: Lesson = Lesson {
    name: "nearest",
    title: Messages::lesson_nearest_title,
    intro: Messages::lesson_nearest_intro,
    questions: &[
        Question {
            task: Task::Sow(&[1, 1, 3], SowGoal::Clear),
            asked: [Messages::clear_five_ask, Messages::clear_five_how],
            retry: None,
            told: Some([Messages::clear_five_answer, Messages::clear_five_point]),
        },
        Question {
            task: Task::Sow(&[1, 2, 2, 4], SowGoal::Clear),
            asked: [Messages::clear_nine_ask, Messages::clear_nine_how],
            retry: None,
            told: Some([Messages::clear_nine_answer, Messages::clear_nine_point]),
        },
    ],
    onward: Some(Onward { link: "?view=try&n=11", label: Messages::lesson_nearest_onward }),
    explained_by: None,
    argument: None,
};

static SEVENTEEN: Lesson = Lesson {
    name: "seventeen",
    title: Messages::lesson_seventeen_title,
    intro: Messages::lesson_seventeen_intro,
    questions: &[
        Question {
            task: Task::ChooseBoard(Quiz {
                topic: Topic::MostStones,
                start: 0,
                choices: &[9, 12, 17, 21],
                answer: 17,
                listed: &[],
            }),
            asked: [Messages::most_in_six_pits_ask, Messages::most_in_six_pits_how],
            retry: None,
            told: Some([Messages::most_in_six_pits_answer, Messages::most_in_six_pits_point]),
        },
        Question {
            task: Task::Sow(&[1, 1, 3, 2, 4, 6], SowGoal::Clear),
            asked: [Messages::clear_seventeen_ask, Messages::clear_seventeen_how],
            retry: None,
            told: Some([Messages::clear_seventeen_answer, Messages::clear_seventeen_point]),
        },
    ],
    onward: Some(Onward { link: "?n=17", label: Messages::lesson_seventeen_onward }),
    explained_by: None,
    argument: None,
};

static BACKWARDS: Lesson = Lesson {
    name: "backwards",
    title: Messages::lesson_backwards_title,
    intro: Messages::lesson_backwards_intro,
    questions: &[
        Question {
            task: Task::Grow { from: Board::new(3), to: Board::new(4) },
            asked: [Messages::grow_to_four_ask, Messages::grow_to_four_how],
            retry: None,
            told: Some([Messages::grow_to_four_answer, Messages::grow_to_four_point]),
        },
        Question {
            task: Task::Grow { from: Board::new(4), to: Board::new(6) },
            asked: [Messages::grow_to_six_ask, Messages::grow_to_six_how],
            retry: None,
            told: Some([Messages::grow_to_six_answer, Messages::grow_to_six_point]),
        },
    ],
    onward: Some(Onward { link: "?view=build&n=6", label: Messages::lesson_backwards_onward }),
    explained_by: Some(&why::UNIQUE),
    argument: None,
};

static DIGITS: Lesson = Lesson {
    name: "digits",
    title: Messages::lesson_digits_title,
    intro: Messages::lesson_digits_intro,
    questions: &[
        Question {
            task: Task::ChooseBoard(Quiz {
                topic: Topic::Digits { repeating: 0 },
                start: 5,
                choices: &[3, 4, 5],
                answer: 5,
                listed: &[&[1, 2, 3, 4], &[5, 6, 7, 8], &[9, 10, 11, 12]],
            }),
            asked: [Messages::write_five_ask, Messages::write_five_how],
            retry: None,
            told: Some([Messages::write_five_answer, Messages::write_five_point]),
        },
        Question {
            task: Task::ChooseBoard(Quiz {
                topic: Topic::Digits { repeating: 3 },
                start: 13,
                choices: &[15, 17, 16],
                answer: 17,
                listed: &[&[1, 2, 3, 4, 5], &[13, 14, 15, 16, 17]],
            }),
            asked: [Messages::write_seventeen_ask, Messages::write_seventeen_how],
            retry: None,
            told: Some([Messages::write_seventeen_answer, Messages::write_seventeen_point]),
        },
    ],
    onward: Some(Onward { link: "?view=table&period=3", label: Messages::lesson_digits_onward }),
    explained_by: Some(&why::REMAINDERS),
    argument: None,
};

static OPENING: Lesson = Lesson {
    name: "opening",
    title: Messages::lesson_opening_title,
    intro: Messages::lesson_opening_intro,
    questions: &[
        Question {
            task: Task::Grow { from: Board::new(17), to: Board::new(18) },
            asked: [Messages::grow_to_eighteen_ask, Messages::grow_to_eighteen_how],
            retry: None,
            told: Some([Messages::grow_to_eighteen_answer, Messages::grow_to_eighteen_point]),
        },
        Question {
            task: Task::ChooseBoard(Quiz {
                topic: Topic::Opening(8),
                start: 18,
                choices: &[19, 22, 24, 30],
                answer: 22,
                listed: &[&[1, 2, 4, 6], &[10, 12, 18, 22]],
            }),
            asked: [Messages::eighth_pit_ask, Messages::eighth_pit_how],
            retry: None,
            told: Some([Messages::eighth_pit_answer, Messages::eighth_pit_point]),
        },
        Question {
            task: Task::ChooseBoard(Quiz {
                topic: Topic::MostStones,
                start: 17,
                choices: &[51, 117, 171],
                answer: 117,
                listed: &[],
            }),
            asked: [Messages::most_in_eighteen_pits_ask, Messages::most_in_eighteen_pits_how],
            retry: None,
            told: Some([
                Messages::most_in_eighteen_pits_answer,
                Messages::most_in_eighteen_pits_point,
            ]),
        },
    ],
    onward: Some(Onward { link: "?n=117", label: Messages::lesson_opening_onward }),
    explained_by: None,
    argument: None,
};

static SEQUENCES: Lesson = Lesson {
    name: "sequences",
    title: Messages::lesson_sequences_title,
    intro: Messages::lesson_sequences_intro,
    questions: &[
        Question {
            task: Task::ReadPits(Board::new(4), Order::FarFirst),
            asked: [Messages::read_from_afar_ask, Messages::read_from_afar_how],
            retry: None,
            told: Some([Messages::read_from_afar_answer, Messages::read_from_afar_point]),
        },
        Question {
            task: Task::ReadPits(Board::new(4), Order::StoreFirst),
            asked: [Messages::read_from_the_store_ask, Messages::read_from_the_store_how],
            retry: None,
            told: Some([Messages::read_from_the_store_answer, Messages::read_from_the_store_point]),
        },
    ],
    onward: Some(Onward {
        link: "?view=sequences&seq=A028932",
        label: Messages::lesson_sequences_onward,
    }),
    explained_by: None,
    argument: None,
};

static PI: Lesson = Lesson {
    name: "pi",
    title: Messages::lesson_pi_title,
    intro: Messages::lesson_pi_intro,
    questions: &[Question {
        task: Task::Slide(&[
            1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 24, 30, 50, 100, 300, 1_000, 10_000, 100_000,
            1_000_000,
        ]),
        asked: [Messages::slide_to_pi_ask, Messages::slide_to_pi_how],
        retry: None,
        told: Some([Messages::slide_to_pi_answer, Messages::slide_to_pi_point]),
    }],
    onward: Some(Onward { link: "?view=sequences&seq=A002491", label: Messages::lesson_pi_onward }),
    explained_by: Some(&why::RAMPS),
    argument: None,
};
