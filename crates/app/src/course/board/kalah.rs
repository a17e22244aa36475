//! Kalah: the fuller store wins.

use tchoukaillon_kalah::Rules::Kalah;
use tchoukaillon_wording::Messages;

use super::questions::{find_turn, go_round, land_in_your_store, own_pits};
use crate::course::TurnGoal::{Guard, Line, Wait, Win};
use crate::course::card::KALAH_LAP;
use crate::course::{Lesson, Onward, Question, SixPits, Task};

pub(super) static LESSONS: &[&Lesson] = &[&SIDE, &KALAH, &CAPTURE, &GUARD, &COUNT, &KEEP, &MATCH];

/// The far row through the long turn that ends `capture`, once its lap is made.
const AFTER_LAP: SixPits = [2, 3, 1, 4, 2, 3];

static SIDE: Lesson = Lesson {
    name: "side",
    title: Messages::lesson_board_title,
    intro: Messages::lesson_board_intro,
    questions: &[own_pits(Kalah), go_round(Kalah), land_in_your_store(Kalah)],
    onward: None,
    explained_by: None,
    argument: None,
};

static KALAH: Lesson = Lesson {
    name: "kalah",
    title: Messages::lesson_kalah_title,
    intro: Messages::lesson_kalah_intro,
    questions: &[
        Question {
            task: find_turn(Kalah, [1, 2, 1, 1, 1, 8], [1, 0, 2, 1, 0, 2], [0, 0], Line(&[1])),
            asked: [Messages::skip_their_store_ask, Messages::skip_their_store_how],
            retry: Some(Messages::skip_their_store_retry),
            told: Some([Messages::skip_their_store_answer, Messages::skip_their_store_point]),
        },
        Question {
            task: find_turn(Kalah, [1, 1, 1, 1, 2, 2], [2, 0, 1, 3, 1, 2], [0, 0], Line(&[2, 1])),
            asked: [Messages::store_two_ask, Messages::store_two_how],
            retry: Some(Messages::store_two_retry),
            told: Some([Messages::store_two_answer, Messages::store_two_point]),
        },
    ],
    onward: None,
    explained_by: None,
    argument: None,
};

static CAPTURE: Lesson = Lesson {
    name: "capture",
    title: Messages::lesson_capture_title,
    intro: Messages::lesson_capture_intro,
    questions: &[
        Question {
            task: find_turn(Kalah, [3, 2, 1, 6, 0, 0], [1, 2, 1, 3, 0, 2], [0, 0], Line(&[3])),
            asked: [Messages::cross_over_ask, Messages::cross_over_how],
            retry: Some(Messages::cross_over_retry),
            told: Some([Messages::cross_over_answer, Messages::cross_over_point]),
        },
        Question {
            task: find_turn(Kalah, [2, 3, 1, 4, 0, 2], [1, 6, 2, 0, 1, 3], [0, 0], Line(&[5])),
            asked: [Messages::first_capture_ask, Messages::first_capture_how],
            retry: Some(Messages::first_capture_retry),
            told: Some([Messages::first_capture_answer, Messages::first_capture_point]),
        },
        Question {
            task: find_turn(Kalah, [2, 4, 1, 5, 3, 1], [7, 1, 0, 2, 0, 3], [0, 0], Line(&[1, 5])),
            asked: [Messages::prepare_a_capture_ask, Messages::prepare_a_capture_how],
            retry: Some(Messages::prepare_a_capture_retry),
            told: Some([Messages::prepare_a_capture_answer, Messages::prepare_a_capture_point]),
        },
        Question {
            task: find_turn(Kalah, KALAH_LAP, [1, 2, 0, 3, 1, 2], [7, 7], Line(&[1])),
            asked: [Messages::lap_ask, Messages::lap_how],
            retry: Some(Messages::lap_retry),
            told: Some([Messages::lap_answer, Messages::lap_point]),
        },
        Question {
            task: find_turn(Kalah, [6, 4, 2, 3, 1, 1], AFTER_LAP, [9, 7], Line(&[1, 3, 1, 2, 1])),
            asked: [Messages::sow_five_ask, Messages::sow_five_how],
            retry: Some(Messages::sow_on_retry),
            told: Some([Messages::sow_five_answer, Messages::sow_five_point]),
        },
        Question {
            task: find_turn(
                Kalah,
                [6, 4, 2, 0, 0, 0],
                AFTER_LAP,
                [14, 7],
                Line(&[6, 1, 5, 1, 2, 1]),
            ),
            asked: [Messages::sow_six_ask, Messages::sow_six_how],
            retry: Some(Messages::sow_on_retry),
            told: Some([Messages::sow_six_answer, Messages::sow_six_point]),
        },
        Question {
            task: find_turn(
                Kalah,
                [0, 0, 4, 2, 0, 0],
                AFTER_LAP,
                [20, 7],
                Line(&[4, 1, 3, 1, 2, 1]),
            ),
            asked: [Messages::sow_the_rest_ask, Messages::sow_the_rest_how],
            retry: Some(Messages::sow_on_retry),
            told: Some([Messages::sow_the_rest_answer, Messages::sow_the_rest_point]),
        },
    ],
    onward: None,
    explained_by: None,
    argument: None,
};

static GUARD: Lesson = Lesson {
    name: "guard",
    title: Messages::lesson_guard_title,
    intro: Messages::lesson_guard_intro,
    questions: &[Question {
        task: find_turn(Kalah, [1, 0, 5, 0, 1, 0], [0, 3, 1, 0, 0, 0], [0, 0], Guard(4)),
        asked: [Messages::save_five_ask, Messages::save_five_how],
        retry: Some(Messages::save_five_retry),
        told: Some([Messages::save_five_answer, Messages::save_five_point]),
    }],
    onward: None,
    explained_by: None,
    argument: None,
};

static COUNT: Lesson = Lesson {
    name: "count",
    title: Messages::lesson_count_title,
    intro: Messages::lesson_count_intro,
    questions: &[Question {
        task: find_turn(Kalah, [0, 0, 0, 0, 2, 1], [0, 2, 0, 1, 3, 0], [22, 17], Win),
        asked: [Messages::end_and_count_ask, Messages::end_and_count_how],
        retry: Some(Messages::end_and_count_retry),
        told: Some([Messages::end_and_count_answer, Messages::end_and_count_point]),
    }],
    onward: None,
    explained_by: None,
    argument: None,
};

static KEEP: Lesson = Lesson {
    name: "keep",
    title: Messages::lesson_keep_title,
    intro: Messages::lesson_keep_intro,
    questions: &[
        Question {
            task: find_turn(Kalah, [0, 2, 0, 4, 4, 0], [0, 0, 0, 0, 1, 0], [17, 20], Wait(5)),
            asked: [Messages::give_none_ask, Messages::give_none_how],
            retry: Some(Messages::give_none_retry),
            told: Some([Messages::give_none_answer, Messages::give_none_point]),
        },
        Question {
            task: find_turn(Kalah, [0, 0, 1, 5, 4, 0], [0, 0, 0, 0, 0, 1], [17, 20], Wait(4)),
            asked: [Messages::run_them_out_ask, Messages::run_them_out_how],
            retry: Some(Messages::give_none_retry),
            told: Some([Messages::run_them_out_answer, Messages::run_them_out_point]),
        },
    ],
    onward: None,
    explained_by: None,
    argument: None,
};

static MATCH: Lesson = Lesson {
    name: "match",
    title: Messages::lesson_match_title,
    intro: Messages::lesson_match_intro,
    questions: &[Question {
        task: Task::PlayGame { rules: Kalah, pits: 6, stones: 4 },
        asked: [Messages::play_kalah_ask, Messages::play_kalah_how],
        retry: None,
        told: None,
    }],
    onward: Some(Onward { link: "?view=kalah&opponent=gentle", label: Messages::onward_no_tips }),
    explained_by: None,
    argument: None,
};
