//! A text field whose value the page owns.
//!
//! What is typed is a draft, which takes effect on Enter or when the user moves on.
//! Leaving the field with a mouse or a finger waits for the click itself: the layout
//! cannot then shift under the press, and the control that is pressed acts on the new value.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use itertools::Itertools;
use tchoukaillon::{CountError, is_too_long, parse_count};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;
use yew_hooks::use_latest;

use crate::hooks::{use_shell, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::screen;

/// The key code of any key that an input method takes, such as the Enter that confirms a word.
const COMPOSING: u32 = 229;
const MOST_LINES: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FieldKind {
    /// One number, with a numeric keypad.
    #[default]
    Number,
    /// Rows of numbers. It keeps the tabs and line ends of a paste, which an `<input>` flattens.
    Rows,
}

#[derive(Properties, PartialEq)]
pub struct FieldProps<T: PartialEq> {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Reads typed text, or says what is wrong with it. It changes nothing.
    pub read: Callback<String, Result<T, Html>>,
    pub on_commit: Callback<T>,
    /// Hears whether the field holds text that it has refused.
    #[prop_or_default]
    pub on_refusal: Callback<bool>,
    #[prop_or_default]
    pub kind: FieldKind,
    #[prop_or_default]
    pub class: Classes,
}

#[derive(Clone, PartialEq)]
struct Draft {
    text: String,
    verdict: Verdict,
    /// A draft is dropped when the user arrives somewhere else.
    arrival: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Pending,
    Refused,
    ManyCells,
    /// A paste was kept out, since the browser takes seconds to lay out megabytes.
    TooLong,
}

#[component]
pub fn Field<T: PartialEq + 'static>(props: &FieldProps<T>) -> Html {
    let (text, arrival) = (use_text(), use_shell().arrival);
    let node = use_node_ref();
    let state = use_state_eq(|| None::<Draft>);
    let draft = (*state).clone().filter(|draft| draft.arrival == arrival);

    let commit = {
        let (state, read, on_commit, on_refusal) =
            (state.clone(), props.read.clone(), props.on_commit.clone(), props.on_refusal.clone());
        Callback::from(move |()| {
            // Text that was refused is read again, since what it clashed with may have changed.
            let is_readable = |draft: &Draft| {
                draft.arrival == arrival
                    && matches!(draft.verdict, Verdict::Pending | Verdict::Refused)
            };
            let Some(draft) = (*state).clone().filter(is_readable) else { return };
            let reading = read.emit(draft.text.clone());
            on_refusal.emit(reading.is_err());
            state.set(reading.is_err().then_some(Draft { verdict: Verdict::Refused, ..draft }));
            reading.into_iter().for_each(|value| on_commit.emit(value));
        })
    };
    let onblur = use_commit_on_leaving(&node, &commit);

    let problem = draft.as_ref().and_then(|draft| match draft.verdict {
        Verdict::Pending => None,
        Verdict::Refused => props.read.emit(draft.text.clone()).err(),
        Verdict::TooLong => Some(html! { {text.count_error(CountError::TooLong)} }),
        Verdict::ManyCells => Some(html! { {text.many_cells()} }),
    });
    let is_refused = draft.as_ref().is_some_and(|draft| draft.verdict != Verdict::Pending);
    // Text is taken as soon as what it clashed with has changed, or it would look taken and not be.
    let take = commit.clone();
    use_effect_with(is_refused && problem.is_none(), move |&is_resolved| {
        if is_resolved {
            take.emit(());
        }
    });
    let on_refusal = props.on_refusal.clone();
    use_effect_with(is_refused, move |&is_refused| {
        on_refusal.emit(is_refused);
        if is_refused {
            screen::bring_into_sight(".field:focus-within + .alert");
        }
    });
    // A value that changes under the caret would otherwise be added to, and not replaced.
    let (input, is_untouched) = (node.clone(), draft.is_none());
    use_effect_with(props.value.clone(), move |_| {
        input
            .cast()
            .filter(|input| is_untouched && document().active_element().as_ref() == Some(input))
            .inspect(select_all);
    });

    let setter = state.setter();
    let set_draft =
        Callback::from(move |(text, verdict)| setter.set(Some(Draft { text, verdict, arrival })));
    let value = draft.map_or_else(|| props.value.clone(), |draft| draft.text.into());
    let before = value.clone();
    let oninput = set_draft.reform(move |event: InputEvent| {
        let typed = typed(&event.target_unchecked_into());
        if is_too_long(&typed) {
            (before.to_string(), Verdict::TooLong)
        } else {
            (typed, Verdict::Pending)
        }
    });
    let kind = props.kind;
    let onpaste = move |event: Event| {
        let Some(pasted) = pasted(&event) else { return };
        let refusal = match kind {
            _ if is_too_long(&pasted) => {
                Some((typed(&event.target_unchecked_into()), Verdict::TooLong))
            }
            FieldKind::Number => many_cells(&pasted).map(|cells| (cells, Verdict::ManyCells)),
            FieldKind::Rows => None,
        };
        if let Some(refusal) = refusal {
            event.prevent_default();
            set_draft.emit(refusal);
        }
    };
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        _ if event.is_composing() || event.key_code() == COMPOSING => {}
        "Enter" => {
            event.prevent_default();
            commit.emit(());
        }
        "Escape" => state.set(None),
        _ => {}
    };
    let onfocus = |event: FocusEvent| select_all(&event.target_unchecked_into());

    let style = format!("--chars:{}", value.chars().count());
    let invalid = problem.is_some().then_some("true");
    let rows = value.split('\n').count().clamp(1, MOST_LINES).to_string();
    html! {
        <>
            <label class={classes!("field", props.class.clone())} ~style={style}>
                <span>{&props.label}</span>
                if props.kind == FieldKind::Number {
                    <input
                        ref={node} type="text" inputmode="numeric" enterkeyhint="done"
                        autocomplete="off" translate="no"
                        aria-invalid={invalid}
                        {value} {oninput} {onpaste} {onkeydown} {onfocus} {onblur}
                    />
                } else {
                    <textarea
                        ref={node} {rows} wrap="off"
                        enterkeyhint="done" autocapitalize="off" spellcheck="false" translate="no"
                        aria-label={&props.label} aria-invalid={invalid}
                        {value} {oninput} {onpaste} {onkeydown} {onfocus} {onblur}
                    />
                }
            </label>
            if let Some(problem) = problem {
                <div class="alert" role="alert">{text.about_field(&props.label, "")}{problem}</div>
            }
        </>
    }
}

/// Reads a count from `least` to `most`.
pub fn count_between(text: Text, least: u64, most: u64) -> Callback<String, Result<u64, Html>> {
    Callback::from(move |typed: String| match parse_count(&typed) {
        Ok(count) if (least..=most).contains(&count) => Ok(count),
        Ok(_) | Err(CountError::TooLarge) => {
            Err(text.not_between(grouped(least), grouped(most)).into())
        }
        Err(error) => Err(text.count_error_from(error, least).into()),
    })
}

/// Commits just before any other control acts. Gives the field's own `onblur`.
#[hook]
fn use_commit_on_leaving(node: &NodeRef, commit: &Callback<()>) -> Callback<FocusEvent> {
    let latest = use_latest(commit.clone());
    let is_pressed = use_mut_ref(|| false);
    let pressed = is_pressed.clone();
    use_effect_with(node.clone(), move |node| {
        let listen = |name: &'static str| {
            let (node, latest, pressed) = (node.clone(), latest.clone(), pressed.clone());
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&document(), name, options, move |event| {
                pressed.replace(name == "mousedown");
                let target = event.target_dyn_into::<Element>();
                let is_slider = |target: &Element| target.matches("[type=range]") == Ok(true);
                let is_about_to_act = match name {
                    "click" | "input" => target != node.cast(),
                    // A slider has moved by the time that it says so.
                    "pointerdown" => target.as_ref().is_some_and(is_slider),
                    _ => false,
                };
                if is_about_to_act {
                    latest.current().emit(());
                }
            })
        };
        let listeners = ["pointerdown", "mousedown", "keydown", "click", "input"].map(listen);
        || drop(listeners)
    });
    let commit = commit.clone();
    Callback::from(move |_| {
        if !*is_pressed.borrow() {
            commit.emit(());
        }
    })
}

fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()
}

/// The cells of a paste, if it has several. An `<input>` would run them together into one number.
fn many_cells(pasted: &str) -> Option<String> {
    let cells = pasted.split(['\t', '\n']).map(str::trim).filter(|cell| !cell.is_empty());
    (cells.clone().count() > 1).then(|| { cells }.join(" | "))
}

fn typed(field: &Element) -> String {
    match field.dyn_ref::<HtmlInputElement>() {
        Some(input) => input.value(),
        None => field.unchecked_ref::<HtmlTextAreaElement>().value(),
    }
}

fn select_all(field: &Element) {
    match field.dyn_ref::<HtmlInputElement>() {
        Some(input) => input.select(),
        None => field.unchecked_ref::<HtmlTextAreaElement>().select(),
    }
}
