//! Watch: a winning board sows itself into the store.

use std::rc::Rc;

use tchoukaillon::Board;
use tchoukaillon_state::app::{Action, App, Cue};
use tchoukaillon_state::timeline::Timeline;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ViewProps;
use crate::hooks::use_size;
use crate::parts::{
    Guide, Icon, Playfield, count_bar, narration, play_button, save_board_button, speed_select,
};
use crate::text::{Stones, Text};
use crate::ui::{Ui, list, tag, when, words};

pub fn view(ui: &Ui, app: &Rc<App>) -> Html {
    let controls = list([
        narration(ui.text, story(ui.text, app), app.playing),
        transport(ui, app),
        tag(
            "div",
            "played-bar",
            [
                html! { <PitsPlayed ui={ui.clone()} app={Rc::clone(app)} /> },
                save_board_button(ui.text, app),
            ],
        ),
    ]);
    list([
        count_bar(ui, app, ui.text.goal_watch()),
        html! { <Playfield ui={ui.clone()} app={Rc::clone(app)}>{controls}</Playfield> },
        when(!app.link.embed, || html! { <Guide ui={ui.clone()} /> }),
    ])
}

fn story(text: Text, app: &App) -> (String, String) {
    let (start, staged) = (app.link.board.stones(), app.staged_board().stones());
    match app.cue().map(Cue::pit) {
        Some(pit) if app.dropped > 0 => {
            (text.sowing_pit(pit), text.in_hand(app.dropped, Stones(pit.get() - app.dropped)))
        }
        Some(pit) if staged == 1 => (text.holds_its_distance(pit), text.lands_last().into()),
        Some(pit) => (text.holds_its_distance(pit), text.lands_in_store().into()),
        None if staged > 0 => (String::new(), text.finding_pit().into()),
        None if start == 0 => (text.no_stones().into(), text.choose_a_count().into()),
        None => (text.cleared(start), text.only_row().into()),
    }
}

fn transport(ui: &Ui, app: &App) -> Html {
    let (text, step, moves) = (ui.text, app.link.step, app.link.board.stones());
    let (can_go_back, can_go_on) = (step > 0 || app.dropped > 0, step < moves);
    let button = |label, icon: Icon, action, enabled| {
        ui.button(label, action).face(icon).enabled(enabled).html()
    };
    let buttons = tag(
        "div",
        "steps",
        [
            button(text.first(), Icon::First, Action::GoTo(0), can_go_back),
            button(text.previous_move(), Icon::BackTwice, Action::Back, can_go_back),
            button(text.previous_stone(), Icon::Back, Action::PreviousStone, can_go_back),
            play_button(ui, app.playing),
            button(text.next_stone(), Icon::Forward, Action::NextStone, can_go_on),
            button(text.next_move(), Icon::ForwardTwice, Action::Forward, can_go_on),
            button(text.last(), Icon::Last, Action::GoTo(moves), can_go_on),
        ],
    );

    let timeline = Timeline(moves);
    let position = text.move_of(step + u64::from(app.dropped > 0), moves);
    let oninput = ui.send.reform(move |event: InputEvent| {
        let notch = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0);
        Action::GoTo(timeline.step(notch))
    });
    let slider = html! {
        <input
            type="range"
            min="0"
            max={timeline.notches().to_string()}
            value={timeline.notch(step).to_string()}
            aria-label={text.timeline()}
            aria-valuetext={position.clone()}
            {oninput}
        />
    };
    tag(
        "div",
        "transport",
        [buttons, slider, words("span", "position", position), speed_select(ui, app.link.speed)],
    )
}

/// As many moves around the current one as fit on a line.
#[component]
fn PitsPlayed(ViewProps { ui, app }: &ViewProps) -> Html {
    let node = use_node_ref();
    let (width, height) = use_size(&node);
    let moves = app.link.board.stones();
    let current = moves - app.staged_board().stones();
    let entry = |step: u64| {
        let pit =
            app.facts.first_move(Board::new(moves - step)).ok().flatten().map(|first| first.pit);
        let button = pit.map(|pit| {
            let jump = ui.button(ui.text.move_entry(step + 1, pit), Action::GoTo(step));
            jump.face(ui.text.say(pit)).current(step == current).html()
        });
        html! { <li key={step}>{button}</li> }
    };
    // An entry is about square.
    let room = width.checked_div(height).unwrap_or(0).saturating_sub(1);
    html! {
        <>
            <span aria-hidden="true">{ui.text.pits_played()}</span>
            <ol class="played" ref={node} tabindex="-1" aria-label={ui.text.pits_played()}>
                {list(Timeline(moves).window(current, room.into()).map(entry))}
            </ol>
        </>
    }
}
