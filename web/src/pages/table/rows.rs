//! The table itself, on screen and on paper.

use std::rc::Rc;

use tchoukaillon::{Board, Pit};
use tchoukaillon_app::route::{Route, SHOWN_PITS, TableRoute, View};
use tchoukaillon_app::solitaire::BoardRow;
use tchoukaillon_jobs::range::Range;
use yew::prelude::*;

use crate::components::Link;
use crate::hooks::{use_shell, use_text};
use crate::i18n::grouped;

/// How many strengths of tint a pit with stones can have.
const TINTS: u64 = 5;

#[derive(Properties, PartialEq)]
pub struct RowsProps {
    pub route: TableRoute,
    pub range: Range,
    /// From the store outwards.
    pub pits: Vec<Pit>,
    pub has_hooks: bool,
}

#[component]
pub fn Rows(&RowsProps { route, range, ref pits, has_hooks }: &RowsProps) -> Html {
    let text = use_text();
    let pits: Rc<[Pit]> = route.order.arrange(pits.clone()).into();
    html! {
        <table class="rows" ~style={width_style(&pits, range)}>
            <caption class="unseen">{text.table_name()}</caption>
            <thead>
                <tr>
                    <th scope="col">{text.stones_by_pit()}</th>
                    for pit in pits.iter() {
                        <th scope="col" translate="no">{pit.get()}</th>
                    }
                </tr>
            </thead>
            <tbody translate="no">
                for board in (range.from..=range.to).map(Board::new) {
                    <TableRow
                        key={board.stones()}
                        {board}
                        pits={Rc::clone(&pits)}
                        banded={route.period}
                        is_current={board == route.board}
                        {has_hooks}
                    />
                }
            </tbody>
        </table>
    }
}

/// What the styles need to work out how wide a table is.
pub fn width_style(pits: &[Pit], range: Range) -> String {
    format!("--pits:{};--chars:{}", pits.len(), grouped(range.to).len())
}

#[derive(Properties, PartialEq)]
struct TableRowProps {
    board: Board,
    pits: Rc<[Pit]>,
    /// The farthest banded pit.
    banded: Option<Pit>,
    is_current: bool,
    has_hooks: bool,
}

#[component]
fn TableRow(
    &TableRowProps { board, ref pits, banded, is_current, has_hooks }: &TableRowProps,
) -> Html {
    let text = use_text();
    let row = BoardRow::of(board, SHOWN_PITS, &use_shell().cache);
    // The bands start at row 1, as the rows that repeat do.
    let band = banded.and_then(Pit::period).zip(board.sown()).map(|(period, before)| {
        let parity =
            if (before.stones() / period).is_multiple_of(2) { "band-even" } else { "band-odd" };
        classes!(parity, before.stones().is_multiple_of(period).then_some("band-start"))
    });
    let cell = |&pit: &Pit| {
        let Some(count) = row.count(pit) else { return html! { <td /> } };
        let is_to_play = row.pit_to_play() == Some(pit);
        let class = classes!(
            "tinted",
            format!("tint-{}", (count * TINTS).div_ceil(pit.get())),
            band.clone().filter(|_| Some(pit) <= banded),
            is_to_play.then_some("to-play"),
        );
        html! {
            <td
                {class}
                data-cell={has_hooks.then(|| pit.to_string())}
                title={is_to_play.then(|| text.legend_play())}
            >
                {count}
            </td>
        }
    };
    html! {
        <tr
            data-row={has_hooks.then(|| board.stones().to_string())}
            class={classes!(is_current.then_some("here"))}
        >
            <th scope="row">
                if row.opens_pit() {
                    <i class="opens" aria-hidden="true" />
                }
                <Link to={Route::start(View::Watch, board)} title={text.watch_instead(text.say(board))}>
                    {grouped(board.stones())}
                </Link>
                if row.opens_pit() {
                    <span class="unseen">{text.legend_opens()}</span>
                }
            </th>
            <>{for pits.iter().map(cell)}</>
        </tr>
    }
}
