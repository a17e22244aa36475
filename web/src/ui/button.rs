use yew::prelude::*;

use super::flag;
use crate::hooks::Slot;

pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    class: &'static str,
    face: Option<Html>,
    enabled: bool,
    expanded: Option<bool>,
    current: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Self {
        let label = label.into();
        Self {
            label,
            onclick,
            class: "",
            face: None,
            enabled: true,
            expanded: None,
            current: false,
        }
    }

    /// A button that shows or hides something.
    pub fn toggle(label: &'static str, open: &Slot<bool>) -> Self {
        let handle = open.clone();
        Self::new(label, (move |_| handle.set(!handle.get())).into()).expanded(open.get())
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Shows this, and keeps the label as the name and the tooltip.
    pub fn face(self, face: impl Into<Html>) -> Self {
        Self { face: Some(face.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn current(self, current: bool) -> Self {
        Self { current, ..self }
    }

    /// A button with nothing to do keeps the focus, which `disabled` would drop.
    pub fn html(self) -> Html {
        let Self { label, onclick, class, face, enabled, expanded, current } = self;
        let name = face.is_some().then(|| label.clone());
        html! {
            <button
                type="button"
                {class}
                onclick={enabled.then_some(onclick)}
                title={name.clone()}
                aria-label={name}
                aria-disabled={(!enabled).then_some("true")}
                aria-expanded={expanded.map(flag)}
                aria-current={current.then_some("step")}
            >
                {face.unwrap_or_else(|| label.into())}
            </button>
        }
    }
}
