use tchoukaillon_wording::{Messages, decimal, grouped};

use super::guess;
use crate::course::Answer::{AllButOneIn, Count, OneIn, Shape, Thousandths};
use crate::course::Outline::{QuarterCircle, Square, Triangle};
use crate::course::{Argument, Aside, Diagram, Lesson, Line, Onward, Question};
use crate::why::examples::{MET_RAMP, MILLION};
use crate::why::{Meeting, Ramps, wallis};

fn met() -> Meeting {
    Meeting::of(&Ramps::million(), MET_RAMP)
}

fn share() -> String {
    decimal(met().share, 3)
}

fn estimate() -> String {
    decimal(wallis::estimate(MET_RAMP), 1)
}

pub static CIRCLE: Lesson = Lesson {
    name: "circle",
    title: Messages::lesson_circle_title,
    intro: Messages::lesson_circle_intro,
    questions: &[
        Question {
            task: guess(
                Diagram::Fit,
                &[AllButOneIn(3), AllButOneIn(6), AllButOneIn(12)],
                AllButOneIn(6),
            ),
            asked: [Messages::third_ramp_ask, Messages::third_ramp_how],
            retry: Some(Messages::third_ramp_retry),
            told: Some([Messages::third_ramp_answer, Messages::third_ramp_point]),
        },
        Question {
            task: guess(
                Diagram::Meeting(Line::FarEnd),
                &[Count(177), Count(312), Count(885)],
                Count(312),
            ),
            asked: [filled!(Messages::from_the_far_end_ask, MET_RAMP), |messages| {
                messages.from_the_far_end_how(grouped(MET_RAMP), share(), grouped(met().pits))
            }],
            retry: Some(Messages::from_the_far_end_retry),
            told: Some([
                filled!(Messages::from_the_far_end_answer, met().pit),
                filled!(Messages::from_the_far_end_point, Ramps::million().left_by(MET_RAMP)),
            ]),
        },
        Question {
            task: guess(Diagram::StoreEnd, &[OneIn(3), OneIn(4), OneIn(6)], OneIn(6)),
            asked: [Messages::moves_of_pit_two_ask, Messages::moves_of_pit_two_how],
            retry: Some(Messages::moves_of_pit_two_retry),
            told: Some([Messages::moves_of_pit_two_answer, Messages::moves_of_pit_two_point]),
        },
        Question {
            task: guess(
                Diagram::Meeting(Line::Store),
                &[Count(3), Count(10), Count(100)],
                Count(10),
            ),
            asked: [
                filled!(Messages::from_the_store_ask, met().pit),
                filled!(
                    Messages::from_the_store_how,
                    MILLION.stones(),
                    met().pit,
                    met().pit.pow(2)
                ),
            ],
            retry: Some(filled!(
                Messages::from_the_store_retry,
                met().pit.pow(2),
                MILLION.stones()
            )),
            told: Some([
                filled!(Messages::from_the_store_answer, met().plays()),
                filled!(Messages::from_the_store_point, MET_RAMP),
            ]),
        },
        Question {
            task: guess(
                Diagram::Meeting(Line::Joined),
                &[Thousandths(176), Count(10), Count(312)],
                Thousandths(176),
            ),
            asked: [Messages::ends_meet_ask, filled!(Messages::ends_meet_how, met().pit)],
            retry: Some(filled!(Messages::ends_meet_retry, met().pit, met().pits)),
            told: Some([|messages| messages.ends_meet_answer(share()), Messages::ends_meet_point]),
        },
        Question {
            task: guess(
                Diagram::Meeting(Line::Sorted),
                &[Thousandths(300), Thousandths(3_200), Count(32)],
                Thousandths(3_200),
            ),
            asked: [Messages::sort_the_line_ask, |messages| messages.sort_the_line_how(share())],
            retry: Some(Messages::sort_the_line_retry),
            told: Some([
                |messages| messages.sort_the_line_answer(estimate()),
                Messages::sort_the_line_point,
            ]),
        },
        Question {
            task: guess(
                Diagram::Product,
                &[Thousandths(0), Thousandths(2_720), Thousandths(3_000), Thousandths(3_140)],
                Thousandths(3_140),
            ),
            asked: [
                Messages::run_the_product_ask,
                filled!(Messages::run_the_product_how, MET_RAMP),
            ],
            retry: Some(Messages::run_the_product_retry),
            told: Some([Messages::run_the_product_answer, Messages::run_the_product_point]),
        },
        Question {
            task: guess(Diagram::Sides, &[AllButOneIn(4), Count(1), Count(2)], Count(1)),
            asked: [Messages::cut_the_square_ask, Messages::cut_the_square_how],
            retry: Some(Messages::cut_the_square_retry),
            told: Some([Messages::cut_the_square_answer, Messages::cut_the_square_point]),
        },
        Question {
            task: guess(
                Diagram::Circle,
                &[Shape(Triangle), Shape(QuarterCircle), Shape(Square)],
                Shape(QuarterCircle),
            ),
            asked: [Messages::find_the_circle_ask, Messages::find_the_circle_how],
            retry: Some(Messages::find_the_circle_retry),
            told: Some([Messages::find_the_circle_answer, Messages::find_the_circle_point]),
        },
    ],
    onward: Some(Onward {
        link: "?view=sequences&seq=A002491",
        label: Messages::lesson_circle_onward,
    }),
    explained_by: None,
    argument: Some(Argument {
        link_label: Messages::lesson_ramps_link,
        recap: Messages::lesson_circle_recap,
        aside: Some(Aside {
            title: Messages::lesson_circle_aside_title,
            questions: 2,
            ending: [Messages::round_edge_title, Messages::round_edge],
        }),
    }),
};
