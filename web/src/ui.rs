//! What every component needs: the wording, a way to act, and a way to link.

use std::rc::Rc;

use tchoukaillon::{Board, Sequence};
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::{Link, View};
use yew::prelude::*;
use yew::virtual_dom::VList;

use crate::browser;
use crate::text::Text;

#[derive(Clone, PartialEq)]
pub struct Ui {
    pub text: Text,
    pub send: Callback<Action>,
    /// Only the settings that links carry from view to view, so that a move
    /// does not redraw everything that holds a link.
    settings: Rc<Link>,
}

impl Ui {
    pub fn new(text: Text, send: Callback<Action>, link: &Link) -> Self {
        Self { text, send, settings: Rc::new(link.to(View::Watch, Board::new(0))) }
    }

    pub fn to(&self, view: View, board: Board) -> Link {
        self.settings.to(view, board)
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    pub fn button(&self, label: impl Into<AttrValue>, action: Action) -> Button {
        Button::new(label, self.on_click(action))
    }

    /// A real link, which a plain click follows without loading the page again.
    pub fn anchor(&self, link: Link) -> Anchor {
        Anchor {
            link,
            send: self.send.clone(),
            plays: false,
            class: "",
            title: None,
            current: false,
        }
    }
}

pub struct Anchor {
    link: Link,
    send: Callback<Action>,
    plays: bool,
    class: &'static str,
    title: Option<String>,
    current: bool,
}

impl Anchor {
    /// Starts playing on arrival.
    pub fn playing(self) -> Self {
        Self { plays: true, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn title(self, title: String) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn current(self, current: bool) -> Self {
        Self { current, ..self }
    }

    pub fn around(self, content: impl Into<Html>) -> Html {
        self.html(content.into())
    }

    fn html(self, content: Html) -> Html {
        let Self { link, send, plays, class, title, current } = self;
        let href =
            Some(link.query()).filter(|query| !query.is_empty()).unwrap_or_else(|| "?".into());
        let onclick = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                send.emit(Action::Follow(link.clone()));
                if plays {
                    send.emit(Action::Play);
                }
                // What the link opens is at the top, as it would be on a new page.
                browser::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        };
        html! { <a {href} {onclick} {class} {title} aria-current={current.then_some("page")}>{content}</a> }
    }
}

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
    pub fn toggle(label: &'static str, open: &UseStateHandle<bool>) -> Self {
        let handle = open.clone();
        Self::new(label, (move |_| handle.set(!*handle)).into()).expanded(**open)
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

pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// An element with a class and nothing else.
///
/// Each `html!` compiles to code of its own, so sharing this one keeps the download small.
pub fn tag(
    name: &'static str,
    class: &'static str,
    children: impl IntoIterator<Item = Html>,
) -> Html {
    fn build(name: &'static str, class: &'static str, children: Html) -> Html {
        html! { <@{name} {class}>{children}</@> }
    }
    build(name, class, list(children))
}

/// An element that holds only text.
pub fn words(name: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    tag(name, class, [text.into().into()])
}

pub fn list(children: impl IntoIterator<Item = Html>) -> Html {
    // A plain loop, because `collect` compiles to far more code for each kind of iterator.
    let mut list = VList::new();
    for child in children {
        list.add_child(child);
    }
    list.into()
}

/// Keeps its place among its siblings when there is nothing to show.
pub fn when(shown: bool, content: impl FnOnce() -> Html) -> Html {
    if shown { content() } else { Html::default() }
}

/// A link that leaves the app, in a new tab so that the moment on show is kept.
pub fn outside_link(href: String, label: impl Into<AttrValue>) -> Html {
    html! { <a {href} target="_blank" rel="noopener">{label.into()}</a> }
}

pub fn oeis_link(sequence: Sequence, label: String) -> Html {
    outside_link(format!("https://oeis.org/{sequence}"), label)
}
