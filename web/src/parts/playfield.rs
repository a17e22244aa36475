//! What Watch and Build share: a winning board, its picture and its sequence terms.

use std::rc::Rc;

use tchoukaillon::Pit;
use tchoukaillon_state::app::App;
use tchoukaillon_state::link::View;
use tchoukaillon_state::motion::Pose;
use tchoukaillon_state::stage::{MOST_PITS, Stage};
use yew::prelude::*;

use super::LiveBoard;
use super::panel::Panel;
use super::profile::Profile;
use crate::hooks::{use_held, use_painted};
use crate::picture;
use crate::text::{Moves, Pits, Text};
use crate::ui::{Button, Ui, list, when, words};

#[derive(Properties, Clone, PartialEq)]
pub struct PlayfieldProps {
    pub ui: Ui,
    pub app: Rc<App>,
    /// The narration and the controls, which go under the board.
    pub children: Html,
}

#[component]
pub fn Playfield(props: &PlayfieldProps) -> Html {
    // A newly chosen long board takes several frames' work to draw, so the fields answer first.
    let is_long = props.app.link.remaining().counts().nth(MOST_PITS as usize).is_some();
    let is_behind = !use_painted(props.app.arrival) && is_long;
    let PlayfieldProps { ui, app, children } = &use_held(props.clone(), is_behind);
    let pointed: UseStateHandle<Option<Pit>> = use_state_eq(|| None);
    let setter = pointed.setter();
    let on_point = use_callback((), move |pit, ()| setter.set(pit));
    let (text, board) = (ui.text, app.shown_board());
    // In play the terms follow a frame late, so that the start of a move has a frame to itself.
    let is_painted = use_painted(board.stones());
    let in_panel = use_held(board, app.playing && !is_painted);
    let Some(scene) = app.scene() else { return Html::default() };

    let pits = app.facts.pit_count(board).ok();
    let cut_off = pits.is_none_or(|pits| pits > MOST_PITS);
    let more = || {
        pits.map_or_else(
            || text.counting_pits().into(),
            |pits| text.more_pits(Pits(pits - scene.pits_drawn())),
        )
    };
    let beyond = when(cut_off, || words("p", "beyond", more()));
    list([
        html! {
            <LiveBoard
                ui={ui.clone()}
                {scene}
                motion={app.motion}
                dropped={app.dropped}
                speed={app.link.speed}
                cue={app.cue()}
                {cut_off}
                {is_behind}
                pointed={*pointed}
                on_point={on_point.clone()}
            />
        },
        beyond,
        children.clone(),
        when(
            cut_off,
            || html! { <Profile ui={ui.clone()} {board} {pits} playing={app.playing} arrival={app.arrival} /> },
        ),
        html! { <Panel ui={ui.clone()} view={app.link.view} board={in_panel} facts={app.facts.clone()} pointed={*pointed} {on_point} /> },
    ])
}

pub fn save_board_button(text: Text, app: &Rc<App>) -> Html {
    let app = Rc::clone(app);
    let save = move |_| {
        // The picture is of the state, whatever a motion has got to.
        let mut app = App::clone(&app);
        app.motion = None;
        let link = &app.link;
        let made = link.step + link.moves.len() as u64;
        let subject = if link.row.is_some() {
            text.row_of(link.board)
        } else {
            text.winning_board_of(link.board)
        };
        let caption = if made == 0 { subject } else { subject + &text.after_moves(Moves(made)) };
        let Some(scene) = app.scene() else { return };
        let pits = app
            .facts
            .pit_count(link.remaining())
            .ok()
            .filter(|&pits| pits > MOST_PITS && link.view != View::Try);
        let note =
            pits.map(|pits| text.more_pits(Pits(pits - scene.pits_drawn()))).unwrap_or_default();
        let stage = Stage::new(&scene);
        let name = format!("tchoukaillon-{}.png", link.board.stones());
        picture::save_board(
            text,
            &stage,
            &stage.frame(Pose::Still(app.dropped)),
            [&caption, &note],
            name,
        );
    };
    Button::new(text.save_picture(), save.into()).class("quiet").html()
}
