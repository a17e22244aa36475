//! The wooden board: live in Watch, Build and Try, and still in illustrations.

mod follow;
mod hollows;
mod playback;
mod stones;

use hollows::{Role, hollows};
use playback::{Playing, use_playback};
use tchoukaillon::Pit;
use tchoukaillon_state::app::Cue;
use tchoukaillon_state::link::Speed;
use tchoukaillon_state::motion::{Motion, Pose};
use tchoukaillon_state::stage::{Layout, Place, STONE_SIZE, Scene, Stage};
use yew::prelude::*;

use crate::text::Text;
use crate::ui::{Ui, flag, list};

/// Up to this many pits share the width of a phone. More keep their size, and pan.
const PITS_THAT_FIT: u64 = 7;

#[derive(Properties, PartialEq)]
pub struct LiveBoardProps {
    pub ui: Ui,
    pub scene: Scene,
    pub motion: Option<Motion>,
    /// The stones dropped so far, when there is no motion.
    pub dropped: u64,
    pub speed: Speed,
    pub cue: Option<Cue>,
    /// Whether the board goes on beyond the pits drawn.
    #[prop_or_default]
    pub cut_off: bool,
    /// Whether another board is about to take its place.
    #[prop_or_default]
    pub is_behind: bool,
    #[prop_or_default]
    pub pointed: Option<Pit>,
    #[prop_or_default]
    pub on_point: Callback<Option<Pit>>,
    /// Makes the pits buttons, which work if this is true.
    #[prop_or_default]
    pub pickable: Option<bool>,
}

#[component]
pub fn LiveBoard(props: &LiveBoardProps) -> Html {
    let LiveBoardProps { ref ui, motion, cue, .. } = *props;
    let stage = use_memo(props.scene.clone(), Stage::new);
    let marked = cue.map(Cue::pit).or(stage.source());
    let Playing { frame, stones, scroller } = use_playback(props, &stage, marked.map(Place::Pit));

    let role = match props.pickable {
        Some(enabled) => Role::Buttons { enabled, send: ui.send.clone() },
        None => Role::Live { on_point: props.on_point.clone() },
    };
    let cue = cue.filter(|_| frame.hand.is_none());
    let hollows = hollows(ui.text, &stage, &frame.counts, marked, props.pointed, cue, &role);
    html! {
        <div
            class="board-frame"
            ref={scroller}
            data-board=""
            aria-busy={flag(motion.is_some() || props.is_behind)}
            role="group"
            aria-label={ui.text.board_name()}
            tabindex="0"
        >
            {wood(&stage.layout, props.cut_off, list([hollows, stones]))}
        </div>
    }
}

/// A small, still board that carries none of the page's hooks.
pub fn illustration(text: Text, scene: &Scene, cue: Option<Cue>, label: String) -> Html {
    let stage = Stage::new(scene);
    let frame = stage.frame(Pose::Still(0));
    let hollows = hollows(text, &stage, &frame.counts, cue.map(Cue::pit), None, cue, &Role::Still);
    html! {
        <div class="board-frame still" role="img" aria-label={label}>
            {wood(&stage.layout, false, list([hollows, stones::still(&frame.stones)]))}
        </div>
    }
}

fn wood(layout: &Layout, cut_off: bool, content: Html) -> Html {
    let class = classes!(
        "board",
        (layout.pits() > PITS_THAT_FIT).then_some("long"),
        cut_off.then_some("cut-off")
    );
    let style =
        lengths(&[("columns", layout.width), ("depth", layout.height), ("stone", STONE_SIZE)]);
    html! { <div {class} {style}>{content}</div> }
}

/// Custom properties in pit widths, to three places.
fn lengths(properties: &[(&str, f32)]) -> String {
    properties
        .iter()
        .map(|(name, length)| format!("--{name}:{}e-3;", (length * 1000.0).round() as i32))
        .collect()
}
