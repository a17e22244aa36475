use std::rc::Rc;

use tchoukaillon_app::Showing;
use tchoukaillon_app::player::Control;
use tchoukaillon_stage::{Hollow, Marks, Place, Plan, Size, Stage};
use web_sys::Element;
use yew::prelude::*;

use super::flying::use_stones;
use super::hollow::{HollowView, Hooks, Role};
use super::hops::Hops;
use super::lettering::{Lettering, spoken, spoken_marks};
use super::marks::{arrow, badge, hand, mover, tag};
use super::tags::tags;
use super::walking;
use crate::hooks::{use_furigana, use_measured, use_text};
use crate::i18n::grouped;
use crate::platform::screen;

/// The least that a button may measure, by WCAG 2.2.
const NARROWEST_BUTTON: f64 = 24.0;

/// Stands in until the board is measured, which is before it is painted.
const UNMEASURED: Size = Size { width: 800.0, height: 240.0 };

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub showing: Showing,
    #[prop_or_default]
    pub marks: Marks,
    /// Hears how far a motion has come.
    #[prop_or_default]
    pub on_control: Callback<Control>,
    /// Makes the pits buttons, and hears of a tap on any hollow.
    #[prop_or_default]
    pub on_tap: Option<Callback<Place>>,
    /// The pits for which picking would do something. All of them by default.
    #[prop_or_default]
    pub pickable: Option<Vec<Place>>,
    #[prop_or_default]
    pub on_point: Callback<Option<Place>>,
    /// Names a board that only illustrates. The view's main board has none, and carries the hooks.
    #[prop_or_default]
    pub illustrates: Option<AttrValue>,
    /// Keeps each pit wide enough for a finger, and scrolls if the row then does not fit.
    #[prop_or_default]
    pub may_scroll: bool,
    /// Takes a double tap as one, where a second tap on a pit would do more than the first.
    #[prop_or_default]
    pub has_single_taps: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn BoardView(props: &BoardProps) -> Html {
    let BoardProps { showing, marks, illustrates, .. } = props;
    let (text, furigana) = (use_text(), use_furigana());
    let (frame, wood, layer) = (use_node_ref(), use_node_ref(), use_node_ref());
    let hand_node = use_node_ref();
    let size = match use_measured(&wood) {
        (0, _) | (_, 0) => UNMEASURED,
        (width, height) => Size { width: width.into(), height: height.into() },
    };
    let stage = use_memo((Rc::clone(&showing.scene), size), |(scene, size)| {
        Stage::new(Rc::clone(scene), *size)
    });
    let is_main = illustrates.is_none();
    use_stones(&layer, &hand_node, &stage, showing, is_main, &props.on_control);

    let (layout, plan) = (&stage.layout, &stage.scene.plan);
    let position = stage.scene.position_after(showing.steps());
    let centre = |place: Place| layout.hollow(place).map(|hollow| hollow.cell.centre().x);
    let ringed = marks.rings.first().map(|ring| ring.place);
    use_following(&frame, position.hand_over().or(ringed).and_then(centre), size.width);

    let hooks = match plan {
        _ if !is_main => Hooks::None,
        Plan::Row(_) => Hooks::OneRow,
        Plan::TwoRows(_) | Plan::Upright(_) => Hooks::TwoRows,
    };
    let places =
        || layout.hollows.iter().map(|hollow| hollow.place).filter(|place| place.pit().is_some());
    let can_pick = |place: Place| showing.offers(place, props.pickable.as_deref());
    let tab_stop = places().find(|&place| can_pick(place)).or_else(|| places().next());
    let role = |place: Place| match props.on_tap {
        Some(_) if place.pit().is_none() => Role::Picture,
        Some(_) if layout.pitch < NARROWEST_BUTTON => Role::Tappable,
        Some(_) => {
            Role::Button { is_enabled: can_pick(place), is_tab_stop: tab_stop == Some(place) }
        }
        None => Role::Picture,
    };
    let hollow = |hollow: &Hollow| {
        let (place, stones) = (hollow.place, position.count(hollow.place));
        let covered = place.pit().filter(|_| marks.covered.contains(&place));
        let (count, name) = match covered {
            Some(pit) => (Lettering::unknown(layout, hollow), text.pit_covered(grouped(pit))),
            None => (Lettering::count(layout, hollow, stones), spoken(text, plan, place, stones)),
        };
        html! {
            <HollowView
                key={format!("{place:?}")}
                hollow={*hollow}
                {stones}
                {count}
                label={Lettering::label(text, layout, hollow).spelled(furigana, hollow.label)}
                name={name + &spoken_marks(text, marks, place)}
                {hooks}
                role={role(place)}
                ring={marks.ring(place)}
                worth={marks.worth(place)}
                is_covered={covered.is_some()}
                is_lit={marks.lit == Some(place)}
                on_tap={props.on_tap.clone()}
                on_point={&props.on_point}
            />
        }
    };
    let has_two_rows = plan.has_two_rows();
    let name = if has_two_rows { text.two_rows_name() } else { text.board_name() };
    let class = classes!(
        "board",
        has_two_rows.then_some("two-rows"),
        layout.is_upright.then_some("upright"),
        stage.scene.is_cut_off.then_some("cut-off"),
        props.may_scroll.then_some("scrolling"),
        props.has_single_taps.then_some("single-taps"),
        (!is_main).then_some("illustration"),
    );
    let (is_upright, stone, ring) = (layout.is_upright, layout.stone, layout.ring_width());
    let sizes = format!("--pits:{};--stone:{stone:.1}px;--ring-width:{ring:.1}px", plan.width());
    html! {
        <div
            ref={&frame}
            {class}
            role="group"
            aria-label={illustrates.clone().unwrap_or(name.into())}
            aria-busy={showing.motion.is_some().to_string()}
            data-board={is_main.then_some("")}
            tabindex={is_main.then_some("-1")}
            onkeydown={move |event| walking::on_key(event, is_upright)}
            onclick={take_focus(&frame)}
        >
            <div ref={wood} class="wood" ~style={sizes}>
                if let Some(mover) = marks.mover.and_then(|side| mover(layout, side)) {
                    {mover}
                }
                <>{for layout.hollows.iter().map(hollow)}</>
                if let Some(trail) = marks.trail.clone() {
                    <Hops stage={Rc::clone(&stage)} {trail} has_arcs={showing.steps() == 0} />
                }
                if let Some(arrow) = marks.arrow.as_ref().and_then(|it| arrow(layout, it)) {
                    {arrow}
                }
                if let Some(hand) = hand(text, &stage, &position, &hand_node) {
                    {hand}
                }
                <div ref={layer} class="stones" />
                <>{for tags(text, layout, marks).into_iter().map(tag)}</>
                if let Some(badge) = marks.badge.as_ref().and_then(|words| badge(layout, words, furigana)) {
                    {badge}
                }
            </div>
            {props.children.clone()}
        </div>
    }
}

/// Keeps a point of a scrolling board in sight. It starts at the store's end.
#[hook]
fn use_following(frame: &NodeRef, x: Option<f64>, width: f64) {
    let node = frame.clone();
    use_effect_with(width, move |&width| {
        node.cast::<Element>().iter().for_each(|frame| frame.set_scroll_left(width as i32))
    });
    let node = frame.clone();
    use_effect_with(x, move |&x| {
        let Some((frame, x)) = node.cast::<Element>().zip(x) else { return };
        let (x, half) = (x as i32, frame.client_width() / 2);
        if (x - frame.scroll_left() - half).abs() > half * 3 / 4 {
            frame.set_scroll_left(x - half);
        }
    });
}

/// After a click, the keys step the game. Only someone who tabbed to a pit stays on it.
fn take_focus(frame: &NodeRef) -> impl Fn(MouseEvent) + use<> {
    let frame = frame.clone();
    move |event| {
        if event.detail() > 0 {
            screen::focus(&frame);
        }
    }
}
