//! The table itself, on screen and on paper.

use tchoukaillon::{Board, Order, Pit};
use tchoukaillon_state::facts::Facts;
use tchoukaillon_state::link::View;
use tchoukaillon_state::range::Range;
use tchoukaillon_state::table::{self, TableRow};
use yew::prelude::*;

use crate::text::grouped;
use crate::ui::{Ui, list, tag, when, words};

const TINTS: [&str; 6] = ["tint-0", "tint-1", "tint-2", "tint-3", "tint-4", "tint-5"];

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub order: Order,
    /// The farthest banded pit, and its period.
    pub banded: Option<(Pit, u64)>,
}

pub fn table(ui: &Ui, facts: &Facts, range: Range, look: Look, current: Option<Board>) -> Html {
    let columns = table::columns(Board::new(range.to));
    let heading = |label: String| html! { <th scope="col">{label}</th> };
    let pits =
        look.order.arrange(Pit::all().take(columns).map(|pit| heading(pit.to_string())).collect());
    let row = |stones: u64| {
        let board = Board::new(stones);
        html! { <Line key={stones} ui={ui.clone()} row={TableRow::of(board, facts)} {columns} {look} current={current == Some(board)} /> }
    };
    html! {
        <table class="rows" style={format!("--pits:{columns};--chars:{}", grouped(range.to).len())}>
            {words("caption", "unseen", ui.text.table_name())}
            {tag("thead", "", [tag("tr", "", [heading(ui.text.stones_by_pit().into()), list(pits)])])}
            {tag("tbody", "", (range.from..=range.to).map(row))}
        </table>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    ui: Ui,
    row: TableRow,
    columns: usize,
    look: Look,
    current: bool,
}

#[component]
fn Line(LineProps { ui, row, columns, look, current }: &LineProps) -> Html {
    let (text, stones) = (ui.text, row.board.stones());
    let cell = |(index, pit): (usize, Pit)| {
        let Some(&count) = row.counts.get(index) else { return tag("td", "", []) };
        let band = look
            .banded
            .filter(|&(farthest, _)| pit <= farthest)
            .map(|(_, period)| (stones / period % 2, stones % period));
        let to_play = row.pit_to_play == Some(pit);
        let class = classes!(
            TINTS[table::fullness(pit, count, TINTS.len() as u64 - 1) as usize],
            band.map(|(parity, _)| if parity == 0 { "band-even" } else { "band-odd" }),
            band.and_then(|(_, phase)| (phase == 0).then_some("band-start")),
            to_play.then_some("to-play"),
        );
        html! { <td {class} data-cell={pit.to_string()} title={to_play.then(|| text.legend_play())}>{count}</td> }
    };
    let cells = look.order.arrange(Pit::all().take(*columns).enumerate().map(cell).collect());
    html! {
        <tr data-row={stones.to_string()} class={classes!(current.then_some("here"), row.opens_pit.then_some("opens"))}>
            <th scope="row">
                {ui.anchor(ui.to(View::Watch, row.board)).title(text.watch_instead(row.board)).around(grouped(stones))}
                {when(row.opens_pit, || words("span", "unseen", text.legend_opens()))}
            </th>
            {list(cells)}
        </tr>
    }
}
