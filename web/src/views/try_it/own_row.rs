//! Typing, pasting or editing a row.

use tchoukaillon::{Board, Order, Pit, Row, parse_row};
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::View;
use tchoukaillon_state::puzzle::{Edit, winning_reverse};
use yew::prelude::*;

use crate::hooks::use_slot;
use crate::parts::{Fields, Icon, Rejection, order_checkbox};
use crate::ui::{Button, Ui, tag, when, words};

#[derive(Properties, PartialEq)]
pub struct OwnRowProps {
    pub ui: Ui,
    /// `None` if the count is too large to try.
    pub row: Option<Row>,
    /// Whether the row is the user's, rather than the winning board of a count.
    pub is_own: bool,
    pub arrival: u64,
}

#[component]
pub fn OwnRow(OwnRowProps { ui, row, is_own, arrival }: &OwnRowProps) -> Html {
    let text = ui.text;
    let order = use_slot(Order::default());
    let editing = use_slot(false);
    let base = ui.to(View::Try, Board::new(0));
    let open = ui.send.reform(move |row: Row| Action::Follow(base.to_row(row)));

    let (reading, opened) = (order.get(), open.clone());
    let commit = move |typed: Vec<String>| {
        parse_row(&typed[0], reading).map(|row| opened.emit(row)).map_err(Rejection::Row)
    };
    let written = row.as_ref().map(|row| {
        if reading == Order::FarFirst { row.to_string() } else { row.reversed().to_string() }
    });

    // The user's text stays as it is, and so comes to mean the reversed row.
    let (own, opened, setter) = (row.clone().filter(|_| *is_own), open.clone(), order.clone());
    let on_order = Callback::from(move |order: Order| {
        setter.set(order);
        own.iter().for_each(|row| opened.emit(row.reversed()));
    });
    let reversal = row.as_ref().and_then(winning_reverse).map(|reversed| {
        let accept = Button::new(text.reverse_it(), open.reform(move |_| reversed.clone()));
        tag("div", "row", [words("p", "", text.wins_reversed()), accept.html()])
    });
    let fields = vec![(text.board(), written.unwrap_or_default())];
    tag(
        "section",
        "own-row card",
        [
            words("h2", "", text.own_row()),
            tag(
                "div",
                "row",
                [
                    html! { <Fields ui={ui.clone()} id="typed-row" {fields} {commit} arrival={*arrival} numeric={false} /> },
                    order_checkbox(text, reading, on_order),
                    when(row.is_some(), || Button::toggle(text.edit_pits(), &editing).html()),
                ],
            ),
            row.as_ref().filter(|_| editing.get()).map(|row| editor(ui, row)).unwrap_or_default(),
            reversal.unwrap_or_default(),
        ],
    )
}

fn editor(ui: &Ui, row: &Row) -> Html {
    let text = ui.text;
    let stepper = |(pit, &count): (Pit, &u64)| {
        html! {
            <li key={pit.get()}>
                {words("span", "note", text.pit_prefix().to_owned() + &text.say(pit))}
                {ui.button(text.more_in(pit), Action::Edit(Edit::AddStone(pit))).face(Icon::Plus).html()}
                {words("strong", "", text.say(count))}
                {ui.button(text.fewer_in(pit), Action::Edit(Edit::RemoveStone(pit))).face(Icon::Minus).enabled(count > 0).html()}
            </li>
        }
    };
    tag(
        "div",
        "editor",
        [
            tag(
                "div",
                "row",
                [
                    ui.button(text.add_pit(), Action::Edit(Edit::AddPit)).html(),
                    ui.button(text.remove_pit(), Action::Edit(Edit::RemovePit))
                        .enabled(row.counts().len() > 1)
                        .html(),
                ],
            ),
            tag(
                "ol",
                "",
                Order::FarFirst.arrange(Pit::all().zip(row.counts()).map(stepper).collect()),
            ),
        ],
    )
}
