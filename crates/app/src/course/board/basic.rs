//! Basic rules: the first to empty their row wins.

use tchoukaillon_kalah::Rules::Basic;
use tchoukaillon_wording::Messages;

use super::questions::{find_turn, go_round, land_in_your_store, own_pits};
use crate::course::TurnGoal::{Guard, Line, Win};
use crate::course::{Lesson, Onward, Question, Task};

pub(super) static LESSONS: &[&Lesson] =
    &[&BOARD, &EXTRA, &EMPTY, &SPOT, &BASIC, &SPOIL, &FARTHEST, &GAME, &RACE];

static BOARD: Lesson = Lesson {
    name: "board",
    title: Messages::lesson_board_title,
    intro: Messages::lesson_board_intro,
    questions: &[own_pits(Basic), go_round(Basic)],
    onward: None,
    explained_by: None,
    argument: None,
};

static EXTRA: Lesson = Lesson {
    name: "extra",
    title: Messages::lesson_extra_title,
    intro: Messages::lesson_extra_intro,
    questions: &[
        land_in_your_store(Basic),
        Question {
            task: find_turn(Basic, [1, 2, 1, 1, 1, 8], [1, 0, 2, 1, 0, 2], [0, 0], Line(&[1])),
            asked: [Messages::land_in_their_store_ask, Messages::land_in_their_store_how],
            retry: Some(Messages::land_in_their_store_retry),
            told: Some([Messages::land_in_their_store_answer, Messages::land_in_their_store_point]),
        },
    ],
    onward: None,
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
    }],
    onward: None,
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
        },
        Question {
            task: find_turn(Basic, [0, 0, 0, 3, 1, 0], [0, 2, 1, 0, 0, 2], [0, 0], Win),
            asked: [Messages::win_with_four_ask, Messages::win_with_four_how],
            retry: Some(Messages::win_with_four_retry),
            told: Some([Messages::win_with_four_answer, Messages::win_with_four_point]),
        },
    ],
    onward: None,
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
        },
        Question {
            task: find_turn(Basic, [0, 0, 0, 3, 8, 0], [1, 3, 0, 2, 4, 0], [0, 0], Win),
            asked: [Messages::win_by_their_store_ask, Messages::win_by_their_store_how],
            retry: Some(Messages::win_by_their_store_retry),
            told: Some([Messages::win_by_their_store_answer, Messages::win_by_their_store_point]),
        },
    ],
    onward: None,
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
        },
        Question {
            task: find_turn(Basic, [0, 1, 5, 1, 0, 0], [0, 0, 0, 3, 1, 0], [0, 0], Guard(4)),
            asked: [Messages::spoil_four_ask, Messages::spoil_four_how],
            retry: Some(Messages::spoil_four_retry),
            told: Some([Messages::spoil_four_answer, Messages::spoil_four_point]),
        },
    ],
    onward: None,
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
    }],
    onward: None,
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
    }],
    onward: None,
    explained_by: None,
    argument: None,
};

static RACE: Lesson = Lesson {
    name: "race",
    title: Messages::lesson_race_title,
    intro: Messages::lesson_race_intro,
    questions: &[Question {
        task: Task::PlayGame { rules: Basic, pits: 6, stones: 4 },
        asked: [Messages::play_basic_ask, Messages::play_basic_how],
        retry: None,
        told: None,
    }],
    onward: Some(Onward {
        link: "?view=kalah&rules=basic&opponent=gentle",
        label: Messages::onward_no_tips,
    }),
    explained_by: None,
    argument: None,
};
