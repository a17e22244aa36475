//! Scrolling without end, drawing only the rows in sight.

use tchoukaillon::{Board, Order};
use tchoukaillon_state::app::Action;
use tchoukaillon_state::facts::Facts;
use tchoukaillon_state::range::Range;
use tchoukaillon_state::table::{self, Scroll};
use web_sys::Element;
use yew::prelude::*;

use super::rows::{self, Look};
use crate::hooks::{use_handle, use_media, use_size};
use crate::ui::Ui;

/// Rows drawn beyond each edge, so that quick scrolling shows no blank.
const SPARE_ROWS: u64 = 6;

#[derive(Properties, PartialEq)]
pub struct ScrollerProps {
    pub ui: Ui,
    pub board: Board,
    pub facts: Facts,
    pub look: Look,
    pub arrival: u64,
}

#[component]
pub fn Scroller(
    &ScrollerProps { ref ui, board, ref facts, look, arrival }: &ScrollerProps,
) -> Html {
    let node = use_node_ref();
    let (_, height) = use_size(&node);
    // Whole pixels, so that thousands of rows add up exactly.
    let row_height: u64 =
        if use_media("(min-width: 1600px) and (min-height: 900px)") { 38 } else { 28 };
    let in_sight = (u64::from(height) / row_height).min(table::REACH - SPARE_ROWS);
    let opening = use_memo((arrival, height > 0, row_height), |_| {
        std::cell::Cell::new(Scroll::opening(board, in_sight))
    });
    let scroll = opening.get();
    let redraw = use_force_update();

    // The offset that this code last set or saw. An event that reports it is no news.
    let known_offset = use_mut_ref(|| 0);
    let (frame, known) = (node.clone(), known_offset.clone());
    use_handle((arrival, height > 0, row_height, scroll.origin), move |_| {
        if let Some(frame) = frame.cast::<Element>() {
            frame.set_scroll_top(((scroll.top - scroll.origin) * row_height) as i32);
            *known.borrow_mut() = frame.scroll_top() as u64 / row_height;
        }
    });
    let frame = node.clone();
    use_handle((arrival, look.order, height > 0), move |_| {
        // The store's end of a wide row is the one to see first.
        let to_store = |frame: Element| {
            frame.set_scroll_left(if look.order == Order::FarFirst {
                frame.scroll_width()
            } else {
                0
            })
        };
        frame.cast().into_iter().for_each(to_store);
    });

    let send = ui.send.clone();
    let onscroll = move |event: Event| {
        let offset =
            event.target_unchecked_into::<Element>().scroll_top().max(0) as u64 / row_height;
        if known_offset.replace(offset) != offset {
            opening.set(opening.get().moved_to(offset));
            send.emit(Action::ScrollTo(opening.get().current()));
            redraw.force_update();
        }
    };

    // At the very last rows the frame cannot scroll as far as `top`.
    let top = scroll.top.min(u64::MAX - in_sight);
    let from = top.saturating_sub(SPARE_ROWS).max(scroll.origin);
    let range = Range { from, to: top.saturating_add(in_sight + SPARE_ROWS) };
    let (above, all) =
        ((from - scroll.origin) * row_height, (scroll.sheet_rows() + 1) * row_height);
    html! {
        <div class="scroller" ref={node} role="group" aria-label={ui.text.table_name()} tabindex="0" {onscroll}>
            <div style={format!("--row:{row_height}px;height:{all}px;padding-top:{above}px")}>
                {rows::table(ui, facts, range, look, Some(board))}
            </div>
        </div>
    }
}
