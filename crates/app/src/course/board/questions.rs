//! The questions that more than one set of rules asks.

use tchoukaillon_kalah::Rules;
use tchoukaillon_wording::Messages;

use crate::course::TurnGoal::{self, Line, OneOf};
use crate::course::{Problem, Question, SixPits, Task};

pub const fn find_turn(
    rules: Rules,
    near: SixPits,
    far: SixPits,
    stores: [u64; 2],
    goal: TurnGoal,
) -> Task {
    Task::FindTurn(Problem { rules, near, far, stores, goal })
}

pub const fn own_pits(rules: Rules) -> Question {
    Question {
        task: find_turn(rules, [4; 6], [4; 6], [0, 0], OneOf(&[1, 2, 3, 4, 5, 6])),
        asked: [Messages::own_pits_ask, Messages::own_pits_how],
        retry: None,
        told: Some([Messages::own_pits_answer, Messages::own_pits_point]),
    }
}

pub const fn go_round(rules: Rules) -> Question {
    Question {
        task: find_turn(rules, [2, 3, 1, 1, 5, 0], [1, 2, 1, 3, 2, 2], [0, 0], Line(&[2])),
        asked: [Messages::go_round_ask, Messages::go_round_how],
        retry: Some(Messages::go_round_retry),
        told: Some([Messages::go_round_answer, Messages::go_round_point]),
    }
}

pub const fn land_in_your_store(rules: Rules) -> Question {
    Question {
        task: find_turn(rules, [2, 1, 2, 3, 4, 2], [2, 1, 3, 1, 1, 2], [0, 0], Line(&[3])),
        asked: [Messages::land_in_your_store_ask, Messages::land_in_your_store_how],
        retry: Some(Messages::land_in_your_store_retry),
        told: Some([Messages::land_in_your_store_answer, Messages::land_in_your_store_point]),
    }
}
