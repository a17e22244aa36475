//! Table: the winning boards, row under row.

mod handout;
mod legend;
mod rows;
mod scroller;

use handout::{Handout, PRINTED_ROWS};
use legend::Legend;
use scroller::Scroller;
use tchoukaillon::{Order, Pit};
use tchoukaillon_app::pages::table::{Action, Table};
use tchoukaillon_app::route::MAX_BANDED_PITS;
use yew::prelude::*;

use crate::components::{Checkbox, CountBar, ExportForm, Exported, Select};
use crate::hooks::{Printing, use_dispatcher, use_printing, use_text};
use crate::i18n::{Pits, grouped, plural};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub model: Table,
}

#[component]
pub fn TablePage(&TableProps { model: Table { route } }: &TableProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let Printing { is_wanted, is_on_paper, on_print } = use_printing();
    let bands = |pits: u64| {
        (
            pits.to_string().into(),
            if pits == 0 { text.no_bands() } else { text.nearest(text.say(Pits(pits))) },
        )
    };
    let set_order = dispatcher.with(|is_store_first: bool| {
        Action::SetOrder(if is_store_first { Order::StoreFirst } else { Order::FarFirst })
    });
    let set_period =
        dispatcher.with(|pits: String| Action::SetPeriod(pits.parse().ok().and_then(Pit::new)));
    html! {
        <>
            <CountBar
                board={route.board}
                headline={text.stones_in_table(plural(route.board.stones()))}
            />
            <div class="table-layout">
                <div class="row view-choices">
                    <Checkbox
                        label={text.store_first()}
                        is_checked={route.order == Order::StoreFirst}
                        on_change={set_order}
                    />
                    <Select
                        label={text.bands()}
                        options={(0..=MAX_BANDED_PITS).map(bands).collect::<Vec<_>>()}
                        value={route.period.map_or(0, Pit::get).to_string()}
                        on_change={set_period}
                    />
                </div>
                if !is_on_paper {
                    <Scroller {route} />
                }
                <div class="aside">
                    <Legend {route} />
                    <section class="card" aria-label={text.save_rows()}>
                        <h2>{text.save_rows()}</h2>
                        <ExportForm
                            exported={Exported::Rows(route.shown())}
                            range={route.range}
                            on_range={dispatcher.with(Action::SetRange)}
                            {on_print}
                        />
                        if route.range.count() > PRINTED_ROWS {
                            <p class="note">{text.print_limit(grouped(PRINTED_ROWS))}</p>
                        }
                    </section>
                </div>
            </div>
            if is_wanted || is_on_paper {
                <Handout {route} has_hooks={is_on_paper} />
            }
        </>
    }
}
