use tchoukaillon_wording::Messages;

use super::guess;
use crate::course::Answer::{AllButOneIn, Count, OneIn, Shape};
use crate::course::Outline::{Jumble, SawTeeth, Slope};
use crate::course::{Argument, Diagram, Lesson, Onward, Question};
use crate::why::examples::{BELOW_TOP, CUPPED, MILLION, ON_RAMP, SEVENTEEN, TOP, pit};
use crate::why::{Cups, Ramps};

fn cups(distance: u64) -> Cups {
    Cups::of(CUPPED, pit(distance))
}

pub static RAMPS: Lesson = Lesson {
    name: "ramps",
    title: Messages::lesson_ramps_title,
    intro: Messages::lesson_ramps_intro,
    questions: &[
        Question {
            task: guess(Diagram::Tally, &[Count(1), Count(2), Count(3), Count(6)], Count(3)),
            asked: [Messages::sown_once_ask, filled!(Messages::sown_once_how, SEVENTEEN.stones())],
            retry: Some(Messages::sown_once_retry),
            told: Some([
                filled!(Messages::sown_once_answer, Ramps::of(SEVENTEEN).length(1)),
                Messages::sown_once_point,
            ]),
        },
        Question {
            task: guess(
                Diagram::Growth,
                &[Shape(Slope), Shape(SawTeeth), Shape(Jumble)],
                Shape(SawTeeth),
            ),
            asked: [
                filled!(Messages::grow_to_a_million_ask, MILLION.stones()),
                Messages::grow_to_a_million_how,
            ],
            retry: Some(Messages::grow_to_a_million_retry),
            told: Some([Messages::grow_to_a_million_answer, Messages::grow_to_a_million_point]),
        },
        Question {
            task: guess(
                Diagram::Cups(ON_RAMP),
                &[Count(12), Count(13), Count(14), Count(15)],
                Count(13),
            ),
            asked: [
                filled!(Messages::fall_by_two_ask, cups(ON_RAMP).arriving, ON_RAMP),
                filled!(Messages::fall_by_two_how, CUPPED.stones()),
            ],
            retry: Some(filled!(Messages::fall_by_two_retry, ON_RAMP)),
            told: Some([
                filled!(Messages::fall_by_two_answer, cups(ON_RAMP).own),
                Messages::fall_by_two_point,
            ]),
        },
        Question {
            task: guess(Diagram::Cups(TOP), &[Count(0), Count(1), Count(7), Count(8)], Count(7)),
            asked: [
                filled!(Messages::overflow_ask, TOP),
                filled!(
                    Messages::overflow_how,
                    TOP + 1,
                    cups(TOP + 1).own,
                    TOP,
                    cups(TOP).arriving
                ),
            ],
            retry: Some(Messages::overflow_retry),
            told: Some([
                filled!(Messages::overflow_answer, cups(TOP).own),
                Messages::overflow_point,
            ]),
        },
        Question {
            task: guess(
                Diagram::Cups(BELOW_TOP),
                &[Count(1), Count(3), Count(5), Count(6)],
                Count(3),
            ),
            asked: [
                filled!(Messages::fall_by_four_ask, BELOW_TOP),
                filled!(Messages::fall_by_four_how, TOP, BELOW_TOP, cups(BELOW_TOP).arriving),
            ],
            retry: Some(filled!(
                Messages::fall_by_four_retry,
                cups(BELOW_TOP).stones(),
                cups(BELOW_TOP).arriving
            )),
            told: Some([
                filled!(Messages::fall_by_four_answer, cups(BELOW_TOP).own),
                Messages::fall_by_four_point,
            ]),
        },
        Question {
            task: guess(
                Diagram::Share(1),
                &[OneIn(4), OneIn(3), OneIn(2), AllButOneIn(3)],
                OneIn(2),
            ),
            asked: [
                Messages::first_ramp_ask,
                filled!(Messages::first_ramp_how, MILLION.stones(), MILLION.pit_count()),
            ],
            retry: Some(Messages::first_ramp_retry),
            told: Some([Messages::first_ramp_answer, Messages::first_ramp_point]),
        },
        Question {
            task: guess(Diagram::Share(2), &[OneIn(8), OneIn(4), OneIn(3), OneIn(2)], OneIn(4)),
            asked: [
                Messages::second_ramp_ask,
                filled!(Messages::second_ramp_how, Ramps::million().left_by(1)),
            ],
            retry: Some(Messages::second_ramp_retry),
            told: Some([Messages::second_ramp_answer, Messages::second_ramp_point]),
        },
    ],
    onward: Some(Onward { link: "?n=1000000", label: Messages::lesson_ramps_onward }),
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_ramps_link,
        recap: Messages::lesson_ramps_recap,
        aside: None,
    }),
};
