//! What is written under the pits of the wooden board.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::learn::Playable;
use tchoukaillon_app::pages::learn::UndoMove;
use tchoukaillon_stage::Plan;
use yew::prelude::*;

use super::chart::tone;
use crate::i18n::{Text, grouped};

fn strip(plan: &Plan, cell: impl Fn(Pit) -> Html, under_store: &str) -> Html {
    html! {
        <div class="takers strip" ~style={format!("--columns:{}", plan.width())}>
            for pit in plan.pits() {
                <span>{cell(pit)}</span>
            }
            <small>{under_store}</small>
        </div>
    }
}

fn chip(class: &'static str, seen: String, spoken: String) -> Html {
    html! { <b {class} role="img" aria-label={spoken} translate="no">{seen}</b> }
}

pub fn attempts(text: Text, model: &UndoMove) -> Html {
    let cell = |pit| match model.judged(pit) {
        Some(true) => chip("works", "✓".into(), text.can_be_undone(grouped(pit))),
        Some(false) => chip("fails", "✕".into(), text.cannot_be_undone(grouped(pit))),
        None => html! { <b aria-hidden="true">{"?"}</b> },
    };
    strip(&model.showing().scene.plan, cell, "")
}

/// `plays` runs from the store outwards.
pub fn tally(text: Text, plan: &Plan, plays: &[u64]) -> Html {
    let cell = |pit: Pit| {
        let times = plays.get(pit.get() as usize - 1).copied().unwrap_or(0);
        chip(tone(times), times.to_string(), text.pit_sown(grouped(pit), grouped(times)))
    };
    strip(plan, cell, &text.times_sown_key())
}

/// It stands on the board, just beyond this pit.
pub fn fence(text: Text, plan: &Plan, pit: Pit) -> Html {
    let behind = plan.pits().into_iter().filter(|&other| other > pit).count();
    html! {
        <div
            class="takers fence"
            aria-hidden="true"
            ~style={format!("--columns:{};--behind:{behind}", plan.width())}
        >
            <small>{text.fence()}</small>
        </div>
    }
}
