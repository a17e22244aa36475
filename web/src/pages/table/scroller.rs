//! Scrolling without end, drawing only the rows in sight.

use std::cell::Cell;

use tchoukaillon::{Board, Order};
use tchoukaillon_app::pages::table::{Action, Scroll};
use tchoukaillon_app::route::{SHOWN_PITS, TableRoute};
use tchoukaillon_app::solitaire::columns;
use tchoukaillon_jobs::range::Range;
use web_sys::Element;
use yew::prelude::*;

use super::rows::Rows;
use crate::hooks::{use_dispatcher, use_measured, use_media_query, use_shell, use_text};

/// Rows drawn beyond each edge, so that quick scrolling shows no blank.
const SPARE_ROWS: u64 = 6;

#[derive(Properties, PartialEq)]
pub struct ScrollerProps {
    pub route: TableRoute,
}

#[component]
pub fn Scroller(&ScrollerProps { route }: &ScrollerProps) -> Html {
    let (text, arrival, dispatcher) = (use_text(), use_shell().arrival, use_dispatcher());
    let node = use_node_ref();
    let (width, height) = use_measured(&node);
    // Whole pixels, so that thousands of rows add up exactly.
    let row_height: u64 =
        if use_media_query("(min-width: 1600px) and (min-height: 900px)") { 38 } else { 28 };
    let in_sight = u64::from(height) / row_height;
    let opening = (arrival, height > 0, row_height);
    let position = use_memo(opening, |_| Cell::new(Scroll::opening(route.board, in_sight)));
    let scroll = position.get();
    let redraw = use_force_update();

    // At the very last rows the frame cannot scroll as far as `top`.
    let top = scroll.top.min(u64::MAX - in_sight);
    let range = Range {
        from: top.saturating_sub(SPARE_ROWS).max(scroll.origin),
        to: top.saturating_add(in_sight + SPARE_ROWS),
    };
    let pits = columns(Board::new(range.to), SHOWN_PITS);

    // The offset that this code last set or saw. An event that reports it is no news, and
    // neither is one that comes before it is set.
    let known_offset = use_memo((opening, scroll.origin), |_| Cell::new(None));
    let (frame, known) = (node.clone(), known_offset.clone());
    use_effect_with((opening, scroll.origin), move |_| {
        if let Some(frame) = frame.cast::<Element>() {
            frame.set_scroll_top(((scroll.top - scroll.origin) * row_height) as i32);
            known.set(Some(frame.scroll_top() as u64 / row_height));
        }
    });
    // Columns come and go at the far end, so the view keeps its distance from the store's end.
    let from_store = use_memo((arrival, route.order), |_| Cell::new(0));
    let (frame, kept) = (node.clone(), from_store.clone());
    use_effect_with(
        (arrival, route.order, pits.len(), range.to.checked_ilog10(), width),
        move |_| {
            frame
                .cast::<Element>()
                .inspect(|frame| frame.set_scroll_left(across(frame, route.order, kept.get())));
        },
    );

    let onscroll = move |event: Event| {
        let frame: Element = event.target_unchecked_into();
        from_store.set(across(&frame, route.order, frame.scroll_left()));
        let offset = frame.scroll_top().max(0) as u64 / row_height;
        if known_offset.get().is_some_and(|known| known != offset) {
            known_offset.set(Some(offset));
            position.set(position.get().moved_to(offset));
            dispatcher.send(Action::ScrollTo(position.get().current()));
            redraw.force_update();
        }
    };
    let (above, all) =
        ((range.from - scroll.origin) * row_height, (scroll.sheet_rows() + 1) * row_height);
    html! {
        <div
            class="scroller"
            ref={node}
            role="group"
            aria-label={text.table_name()}
            tabindex="0"
            {onscroll}
        >
            <div ~style={format!("--row:{row_height}px;height:{all}px;padding-top:{above}px")}>
                <Rows {route} {range} {pits} has_hooks=true />
            </div>
        </div>
    }
}

/// Turns a distance scrolled from the left into one from the store's end, or that back again.
fn across(frame: &Element, order: Order, distance: i32) -> i32 {
    match order {
        Order::FarFirst => frame.scroll_width() - frame.client_width() - distance,
        Order::StoreFirst => distance,
    }
}
