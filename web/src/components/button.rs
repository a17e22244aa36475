use yew::prelude::*;

use super::icon::Icon;
use crate::hooks::use_furigana;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// `primary` is the view's main action, `quiet` a lesser one, and `round` an icon alone.
    #[prop_or_default]
    pub class: Classes,
    /// An idle button keeps the focus, and still reports a press: that press may have
    /// committed a field, after which there is something to do.
    #[prop_or_default]
    pub is_idle: bool,
    #[prop_or_default]
    pub is_expanded: Option<bool>,
    /// Takes a double click as one press, for what should not happen twice.
    #[prop_or_default]
    pub is_single: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let furigana = use_furigana();
    let (on_press, is_single) = (props.on_press.clone(), props.is_single);
    let onclick = move |event: MouseEvent| {
        if !(is_single && event.detail() > 1) {
            on_press.emit(());
        }
    };
    html! {
        <button
            type="button"
            class={classes!("button", props.class.clone())}
            title={props.icon.map(|_| props.label.clone())}
            aria-label={furigana.0.then(|| props.label.clone())}
            aria-disabled={props.is_idle.then_some("true")}
            aria-expanded={props.is_expanded.map(|is_expanded| is_expanded.to_string())}
            {onclick}
        >
            {props.icon.map(Icon::html)}
            <span>{furigana.over(&props.label)}</span>
        </button>
    }
}
