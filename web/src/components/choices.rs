use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::prose::Phrased;

#[derive(Properties, PartialEq)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub is_checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, is_checked, on_change }: &CheckboxProps) -> Html {
    // Not `change`: the click may commit a field, and the redraw would untick the box before that.
    let is_checked = *is_checked;
    let onclick = on_change.reform(move |_| !is_checked);
    html! {
        <label class="choice">
            <input type="checkbox" checked={is_checked} {onclick} />
            <span><Phrased text={label} /></span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    /// Each option's value, and its wording.
    pub options: Vec<(AttrValue, String)>,
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

#[component]
pub fn Select(SelectProps { label, options, value, on_change }: &SelectProps) -> Html {
    let node = use_node_ref();
    let select = node.clone();
    // Once the user has chosen, a select no longer follows its options' `selected`.
    use_effect_with(value.clone(), move |value| {
        select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(value))
    });
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <label class="choice">
            <span><Phrased text={label} /></span>
            <select ref={node} aria-label={label} {onchange}>
                for (option, words) in options {
                    <option value={option} selected={option == value}>{words}</option>
                }
            </select>
        </label>
    }
}

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub note: Option<String>,
}

#[derive(Properties, PartialEq)]
pub struct RadiosProps<T: PartialEq> {
    pub label: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub value: T,
    pub on_change: Callback<T>,
    #[prop_or_default]
    pub class: Classes,
}

/// A few choices, all in sight.
#[component]
pub fn Radios<T: Copy + PartialEq + 'static>(props: &RadiosProps<T>) -> Html {
    html! {
        <fieldset class={classes!("radios", props.class.clone())}>
            <legend class="note"><Phrased text={&props.label} /></legend>
            for &Choice { value, ref label, ref note } in &props.choices {
                <label>
                    <input
                        type="radio"
                        name={&props.label}
                        aria-label={label.clone()}
                        aria-description={note.clone()}
                        checked={value == props.value}
                        onclick={props.on_change.reform(move |_| value)}
                    />
                    <b><Phrased text={label.clone()} /></b>
                    if let Some(note) = note {
                        <small><Phrased text={note.clone()} /></small>
                    }
                </label>
            }
        </fieldset>
    }
}
