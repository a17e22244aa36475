//! Build: a winning board grows backwards.

use std::rc::Rc;

use tchoukaillon::{Board, Order};
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::link::View;
use tchoukaillon_state::table;
use yew::prelude::*;

use crate::parts::{Playfield, count_bar, narration, play_button, save_board_button, speed_select};
use crate::text::{Text, grouped};
use crate::ui::{Ui, list, tag, when, words};

const RECENT_BOARDS: u64 = 4;
const RECENT_PITS: usize = 18;

pub fn view(ui: &Ui, app: &Rc<App>) -> Html {
    let (text, board) = (ui.text, app.link.board);
    let controls = list([
        narration(text, story(text, app), app.playing),
        tag(
            "div",
            "workbench",
            [
                tag(
                    "div",
                    "row",
                    [
                        ui.button(text.remove_stone(), Action::Back)
                            .enabled(board.stones() > 0)
                            .html(),
                        ui.button(text.add_stone(), Action::Forward).class("primary").html(),
                        play_button(ui, app.playing),
                        speed_select(ui, app.link.speed),
                        ui.anchor(ui.to(View::Watch, board))
                            .playing()
                            .class("button")
                            .around(text.watch_it_clear()),
                        save_board_button(text, app),
                    ],
                ),
                recent(text, app.shown_board()),
            ],
        ),
    ]);
    list([
        count_bar(ui, app, text.goal_build()),
        html! { <Playfield ui={ui.clone()} app={Rc::clone(app)}>{controls}</Playfield> },
    ])
}

fn story(text: Text, app: &App) -> (String, String) {
    let board = app.growing_board();
    let Some(grown) = board.grown() else {
        return (text.largest_board().into(), String::new());
    };
    let Ok(Some(next)) = app.facts.first_move(grown) else {
        return (String::new(), text.finding_pit().into());
    };
    if app.motion.is_some_and(|motion| !motion.is_backward()) {
        return (String::new(), text.put_back(next.pit));
    }
    // The first six pits are always there to see, so they are empty before they are new.
    let is_new = next.opens_pit() && next.pit.get() > tchoukaillon_state::FEWEST_PITS;
    let find = if is_new { text.none_empty(next.pit) } else { text.nearest_empty(next.pit) };
    let fill = match next.pit.get() {
        1 => text.fill_first().into(),
        2 => text.fill_second().into(),
        distance => text.fill(distance - 1, next.pit),
    };
    let opened = app.facts.first_move(board).ok().flatten().filter(|first| first.opens_pit());
    match opened {
        _ if next.opens_pit() => (find, text.join(&[&fill, &text.will_be_term(grown.stones())])),
        Some(first) => (text.is_term(first.pit, board.stones()), text.join(&[&find, &fill])),
        None => (find, fill),
    }
}

/// The last few boards as rows of numbers, with what changed picked out.
fn recent(text: Text, newest: Board) -> Html {
    let pits = table::columns(newest);
    let counts = |board: Board| table::cells(board, pits.min(RECENT_PITS));
    let row = |stones: u64| {
        let board = Board::new(stones);
        let cells = counts(board).zip(counts(board.sown().unwrap_or(board)));
        let cells = cells.map(|(now, before)| {
            words("td", if now == before { "" } else { "changed" }, now.to_string())
        });
        let more = when(pits > RECENT_PITS, || words("td", "", "…"));
        html! { <tr><th scope="row">{grouped(stones)}</th>{more}{list(Order::FarFirst.arrange(cells.collect()))}</tr> }
    };
    let rows = newest.stones().saturating_sub(RECENT_BOARDS - 1)..=newest.stones();
    html! {
        <div class="recent" role="group" aria-label={text.boards_so_far()} tabindex="0">
            {tag("table", "", [words("caption", "", text.boards_so_far()), tag("tbody", "", rows.map(row))])}
        </div>
    }
}
