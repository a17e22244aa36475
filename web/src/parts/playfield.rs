//! What Watch and Build share: a winning board, its picture and its sequence terms.

use std::rc::Rc;

use tchoukaillon::Pit;
use tchoukaillon_state::app::App;
use tchoukaillon_state::goes_beyond;
use tchoukaillon_state::link::View;
use tchoukaillon_state::motion::Pose;
use tchoukaillon_state::stage::{MOST_PITS, Stage};
use yew::prelude::*;

use super::LiveBoard;
use super::panel::Panel;
use super::profile::Profile;
use crate::hooks::{Slot, use_held, use_painted, use_slot};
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
    let is_long = goes_beyond(props.app.link.remaining(), MOST_PITS);
    let is_behind = !use_painted(props.app.arrival) && is_long;
    let PlayfieldProps { ui, app, children } = &use_held(props.clone(), is_behind);
    let pointed: Slot<Option<Pit>> = use_slot(None);
    let setter = pointed.clone();
    let on_point = use_callback((), move |pit, ()| setter.set(pit));
    let (text, board) = (ui.text, app.shown_board());
    let Some(scene) = app.scene() else { return Html::default() };

    let pits = app.facts.pit_count(board).ok();
    let cut_off = goes_beyond(board, MOST_PITS);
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
                pointed={pointed.get()}
                on_point={on_point.clone()}
            />
        },
        beyond,
        children.clone(),
        when(
            cut_off,
            || html! { <Profile ui={ui.clone()} {board} {pits} playing={app.playing} arrival={app.arrival} /> },
        ),
        // In play the terms follow a frame late, so that the start of a move has a frame to itself.
        html! {
            <FrameLate after={app.playing.then_some(board.stones())}>
                <Panel ui={ui.clone()} view={app.link.view} {board} facts={app.facts.clone()} pointed={pointed.get()} {on_point} />
            </FrameLate>
        },
    ])
}

#[derive(Properties, PartialEq)]
struct FrameLateProps {
    /// When this changes, the old children stay for one more frame. `None` holds nothing back.
    after: Option<u64>,
    children: Html,
}

#[component]
fn FrameLate(FrameLateProps { after, children }: &FrameLateProps) -> Html {
    let is_painted = use_painted(after.unwrap_or(0));
    use_held(children.clone(), after.is_some() && !is_painted)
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
