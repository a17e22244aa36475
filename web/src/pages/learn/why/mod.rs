//! What the course Why adds to the lesson player, and to the worksheet.

mod chart;
mod cups;
mod formula;
mod inputs;
mod meeting;
mod product;
mod ramps;
mod square;
mod stones;
mod strip;
mod worksheet;

use inputs::{Answers, DiagramSlider, Division, RowPicker};
use tchoukaillon_app::pages::learn::{
    Act, Divide, DivideStep, Drawing, Guess, Playable, TryRows, UndoMove,
};
pub use worksheet::WhyWorksheet;
use yew::prelude::*;

use super::parts::Parts;
use crate::i18n::Text;

pub fn try_rows(task: &TryRows, on_act: &Callback<Act>) -> Parts {
    Parts { inputs: html! { <RowPicker model={task.clone()} {on_act} /> }, ..Parts::default() }
}

pub fn undo_move(text: Text, task: &UndoMove) -> Parts {
    Parts {
        under_pits: strip::attempts(text, task),
        figure: Some(stones::row_to_undo(text, task.board)),
        ..Parts::default()
    }
}

pub fn divide(text: Text, task: &Divide, on_act: &Callback<Act>) -> Parts {
    let figure = match task.step() {
        DivideStep::Choosing => stones::loose(text, task.board),
        DivideStep::Laying(_, pile) => stones::to_divide(text, pile),
        DivideStep::Laid | DivideStep::Clearing | DivideStep::Cleared => {
            stones::divisions(task.board)
        }
    };
    let inputs = html! { <Division model={task.clone()} {on_act} /> };
    Parts { figure: Some(figure), inputs, ..Parts::default() }
}

pub fn guess(text: Text, task: &Guess, on_act: &Callback<Act>) -> Parts {
    Parts {
        inputs: html! { <Answers model={task.clone()} {on_act} /> },
        slider: html! { <DiagramSlider model={task.clone()} {on_act} /> },
        ..drawn(text, task)
    }
}

fn drawn(text: Text, task: &Guess) -> Parts {
    let plan = &task.showing().scene.plan;
    let with_board =
        |under_pits, figure| Parts { under_pits, figure: Some(figure), ..Parts::default() };
    let alone = |figure| Parts { hides_board: true, figure: Some(figure), ..Parts::default() };
    let fenced = |fence, figure| with_board(strip::fence(text, plan, fence), figure);
    match task.drawing() {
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
        Drawing::Cups { board, pit, holds } => alone(cups::cups(text, board, pit, holds)),
        Drawing::Share { ramps, ramp, guess, is_covered } => {
            alone(ramps::share(text, &ramps, ramp, guess, is_covered))
        }
        Drawing::Fit { ramps, factors } => alone(ramps::fit(text, &ramps, &factors)),
        Drawing::StoreEnd { ramps, moves, pit, guess } => {
            alone(product::store_end(text, &ramps, &moves, pit, guess))
        }
        Drawing::Meeting { ramps, ramp, line, guess, is_solved } => {
            alone(meeting::meeting(text, &ramps, ramp, meeting::Working { line, guess, is_solved }))
        }
        Drawing::Product { ramps, stops, reached } => {
            alone(product::running(text, &ramps, &stops, reached))
        }
        Drawing::Sides { ramps, moved } => alone(square::sides(text, ramps, moved)),
        Drawing::Circle { ramps, has_arc } => alone(square::circle(text, ramps, has_arc)),
    }
}
