//! Small controls with no state of their own.

use tchoukaillon::Order;
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::{Choice, Speed};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Icon;
use crate::hooks::use_handle;
use crate::text::Text;
use crate::ui::{Ui, list, words};

pub fn play_button(ui: &Ui, playing: bool) -> Html {
    let (icon, label, action) = match playing {
        true => (Icon::Pause, ui.text.pause(), Action::Pause),
        false => (Icon::Play, ui.text.play(), Action::Play),
    };
    ui.button(label, action)
        .class("primary play")
        .face(list([icon.into(), words("span", "", label)]))
        .html()
}

pub fn speed_select(ui: &Ui, speed: Speed) -> Html {
    let options =
        Speed::NAMED.iter().map(|&(_, name)| (name.to_owned(), format!("{name}×"))).collect();
    let choose = ui
        .send
        .reform(move |name: String| Action::SetSpeed(Speed::from_name(&name).unwrap_or(speed)));
    select(ui.text.speed(), options, speed.name(), choose)
}

/// A menu of `(value, label)` options.
pub fn select(
    name: &'static str,
    options: Vec<(String, String)>,
    value: &str,
    on_choose: Callback<String>,
) -> Html {
    html! { <Select {name} {options} value={value.to_owned()} {on_choose} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    name: &'static str,
    options: Vec<(String, String)>,
    value: String,
    on_choose: Callback<String>,
}

#[component]
fn Select(SelectProps { name, options, value, on_choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has chosen, the `selected` attribute no longer moves the choice.
    use_handle((node.clone(), value.clone()), |(node, value)| {
        node.cast::<HtmlSelectElement>().into_iter().for_each(|select| select.set_value(value));
    });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |(value, label): &(String, String)| html! { <option value={value.clone()}>{label}</option> };
    html! { <select ref={node} aria-label={*name} {onchange}>{list(options.iter().map(option))}</select> }
}

pub fn order_checkbox(text: Text, order: Order, on_change: Callback<Order>) -> Html {
    let onchange = on_change.reform(|event: Event| {
        match event.target_unchecked_into::<HtmlInputElement>().checked() {
            true => Order::StoreFirst,
            false => Order::FarFirst,
        }
    });
    html! {
        <label class="check"><input type="checkbox" checked={order == Order::StoreFirst} {onchange} />{text.store_first()}</label>
    }
}
