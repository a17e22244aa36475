//! Play on a real board: two rows, under Basic rules, then Kalah's, then Avalanche's.

use tchoukaillon_kalah::Rules::{self, Avalanche, Basic, Kalah};
use tchoukaillon_wording::Messages;

use super::card::KALAH_LAP;
use super::lesson::{Lesson, Onward, Question};
use super::problem::TurnGoal::{self, Guard, Line, OneOf, Win};
use super::problem::{Problem, SixPits};
use super::task::Task;

pub(super) static LESSONS: &[&Lesson] = &[
    &BOARD, &EXTRA, &EMPTY, &SPOT, &BASIC, &SPOIL, &FARTHEST, &GAME, &KALAH, &CAPTURE, &GUARD,
    &COUNT, &MATCH, &AVALANCHE,
];

const SMALL_GAME: &str = "?view=kalah&rules=basic&near=3,3,3&far=3,3,3&opponent=gentle";
const GENTLE_KALAH: &str = "?view=kalah&opponent=gentle";

const fn find_turn(
    rules: Rules,
    near: SixPits,
    far: SixPits,
    stores: [u64; 2],
    goal: TurnGoal,
) -> Task {
    Task::FindTurn(Problem { rules, near, far, stores, goal })
}

pub static BOARD: Lesson = Lesson {
    name: "board",
    title: Messages::lesson_board_title,
    intro: Messages::lesson_board_intro,
    questions: &[
        Question {
            task: find_turn(Basic, [4; 6], [4; 6], [0, 0], OneOf(&[1, 2, 3, 4, 5, 6])),
            asked: [Messages::own_pits_ask, Messages::own_pits_how],
            retry: None,
            told: Some([Messages::own_pits_answer, Messages::own_pits_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Basic, [2, 3, 1, 1, 5, 0], [1, 2, 1, 3, 2, 2], [0, 0], Line(&[2])),
            asked: [Messages::go_round_ask, Messages::go_round_how],
            retry: Some(Messages::go_round_retry),
            told: Some([Messages::go_round_answer, Messages::go_round_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static EXTRA: Lesson = Lesson {
    name: "extra",
    title: Messages::lesson_extra_title,
    intro: Messages::lesson_extra_intro,
    questions: &[
        Question {
            task: find_turn(Basic, [2, 1, 2, 3, 4, 2], [2, 1, 3, 1, 1, 2], [0, 0], Line(&[3])),
            asked: [Messages::land_in_your_store_ask, Messages::land_in_your_store_how],
            retry: Some(Messages::land_in_your_store_retry),
            told: Some([Messages::land_in_your_store_answer, Messages::land_in_your_store_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Basic, [1, 2, 1, 1, 1, 8], [1, 0, 2, 1, 0, 2], [0, 0], Line(&[1])),
            asked: [Messages::land_in_their_store_ask, Messages::land_in_their_store_how],
            retry: Some(Messages::land_in_their_store_retry),
            told: Some([Messages::land_in_their_store_answer, Messages::land_in_their_store_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static EMPTY: Lesson = Lesson {
    name: "empty",
    title: Messages::lesson_empty_title,
    intro: Messages::lesson_empty_intro,
    questions: &[Question {
        task: find_turn(Basic, [0, 0, 0, 0, 0, 3], [0, 2, 0, 1, 3, 0], [5, 12], Win),
        asked: [Messages::sow_the_last_pit_ask, Messages::sow_the_last_pit_how],
        retry: None,
        told: Some([Messages::sow_the_last_pit_answer, Messages::sow_the_last_pit_point]),
        rigour: None,
    }],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static SPOT: Lesson = Lesson {
    name: "spot",
    title: Messages::lesson_spot_title,
    intro: Messages::lesson_spot_intro,
    questions: &[
        Question {
            task: find_turn(Basic, [0, 0, 0, 0, 2, 1], [1, 0, 2, 0, 3, 0], [0, 0], Win),
            asked: [Messages::win_with_three_ask, Messages::win_with_three_how],
            retry: Some(Messages::win_with_three_retry),
            told: Some([Messages::win_with_three_answer, Messages::win_with_three_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Basic, [0, 0, 0, 3, 1, 0], [0, 2, 1, 0, 0, 2], [0, 0], Win),
            asked: [Messages::win_with_four_ask, Messages::win_with_four_how],
            retry: Some(Messages::win_with_four_retry),
            told: Some([Messages::win_with_four_answer, Messages::win_with_four_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static BASIC: Lesson = Lesson {
    name: "basic",
    title: Messages::lesson_basic_title,
    intro: Messages::lesson_basic_intro,
    questions: &[
        Question {
            task: find_turn(Basic, [0, 0, 4, 2, 2, 1], [2, 0, 3, 1, 0, 4], [0, 0], Win),
            asked: [Messages::win_with_nine_ask, Messages::win_with_nine_how],
            retry: Some(Messages::win_with_nine_retry),
            told: Some([Messages::win_with_nine_answer, Messages::win_with_nine_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Basic, [0, 0, 0, 3, 8, 0], [1, 3, 0, 2, 4, 0], [0, 0], Win),
            asked: [Messages::win_by_their_store_ask, Messages::win_by_their_store_how],
            retry: Some(Messages::win_by_their_store_retry),
            told: Some([Messages::win_by_their_store_answer, Messages::win_by_their_store_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link("?view=kalah&rules=basic"),
    onward_label: Messages::onward_basic,
    explained_by: None,
    argument: None,
};

static SPOIL: Lesson = Lesson {
    name: "spoil",
    title: Messages::lesson_spoil_title,
    intro: Messages::lesson_spoil_intro,
    questions: &[
        Question {
            task: find_turn(Basic, [0, 0, 1, 2, 3, 0], [0, 0, 0, 0, 2, 1], [0, 0], Guard(2)),
            asked: [Messages::spoil_three_ask, Messages::spoil_three_how],
            retry: Some(Messages::spoil_three_retry),
            told: Some([Messages::spoil_three_answer, Messages::spoil_three_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Basic, [0, 1, 5, 1, 0, 0], [0, 0, 0, 3, 1, 0], [0, 0], Guard(4)),
            asked: [Messages::spoil_four_ask, Messages::spoil_four_how],
            retry: Some(Messages::spoil_four_retry),
            told: Some([Messages::spoil_four_answer, Messages::spoil_four_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static FARTHEST: Lesson = Lesson {
    name: "farthest",
    title: Messages::lesson_farthest_title,
    intro: Messages::lesson_farthest_intro,
    questions: &[Question {
        task: find_turn(Basic, [0, 2, 0, 3, 0, 1], [0, 0, 2, 2, 0, 0], [0, 0], Line(&[5])),
        asked: [Messages::sow_otherwise_ask, Messages::sow_otherwise_how],
        retry: Some(Messages::sow_otherwise_retry),
        told: Some([Messages::sow_otherwise_answer, Messages::sow_otherwise_point]),
        rigour: None,
    }],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_small_game,
    explained_by: None,
    argument: None,
};

static GAME: Lesson = Lesson {
    name: "game",
    title: Messages::lesson_game_title,
    intro: Messages::lesson_game_intro,
    questions: &[Question {
        task: Task::PlayGame { rules: Basic, pits: 3, stones: 3 },
        asked: [Messages::play_basic_ask, Messages::play_basic_how],
        retry: None,
        told: None,
        rigour: None,
    }],
    onward: Onward::Link(SMALL_GAME),
    onward_label: Messages::onward_another_game,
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
            rigour: None,
        },
        Question {
            task: find_turn(Kalah, [1, 1, 1, 1, 2, 2], [2, 0, 1, 3, 1, 2], [0, 0], Line(&[2, 1])),
            asked: [Messages::store_two_ask, Messages::store_two_how],
            retry: Some(Messages::store_two_retry),
            told: Some([Messages::store_two_answer, Messages::store_two_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link(GENTLE_KALAH),
    onward_label: Messages::onward_kalah,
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
            rigour: None,
        },
        Question {
            task: find_turn(Kalah, [2, 3, 1, 4, 0, 2], [1, 6, 2, 0, 1, 3], [0, 0], Line(&[5])),
            asked: [Messages::first_capture_ask, Messages::first_capture_how],
            retry: Some(Messages::first_capture_retry),
            told: Some([Messages::first_capture_answer, Messages::first_capture_point]),
            rigour: None,
        },
        Question {
            task: find_turn(Kalah, [2, 4, 1, 5, 3, 1], [7, 1, 0, 2, 0, 3], [0, 0], Line(&[1, 5])),
            asked: [Messages::prepare_a_capture_ask, Messages::prepare_a_capture_how],
            retry: Some(Messages::prepare_a_capture_retry),
            told: Some([Messages::prepare_a_capture_answer, Messages::prepare_a_capture_point]),
            rigour: None,
        },
        Question {
            task: find_turn(
                Kalah,
                KALAH_LAP,
                [1, 2, 0, 3, 1, 2],
                [7, 7],
                Line(&[1, 1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1]),
            ),
            asked: [Messages::lap_into_seventeen_ask, Messages::lap_into_seventeen_how],
            retry: Some(Messages::lap_into_seventeen_retry),
            told: Some([Messages::lap_into_seventeen_answer, Messages::lap_into_seventeen_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link("?view=kalah"),
    onward_label: Messages::onward_kalah,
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
        rigour: None,
    }],
    onward: Onward::Link(GENTLE_KALAH),
    onward_label: Messages::onward_kalah,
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
        rigour: None,
    }],
    onward: Onward::Link(GENTLE_KALAH),
    onward_label: Messages::onward_kalah,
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
        rigour: None,
    }],
    onward: Onward::Review(GENTLE_KALAH),
    onward_label: Messages::onward_review,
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
            rigour: None,
        },
        Question {
            task: find_turn(Avalanche, [2, 0, 1, 0, 1, 0], [2, 0, 1, 3, 0, 1], [0, 0], Line(&[6])),
            asked: [Messages::lift_twice_ask, Messages::lift_twice_how],
            retry: Some(Messages::lift_twice_retry),
            told: Some([Messages::lift_twice_answer, Messages::lift_twice_point]),
            rigour: None,
        },
    ],
    onward: Onward::Link("?view=kalah&rules=avalanche&opponent=gentle"),
    onward_label: Messages::onward_avalanche,
    explained_by: None,
    argument: None,
};
