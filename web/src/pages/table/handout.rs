use tchoukaillon::{Board, Pit};
use tchoukaillon_app::route::{SHOWN_PITS, TableRoute};
use tchoukaillon_app::solitaire::columns;
use tchoukaillon_jobs::range::Range;
use yew::prelude::*;

use super::legend::Legend;
use super::rows::Rows;
use crate::hooks::use_text;
use crate::i18n::grouped;

/// A handout stops here: about 25 sheets of paper.
pub const PRINTED_ROWS: u64 = 1_000;

/// More columns than this would need type too small to read, so they go on in another table.
const PITS_ACROSS: usize = 24;

#[derive(Properties, PartialEq)]
pub struct HandoutProps {
    pub route: TableRoute,
    pub has_hooks: bool,
}

#[component]
pub fn Handout(&HandoutProps { route, has_hooks }: &HandoutProps) -> Html {
    let text = use_text();
    let range = route.range.part(0, PRINTED_ROWS);
    let route = TableRoute { board: Board::new(range.to), ..route };
    let all = columns(route.board, SHOWN_PITS);
    let block = |pits: &[Pit]| {
        let (&nearest, &farthest) = pits.first().zip(pits.last())?;
        // A later block starts with the first row that reaches it.
        let reaching = Board::smallest_using(nearest).filter(|_| nearest != Pit::FIRST);
        let range = Range { from: range.from.max(reaching.map_or(0, Board::stones)), ..range };
        Some(html! {
            <>
                if all.len() > PITS_ACROSS {
                    <h3>{text.handout_pits(grouped(nearest), grouped(farthest))}</h3>
                }
                <Rows {route} {range} pits={pits.to_vec()} {has_hooks} />
            </>
        })
    };
    html! {
        <div class="printout handout">
            <h2>{text.handout(grouped(range.from), grouped(range.to))}</h2>
            <Legend {route} />
            if range != route.range {
                <p class="note">{text.print_limit(grouped(PRINTED_ROWS))}</p>
            }
            {for all.chunks(PITS_ACROSS).filter_map(block)}
        </div>
    }
}
