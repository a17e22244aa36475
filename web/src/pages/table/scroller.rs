//! Scrolling without end, drawing only the rows in sight.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use tchoukaillon::{Board, Order};
use tchoukaillon_app::pages::table::{Action, ROWS, rows_above};
use tchoukaillon_app::route::{SHOWN_PITS, TableRoute};
use tchoukaillon_app::sheet::Sheet;
use tchoukaillon_app::solitaire::columns;
use web_sys::Element;
use yew::prelude::*;

use super::rows::{Rows, width_style};
use crate::hooks::{
    Axis, Scrolling, use_dispatcher, use_measured, use_media_query, use_scrolling, use_shell,
    use_text,
};

/// The table is taken to be at rest when no row has passed for so many ticks. A stall of the page
/// hides the rows that pass meanwhile, and however long it is, it counts as one tick.
const REST_TICKS: u32 = 8;
const TICK_MS: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct ScrollerProps {
    pub route: TableRoute,
}

#[component]
pub fn Scroller(&ScrollerProps { route }: &ScrollerProps) -> Html {
    let (text, arrival, dispatcher) = (use_text(), use_shell().arrival, use_dispatcher());
    let node = use_node_ref();
    let (width, height) = use_measured(&node);
    let row_height: u64 =
        if use_media_query("(min-width: 1600px) and (min-height: 900px)") { 38 } else { 28 };
    let in_sight = u64::from(height) / row_height;
    let opening = (arrival, height > 0, row_height);
    let lead = *use_memo(opening, |_| rows_above(route.board, in_sight));
    let position = use_memo(opening, |_| Cell::new(ROWS.starting(route.board.stones() - lead)));
    let sheet = position.get();
    let range = sheet.drawn(in_sight);
    let pits = columns(Board::new(range.to), SHOWN_PITS);
    use_scrolling(
        &node,
        Scrolling { axis: Axis::Down, sheet: position, line: row_height },
        dispatcher.with(move |moved: Sheet| {
            Action::ScrollTo(Board::new(moved.first.saturating_add(lead)))
        }),
    );

    // The styles count the sideways position from the store's end.
    use_effect_with((node.clone(), arrival, route.order), |(frame, ..)| {
        frame.cast::<Element>().inspect(|frame| frame.set_scroll_left(0));
    });

    // A smooth scroll holds on to its distance from the left, so a frame that widened under
    // it would push the store's end out of sight. The frame waits, and clips the new columns.
    let needed = width_style(&pits, range);
    let at_rest = use_memo(opening, |_| RefCell::new(needed.clone()));
    let (redraw, widened) = (use_force_update(), at_rest.clone());
    let wanted = Some(needed).filter(|needed| *needed != *at_rest.borrow());
    use_effect_with((wanted, sheet.first, opening), move |(wanted, ..)| {
        let mut ticks = 0;
        let rest = wanted.clone().map(|wanted| {
            Interval::new(TICK_MS, move || {
                ticks += 1;
                if ticks == REST_TICKS {
                    widened.replace(wanted.clone());
                    redraw.force_update();
                }
            })
        });
        || drop(rest)
    });

    let above = (range.from - sheet.lines.from) * row_height;
    let all = (sheet.lines.count() + 1) * row_height;
    let style = format!(
        "{};--room:{width}px;--row:{row_height}px;height:{all}px;padding-top:{above}px",
        at_rest.borrow(),
    );
    html! {
        <div
            class={classes!("scroller", (route.order == Order::FarFirst).then_some("from-right"))}
            ref={node}
            role="group"
            aria-label={text.table_name()}
            tabindex="0"
        >
            <div ~style={style}>
                <Rows {route} {range} {pits} has_hooks=true />
            </div>
        </div>
    }
}
