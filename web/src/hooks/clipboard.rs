use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Slot, use_handle, use_slot};
use crate::browser::{navigator_has, window};
use crate::text::Text;
use crate::ui::{Button, tag, when, words};

const CONFIRMATION_MS: u32 = 2_500;

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied,
    Refused(AttrValue),
}

pub struct Clipboard {
    pub copy: Callback<String>,
    /// "Copied", but only once it is true; otherwise the text, selected, to copy by hand.
    pub feedback: Html,
}

#[hook]
pub fn use_clipboard(text: Text) -> Clipboard {
    let outcome: Slot<Option<Outcome>> = use_slot(None);
    let by_hand = use_node_ref();

    let (setter, field) = (outcome.clone(), by_hand.clone());
    use_handle(outcome.get(), move |outcome| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            let _ = field.focus();
            field.select();
        }
        (*outcome == Some(Outcome::Copied))
            .then(|| Timeout::new(CONFIRMATION_MS, move || setter.set(None)))
    });

    let setter = outcome.clone();
    let copy = Callback::from(move |content: String| {
        setter.set(None);
        let write = navigator_has("clipboard")
            .then(|| window().navigator().clipboard().write_text(&content));
        let setter = setter.clone();
        spawn_local(async move {
            let refused = || js_sys::Promise::reject(&wasm_bindgen::JsValue::NULL);
            let result = JsFuture::from(write.unwrap_or_else(refused)).await;
            setter.set(Some(result.map_or(Outcome::Refused(content.into()), |_| Outcome::Copied)));
        });
    });

    let setter = outcome.clone();
    let manual = match outcome.get() {
        Some(Outcome::Refused(content)) => tag(
            "div",
            "by-hand card",
            [
                html! {
                    <label>{text.copy_by_hand()}<textarea ref={by_hand} readonly=true rows="2" value={content} /></label>
                },
                Button::new(text.close(), (move |_| setter.set(None)).into()).html(),
            ],
        ),
        _ => Html::default(),
    };
    let confirmation =
        when(outcome.get() == Some(Outcome::Copied), || words("span", "", text.copied()));
    Clipboard {
        copy,
        feedback: html! { <><div class="toast" aria-live="polite">{confirmation}</div>{manual}</> },
    }
}
