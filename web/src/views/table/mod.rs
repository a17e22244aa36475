//! Table: the boards row under row.

mod rows;
mod scroller;

use rows::Look;
use scroller::Scroller;
use tchoukaillon::{Board, Pit};
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::goes_beyond;
use tchoukaillon_state::table::{MAX_BANDED_PITS, MAX_PITS, Repeat};
use yew::prelude::*;

use super::ViewProps;
use crate::hooks::use_printing;
use crate::parts::{Export, order_checkbox, select, stones_field};
use crate::text::{Pits, Text};
use crate::ui::{Ui, list, tag, when, words};

/// A handout stops here: about 25 sheets of paper.
const PRINTED_ROWS: u64 = 1_000;

#[component]
pub fn Table(ViewProps { ui, app }: &ViewProps) -> Html {
    let (text, link) = (ui.text, &app.link);
    let look =
        Look { order: link.order, banded: link.period.and_then(|pit| Some((pit, pit.period()?))) };
    if use_printing() {
        return handout(ui, app, look);
    }
    let choices = (1..=MAX_BANDED_PITS).map(|pits| (pits.to_string(), text.nearest(Pits(pits))));
    let options =
        [("0".to_owned(), text.no_bands().to_owned())].into_iter().chain(choices).collect();
    let choose =
        ui.send.reform(|pits: String| Action::SetPeriod(pits.parse().ok().and_then(Pit::new)));
    let bands = select(text.bands(), options, &link.period.map_or(0, Pit::get).to_string(), choose);
    list([
        tag(
            "div",
            "count-bar",
            [
                stones_field(ui, app),
                order_checkbox(text, link.order, ui.send.reform(Action::SetOrder)),
                tag("label", "field", [words("span", "", text.bands()), bands]),
            ],
        ),
        tag(
            "div",
            "sheet",
            [
                html! { <Scroller ui={ui.clone()} board={link.board} facts={app.facts.clone()} {look} arrival={app.arrival} /> },
                tag(
                    "div",
                    "aside",
                    [
                        legend(text, look, link.board),
                        words("h2", "", text.take_rows()),
                        html! { <Export ui={ui.clone()} source={link.source()} range={link.range} arrival={app.arrival} /> },
                        when(link.range.count() > PRINTED_ROWS, || {
                            words("p", "note", text.print_limit(PRINTED_ROWS))
                        }),
                    ],
                ),
            ],
        ),
    ])
}

fn handout(ui: &Ui, app: &App, look: Look) -> Html {
    let (text, range) = (ui.text, app.link.range.part(0, PRINTED_ROWS));
    tag(
        "div",
        "handout",
        [
            words("h2", "", text.handout(range.from, range.to)),
            legend(text, look, Board::new(range.to)),
            when(range != app.link.range, || words("p", "note", text.print_limit(PRINTED_ROWS))),
            rows::table(ui, &app.facts, range, look, None),
        ],
    )
}

/// How to read the rows up to `board`.
fn legend(text: Text, look: Look, board: Board) -> Html {
    let repetition = look.banded.map(|(pit, period)| {
        let Repeat { from, to, len } = Repeat::ending_at(board, period);
        let claim = if pit == Pit::FIRST {
            text.first_pit_repeats().into()
        } else {
            text.pits_repeat(Pits(pit.get()), period)
        };
        let example = if len == 1 { text.row_repeats(to) } else { text.rows_repeat(from, to, len) };
        words("p", "repetition", claim + &example)
    });
    let entry = |class, meaning: &'static str| tag("li", "", [tag("i", class, []), meaning.into()]);
    list([
        repetition.unwrap_or_default(),
        tag(
            "ul",
            "legend",
            [
                entry("ramp", text.legend_tint()),
                entry("to-play", text.legend_play()),
                entry("opens", text.legend_opens()),
            ],
        ),
        when(goes_beyond(board, MAX_PITS as u64), || {
            words("p", "note", text.only_nearest(MAX_PITS as u64))
        }),
    ])
}
