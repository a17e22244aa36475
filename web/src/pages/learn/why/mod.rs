//! What the course Why adds to the lesson player, and to the worksheet.

mod chart;
mod formula;
mod inputs;
mod notes;
mod product;
mod ramps;
mod sheet;
mod stones;
mod strip;

use inputs::{Answers, Division, RowPicker, Slider};
pub use notes::{Notes, Progress};
pub use sheet::WhySheet;
use tchoukaillon_app::pages::learn::Exercise;
use tchoukaillon_app::pages::learn::why::{Drawing, Inquiring, Phase, Probing};
use yew::prelude::*;

use super::parts::Parts;
use crate::i18n::Text;

pub fn parts(text: Text, inquiring: &Inquiring) -> Parts {
    match inquiring {
        Inquiring::Trying(trying) => Parts {
            figure: Some(Html::default()),
            inputs: html! { <RowPicker model={trying.clone()} /> },
            ..Parts::default()
        },
        Inquiring::Undoing(undoing) => Parts {
            under_pits: strip::attempts(text, undoing),
            figure: Some(stones::row_to_undo(text, undoing.board)),
            ..Parts::default()
        },
        Inquiring::Dividing(dividing) => Parts {
            figure: Some(match dividing.phase() {
                Phase::Choosing => stones::loose(text, dividing.board),
                Phase::Laying(_, pile) => stones::to_divide(text, pile),
                Phase::Laid | Phase::Clearing | Phase::Cleared => stones::divisions(dividing.board),
            }),
            inputs: html! { <Division model={dividing.clone()} /> },
            ..Parts::default()
        },
        Inquiring::Probing(probing) => Parts {
            inputs: html! {
                <>
                    <Answers model={probing.clone()} />
                    <Slider model={probing.clone()} />
                </>
            },
            ..drawn(text, probing)
        },
    }
}

fn drawn(text: Text, probing: &Probing) -> Parts {
    let plan = &probing.showing().scene.plan;
    let with_board =
        |under_pits, figure| Parts { under_pits, figure: Some(figure), ..Parts::default() };
    let alone = |figure| Parts { hides_board: true, figure: Some(figure), ..Parts::default() };
    let fenced = |fence, figure| with_board(strip::fence(text, plan, fence), figure);
    match probing.drawing() {
        Drawing::Lineage { last, census } => {
            with_board(Html::default(), stones::lineage(text, last, census))
        }
        Drawing::Crossing { fence, crossed } => fenced(fence, stones::crossed(text, crossed)),
        Drawing::Behind { fence, pile } => fenced(fence, stones::behind(text, pile)),
        Drawing::Split { fence, pile } => fenced(fence, stones::split(text, fence, pile)),
        Drawing::Repeat { boards, pits, added } => {
            with_board(Html::default(), stones::repeat(text, &boards, pits, &added))
        }
        Drawing::Tally(plays) => with_board(strip::tally(text, plan, &plays), Html::default()),
        Drawing::Ramps(ramps) => alone(ramps::whole(text, &ramps)),
        Drawing::Gifts { ramps, pit, holds } => alone(ramps::gifts(text, &ramps, pit, holds)),
        Drawing::Share { ramps, ramp, guess, is_covered } => {
            alone(ramps::share(text, &ramps, ramp, guess, is_covered))
        }
        Drawing::Fit { ramps, factors } => alone(ramps::fit(text, &ramps, &factors)),
        Drawing::StoreEnd { ramps, moves, pit, guess } => {
            alone(product::store_end(text, &ramps, &moves, pit, guess))
        }
        Drawing::Meeting { ramps, ramp, guess, is_met } => {
            alone(product::meeting(text, &ramps, ramp, guess, is_met))
        }
        Drawing::Product { ramps, stops, reached } => {
            alone(product::running(text, &ramps, &stops, reached))
        }
        Drawing::Circle { ramps, has_arc } => alone(product::circle(text, ramps, has_arc)),
    }
}
