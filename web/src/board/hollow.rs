use tchoukaillon_stage::{Hollow, Meaning, Place, Rect, Side, Worth};
use yew::prelude::*;

use super::lettering::Lettering;
use super::marks::{lettered, placed};

#[derive(Properties, PartialEq)]
pub struct HollowProps {
    pub hollow: Hollow,
    pub stones: u64,
    pub count: Lettering,
    pub label: Lettering,
    /// What a screen reader says.
    pub name: String,
    pub hooks: Hooks,
    pub role: Role,
    pub ring: Option<Meaning>,
    pub worth: Option<Worth>,
    pub is_lit: bool,
    pub is_covered: bool,
    pub on_tap: Option<Callback<Place>>,
    pub on_point: Callback<Option<Place>>,
}

/// Which of the page's released names a hollow carries.
#[derive(Clone, Copy, PartialEq)]
pub enum Hooks {
    None,
    OneRow,
    TwoRows,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Picture,
    /// It answers a tap, but is too narrow to be offered as a button.
    Tappable,
    Button {
        is_enabled: bool,
        is_tab_stop: bool,
    },
}

#[component]
pub fn HollowView(props: &HollowProps) -> Html {
    let &HollowProps { hollow, stones, ref count, ref label, hooks, role, ring, is_lit, .. } =
        props;
    let Hollow { place, cell, .. } = hollow;
    let kind = match place {
        Place::Pit(..) => "pit",
        Place::Store(_) | Place::Supply => "store",
        Place::Past => "past",
        Place::Gap => "gap",
    };
    let hook = |value: Option<String>| value.filter(|_| hooks != Hooks::None);
    let flag = |is_set: bool| hook(is_set.then(String::new));
    let side = match place.side() {
        Side::Near => "near",
        Side::Far => "far",
    };
    let (tag, button) = match role {
        Role::Button { is_enabled, is_tab_stop } => ("button", Some((is_enabled, is_tab_stop))),
        Role::Picture | Role::Tappable => ("div", None),
    };
    // A finger does not point: it only picks.
    let onpointerenter = props
        .on_point
        .reform(move |event: PointerEvent| (event.pointer_type() != "touch").then_some(place));
    let class = classes!(
        "hollow",
        kind,
        ring.map(|ring| if ring == Meaning::Waiting { "waiting" } else { "ringed" }),
        ring.is_some_and(Meaning::is_warning).then_some("warning"),
        ring.is_some_and(Meaning::is_dashed).then_some("dashed"),
        (ring == Some(Meaning::Hint)).then_some("hinted"),
        is_lit.then_some("lit"),
        props.is_covered.then_some("covered"),
        (role == Role::Tappable).then_some("tappable")
    );
    let in_play = if place == Place::Supply { 0 } else { stones };
    html! {
        <@{tag}
            {class}
            ~style={placed(cell)}
            type={button.map(|_| "button")}
            tabindex={button.map(|(_, is_tab_stop)| if is_tab_stop { "0" } else { "-1" })}
            aria-disabled={button.and_then(|(is_enabled, _)| (!is_enabled).then_some("true"))}
            role={button.is_none().then_some("img")}
            aria-label={button.is_none().then(|| props.name.clone())}
            data-pit={hook(place.pit().map(|pit| pit.to_string()))}
            data-store={flag(kind == "store")}
            data-past={flag(place == Place::Past)}
            data-side={(hooks == Hooks::TwoRows).then_some(side)}
            data-stones={hook((place != Place::Gap).then(|| in_play.to_string()))}
            data-worth={hook(props.worth.map(|worth| worth.value.number().to_string()))}
            onclick={props.on_tap.as_ref().map(|on_tap| on_tap.reform(move |_| place))}
            {onpointerenter}
            onpointerleave={props.on_point.reform(|_| None)}
        >
            <span class="bowl" ~style={placed(within(cell, hollow.bowl))} />
            <span
                class="count"
                aria-hidden="true"
                translate="no"
                ~style={lettered(within(cell, count.plate(hollow.count)), count)}
            >
                {&count.words}
            </span>
            <span
                class="label"
                aria-hidden="true"
                ~style={lettered(within(cell, hollow.label), label)}
            >
                {&label.words}
            </span>
            if button.is_some() {
                <span class="unseen">{&props.name}</span>
            }
        </@>
    }
}

fn within(cell: Rect, rect: Rect) -> Rect {
    Rect { left: rect.left - cell.left, top: rect.top - cell.top, ..rect }
}
