//! Try: the user chooses the pits. Nothing gives the answer away until asked.

mod answer;
mod own_row;
mod story;

use std::rc::Rc;

use own_row::OwnRow;
use tchoukaillon::{Outcome, Row};
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::link::View;
use tchoukaillon_state::puzzle::Puzzle;
use yew::prelude::*;

use crate::parts::{
    LiveBoard, Rejection, alert, count_bar, narration, play_button, save_board_button, speed_select,
};
use crate::ui::{Ui, list, tag, when};

pub fn view(ui: &Ui, app: &Rc<App>) -> Html {
    let puzzle = app.shown_puzzle();
    let game = match &puzzle {
        Some(puzzle) => game(ui, app, puzzle),
        None => alert(None, Rejection::TooLargeToTry(app.link.board).message(ui, &[])),
    };
    let row = puzzle.map(|puzzle| puzzle.start);
    list([
        count_bar(ui, app, ui.text.goal_try()),
        game,
        html! { <OwnRow ui={ui.clone()} {row} is_own={app.link.row.is_some()} arrival={app.arrival} /> },
    ])
}

fn game(ui: &Ui, app: &Rc<App>, puzzle: &Puzzle) -> Html {
    let (text, outcome) = (ui.text, puzzle.turn.outcome());
    let has_moved = !app.link.moves.is_empty();
    let board = app.scene().map(|scene| {
        html! {
            <LiveBoard
                ui={ui.clone()}
                {scene}
                motion={app.motion}
                dropped={0}
                speed={app.link.speed}
                cue={app.cue()}
                pickable={outcome == Outcome::Playing}
            />
        }
    });
    let controls = tag(
        "div",
        "row centred",
        [
            offer(ui, puzzle),
            when(app.playing, || play_button(ui, true)),
            ui.button(text.undo(), Action::Back).enabled(has_moved).html(),
            ui.button(text.restart(), Action::GoTo(0)).enabled(has_moved).html(),
            ui.button(text.hint(), Action::Hint).enabled(outcome == Outcome::Playing).html(),
            ui.button(text.show_answer(), Action::ShowAnswer).html(),
            speed_select(ui, app.link.speed),
            save_board_button(text, app),
        ],
    );
    let name = match outcome {
        Outcome::Playing => "playing",
        Outcome::Cleared => "cleared",
        Outcome::Over(_) => "over",
    };
    let sparks = when(outcome == Outcome::Cleared && has_moved, || {
        tag("div", "sparks", (0..12).map(|_| tag("i", "", [])))
    });
    html! {
        <div class="game" data-outcome={name} tabindex="-1">
            {board}
            {sparks}
            {narration(text, story::story(text, app, puzzle), app.playing)}
            {controls}
            if app.answered {
                <answer::AnswerCard ui={ui.clone()} row={puzzle.start.clone()} />
            }
        </div>
    }
}

/// What to do now that the turn has ended: the next count, or the move that went wrong.
fn offer(ui: &Ui, Puzzle { start, turn }: &Puzzle) -> Html {
    let offer = match turn.outcome() {
        Outcome::Playing => None,
        Outcome::Cleared => {
            let next = start
                .winning_board()
                .and_then(|board| board.grown())
                .filter(|next| next.stones() <= Row::MAX_STONES);
            next.map(|next| {
                ui.button(ui.text.try_next(next), Action::Follow(ui.to(View::Try, next)))
            })
        }
        Outcome::Over(_) => turn.mistake().map(|mistake| {
            let made = mistake.moves_before as u64;
            ui.button(ui.text.go_back_to(made + 1), Action::GoTo(made))
        }),
    };
    offer.map(|button| button.class("primary").html()).unwrap_or_default()
}
