//! Scrolling without end, drawing only the rows in sight.
//!
//! Far pit first, the table grows to the left. A browser's smooth scroll holds on to its distance
//! from the left, even in a frame that runs from right to left, and so would push the store's end
//! out of sight. The frame that scrolls down therefore never has anything to scroll across: its
//! rows hang from the store's edge, and an outer frame says how far they are pulled aside.

use tchoukaillon::{Board, Order};
use tchoukaillon_app::pages::table::{Action, ROWS, rows_above};
use tchoukaillon_app::route::{SHOWN_PITS, TableRoute};
use tchoukaillon_app::scrolling::ScrollPosition;
use tchoukaillon_app::solitaire::columns;
use web_sys::Element;
use yew::prelude::*;

use super::rows::{Rows, width_style};
use crate::hooks::{
    Axis, use_dispatcher, use_measured, use_media_query, use_scroll, use_scrolled_frame, use_shell,
    use_text,
};

#[derive(Properties, PartialEq)]
pub struct ScrollerProps {
    pub route: TableRoute,
}

#[component]
pub fn Scroller(&ScrollerProps { route }: &ScrollerProps) -> Html {
    let (text, arrival, dispatcher) = (use_text(), use_shell().arrival, use_dispatcher());
    let (outer, inner) = (use_node_ref(), use_node_ref());
    let (width, height) = use_measured(&inner);
    let is_touched = use_media_query("(pointer: coarse)");
    let is_large = use_media_query("(min-width: 1600px) and (min-height: 900px)");
    let row_height: u64 = match (is_touched, is_large) {
        (true, _) => 44,
        (false, true) => 38,
        (false, false) => 28,
    };
    let in_sight = u64::from(height) / row_height;

    // The current row stays as far from the top as it was when the table opened at it.
    let lead = use_state_eq(|| 0);
    let scroll = use_scroll(Axis::Down, || ROWS.starting(route.board.stones()));
    let (position, rows) = (scroll.position(), *lead);
    let follow = dispatcher.with(move |moved: ScrollPosition| {
        Action::ScrollTo(Board::new(moved.first.saturating_add(rows)))
    });
    use_scrolled_frame(&inner, &scroll, row_height, follow);
    use_effect_with((arrival, height > 0, row_height), move |_| {
        let rows = rows_above(route.board, in_sight);
        lead.set(rows);
        scroll.jump_to(ROWS.starting(route.board.stones() - rows));
    });

    let aside = use_state_eq(|| 0);
    let set_aside = aside.setter();
    let onscroll =
        move |event: Event| set_aside.set(event.target_unchecked_into::<Element>().scroll_left());
    use_effect_with(([outer.clone(), inner.clone()], arrival, route.order), |(frames, ..)| {
        for frame in frames.iter().filter_map(NodeRef::cast::<Element>) {
            frame.set_scroll_left(0);
        }
    });

    let range = position.drawn(in_sight);
    let pits = columns(Board::new(range.to), SHOWN_PITS);
    let sizes = format!("{};--room:{width}px;--row:{row_height}px", width_style(&pits, range));
    let above = (range.from - position.window.from) * row_height;
    let all = (position.window.count() + 1) * row_height;
    let class = classes!("table-frame", (route.order == Order::FarFirst).then_some("from-right"));
    html! {
        <div {class} ref={outer} {onscroll}>
            <div ~style={sizes}>
                <div
                    class="scroller"
                    ref={inner}
                    role="group"
                    aria-label={text.table_name()}
                    tabindex="0"
                >
                    <div ~style={format!("height:{all}px;padding-top:{above}px")}>
                        <div ~style={format!("margin-right:{}px", *aside)}>
                            <Rows {route} {range} {pits} has_hooks=true />
                        </div>
                    </div>
                </div>
            </div>
        </div>
    }
}
