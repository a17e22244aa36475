//! Choosing a board by its stones or its pits.

use tchoukaillon::{Board, CountError, Row, parse_count};
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::link::View;
use yew::prelude::*;

use super::{Fields, Icon, Rejection};
use crate::text::grouped;
use crate::ui::{Ui, list, tag, when, words};

/// The first row where order matters, Kalah's fullest, the next, and some that amaze.
const PRESETS: [(u64, &str); 6] =
    [(3, "3"), (17, "17"), (18, "18"), (117, "117"), (1_000_000, "10⁶"), (10_u64.pow(18), "10¹⁸")];

/// The fields, the view's goal and the presets, above a board.
pub fn count_bar(ui: &Ui, app: &App, goal: &'static str) -> Html {
    let is_try = app.link.view == View::Try;
    let offered = PRESETS.into_iter().filter(|&(stones, _)| !is_try || stones <= Row::MAX_STONES);
    let presets = offered.map(|(stones, label)| {
        ui.button(label, Action::ChooseBoard(Board::new(stones))).class("chip").html()
    });
    tag(
        "div",
        "count-bar",
        [
            stones_field(ui, app),
            when(!is_try, || pits_field(ui, app)),
            words("p", "goal", goal),
            tag("div", "presets", presets),
        ],
    )
}

pub fn stones_field(ui: &Ui, app: &App) -> Html {
    let (text, board, is_try) = (ui.text, app.link.board, app.link.view == View::Try);
    let read = move |typed: &str| match parse_count(typed).map(Board::new) {
        Ok(board) if is_try && board.stones() > Row::MAX_STONES => {
            Err(Rejection::TooLargeToTry(board))
        }
        Ok(board) => Ok(Action::ChooseBoard(board)),
        Err(error) => Err(Rejection::Count(0, error)),
    };
    let nudges = tag(
        "div",
        "joined",
        [
            ui.button(text.one_fewer(), Action::Nudge(-1))
                .face(Icon::Minus)
                .enabled(board.stones() > 0)
                .html(),
            ui.button(text.one_more(), Action::Nudge(1)).face(Icon::Plus).html(),
        ],
    );
    list([
        field(ui, app, "stone-count", (text.stones(), grouped(board.stones())), Box::new(read)),
        nudges,
    ])
}

fn pits_field(ui: &Ui, app: &App) -> Html {
    let pits = app.awaited_pits.or(app.facts.pit_count(app.link.board).ok());
    let read = |typed: &str| match parse_count(typed) {
        Ok(pits @ ..=Board::MAX_PITS) => Ok(Action::ChoosePits(pits)),
        Ok(_) | Err(CountError::TooLarge) => Err(Rejection::OverLimit(Board::MAX_PITS)),
        Err(error) => Err(Rejection::Count(0, error)),
    };
    field(
        ui,
        app,
        "pit-count",
        (ui.text.pits(), pits.map(grouped).unwrap_or_default()),
        Box::new(read),
    )
}

type Reader = Box<dyn Fn(&str) -> Result<Action, Rejection>>;

fn field(
    ui: &Ui,
    app: &App,
    id: &'static str,
    field: (&'static str, String),
    read: Reader,
) -> Html {
    let send = ui.send.clone();
    let commit = move |typed: Vec<String>| read(&typed[0]).map(|action| send.emit(action));
    html! { <Fields ui={ui.clone()} {id} fields={vec![field]} {commit} arrival={app.arrival} /> }
}
