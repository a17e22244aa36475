//! The pits and the store, with their labels, counts and marks.

use tchoukaillon::Pit;
use tchoukaillon_state::app::{Action, Cue};
use tchoukaillon_state::stage::{Column, Place, Stage};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::lengths;
use crate::text::{Stones, Text, grouped};
use crate::ui::{list, tag, words};

#[derive(Clone, PartialEq)]
pub enum Role {
    Still,
    Live { on_point: Callback<Option<Pit>> },
    Buttons { enabled: bool, send: Callback<Action> },
}

/// `counts` are those of the stage's columns. The `marked` pit is ringed, and the `pointed` one lit.
pub fn hollows(
    text: Text,
    stage: &Stage,
    counts: &[u64],
    marked: Option<Pit>,
    pointed: Option<Pit>,
    cue: Option<Cue>,
    role: &Role,
) -> Html {
    let hollow = |(&column, &count): (&Column, &u64)| {
        let pit = column.place.pit();
        let count = (!stage.endless || column.place != Place::Store).then_some(count);
        let (ringed, lit) = (pit.is_some() && pit == marked, pit.is_some() && pit == pointed);
        let badge = pit.zip(cue).and_then(|(pit, cue)| badge(text, pit, cue));
        let key = pit.map_or_else(|| kind(column.place).to_owned(), |pit| pit.to_string());
        html! { <Hollow {key} {text} {column} {count} {ringed} {lit} {badge} role={role.clone()} /> }
    };
    tag("div", "hollows", stage.layout.columns.iter().zip(counts).map(hollow))
}

#[derive(Properties, PartialEq)]
struct HollowProps {
    text: Text,
    column: Column,
    /// `None` for an endless supply.
    count: Option<u64>,
    ringed: bool,
    lit: bool,
    /// A sign, and the same in words.
    badge: Option<(&'static str, &'static str)>,
    role: Role,
}

#[component]
fn Hollow(props: &HollowProps) -> Html {
    let HollowProps { text, column, count, ringed, lit, badge, ref role } = *props;
    let (place, pit, held) = (column.place, column.place.pit(), count.unwrap_or(0));
    let (label, name) = match place {
        Place::Pit(pit) => (
            list([words("span", "prefix", text.pit_prefix()), text.say(pit).into()]),
            text.pit_holding(pit, Stones(held)),
        ),
        Place::Store if count.is_none() => (text.store().into(), text.store_endless().into()),
        Place::Store => (text.store().into(), text.store_holding(Stones(held))),
        Place::Past => (text.past().into(), text.past_holding(Stones(held))),
        Place::Gap => (Html::default(), text.gap().into()),
    };
    let shown = count.map_or_else(|| "∞".to_owned(), grouped);
    let chars = pit.map_or(0, |pit| grouped(pit.get()).len()).max(shown.len());
    let hook = |wanted: bool, value: String| (wanted && *role != Role::Still).then_some(value);
    let (mut onclick, mut onpointerover, mut onpointerout) = (None, None, None);
    let (mut is_button, mut is_idle) = (false, false);
    match (role, pit) {
        (Role::Live { on_point }, Some(pit)) => {
            onpointerover = Some(on_point.reform(move |_| Some(pit)));
            onpointerout = Some(on_point.reform(|_| None));
        }
        (Role::Buttons { enabled, send }, Some(pit)) => {
            (is_button, is_idle) = (true, !enabled || held == 0);
            // The count on show trails the state, so only the reducer may refuse a move.
            onclick = Some(send.reform(move |_| Action::Sow(pit)));
        }
        _ => {}
    }
    html! {
        <@{if is_button { "button" } else { "div" }}
            class={classes!("column", kind(place), ringed.then_some("ringed"), lit.then_some("lit"))}
            style={lengths(&[("span", column.width), ("wide", column.hollow_width), ("tall", column.hollow_height), ("chars", chars as f32)])}
            role={(!is_button).then_some("img")}
            aria-label={name + badge.map_or("", |(_, meaning)| meaning)}
            aria-disabled={is_idle.then_some("true")}
            data-pit={hook(pit.is_some(), pit.map_or(0, Pit::get).to_string())}
            data-store={hook(place == Place::Store, String::new())}
            data-past={hook(place == Place::Past, String::new())}
            data-stones={hook(place != Place::Gap, held.to_string())}
            onkeydown={is_button.then_some(Callback::from(step_focus))}
            {onclick}
            {onpointerover}
            {onpointerout}
        >
            {tag("span", "label", [label])}
            <span class="hollow" data-badge={badge.map(|(sign, _)| sign)} />
            {words("span", "count", shown)}
        </@>
    }
}

fn kind(place: Place) -> &'static str {
    match place {
        Place::Pit(_) => "pit",
        Place::Gap => "gap",
        Place::Store => "store",
        Place::Past => "past",
    }
}

fn badge(text: Text, pit: Pit, cue: Cue) -> Option<(&'static str, &'static str)> {
    match cue {
        _ if pit > cue.pit() => None,
        Cue::Ready(ready) if pit == ready => Some(("✓", text.is_ready())),
        Cue::Ready(_) => Some(("✕", text.is_not_ready())),
        Cue::Empty(empty) if pit == empty => Some(("↓", text.is_target())),
        Cue::Empty(_) => Some(("−1", text.is_giver())),
    }
}

/// On a pit, the arrows go to its neighbours.
fn step_focus(event: KeyboardEvent) {
    let pit: Element = event.target_unchecked_into();
    let neighbour = match event.key().as_str() {
        "ArrowLeft" if !event.alt_key() => pit.previous_element_sibling(),
        "ArrowRight" if !event.alt_key() => pit.next_element_sibling(),
        _ => return,
    };
    event.prevent_default();
    if let Some(neighbour) = neighbour {
        let _ = neighbour.unchecked_ref::<HtmlElement>().focus();
    }
}
