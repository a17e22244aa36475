use itertools::Itertools;
use tchoukaillon::{Board, Pit};
use tchoukaillon_app::course::why;
use tchoukaillon_app::route::{SHOWN_PITS, TableRoute};
use tchoukaillon_app::solitaire::{Repeat, goes_beyond};
use yew::prelude::*;

use crate::components::{Phrased, WhyLink};
use crate::hooks::use_text;
use crate::i18n::grouped;

/// How many of the rows that repeat are set beside those that they repeat.
const COMPARED_ROWS: u64 = 5;

#[derive(Properties, PartialEq)]
pub struct LegendProps {
    pub route: TableRoute,
}

/// How to read the rows up to the current one.
#[component]
pub fn Legend(&LegendProps { route }: &LegendProps) -> Html {
    let text = use_text();
    let repetition = route.period.and_then(|farthest| {
        let period = farthest.period()?;
        let repeat = Repeat::ending_at(route.board, period);
        let banded = |stones: u64| {
            let board = Board::new(stones);
            let pits = Pit::all().take(farthest.get() as usize);
            let counts = pits.map(|pit| board.stones_in(pit));
            html! {
                <>
                    <small>{grouped(stones)}</small>
                    <span>{route.order.arrange(counts.collect()).iter().join(" ")}</span>
                </>
            }
        };
        let is_long = farthest.get() > 6 || repeat.to > 99_999;
        Some(html! {
            <>
                <p class="repetition">
                    <Phrased text={text.repetition(farthest, period, repeat)} />
                </p>
                <div class={classes!("compared", is_long.then_some("long"))} translate="no">
                    for back in (0..repeat.len.min(COMPARED_ROWS)).rev() {
                        {banded(repeat.len - back)}{banded(repeat.to - back)}
                    }
                </div>
                <WhyLink lesson={&why::REMAINDERS} board={route.board} />
            </>
        })
    });
    html! {
        <>
            {repetition}
            <ul class="legend">
                <li><i class="ramp" />{text.legend_tint()}</li>
                if route.period.is_some() {
                    <li><i class="bands" />{text.legend_bands()}</li>
                }
                <li><i class="to-play" />{text.legend_play()}</li>
                <li><i class="opens" />{text.legend_opens()}</li>
            </ul>
            if goes_beyond(route.board, SHOWN_PITS) {
                <p class="note">{text.only_nearest(grouped(SHOWN_PITS))}</p>
            }
        </>
    }
}
