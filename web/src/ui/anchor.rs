//! Links, within the app and out of it.

use tchoukaillon::Sequence;
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::Link;
use yew::prelude::*;

use crate::browser;

/// A real link, which a plain click follows without loading the page again.
pub struct Anchor {
    link: Link,
    send: Callback<Action>,
    plays: bool,
    class: &'static str,
    title: Option<String>,
    current: bool,
}

impl Anchor {
    pub(super) fn new(link: Link, send: Callback<Action>) -> Self {
        Self { link, send, plays: false, class: "", title: None, current: false }
    }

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

/// A link that leaves the app, in a new tab so that the moment on show is kept.
pub fn outside_link(href: String, label: impl Into<AttrValue>) -> Html {
    html! { <a {href} target="_blank" rel="noopener">{label.into()}</a> }
}

pub fn oeis_link(sequence: Sequence, label: String) -> Html {
    outside_link(format!("https://oeis.org/{sequence}"), label)
}
