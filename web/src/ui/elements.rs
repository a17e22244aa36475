//! Shorthands for plain markup.

use yew::prelude::*;
use yew::virtual_dom::VList;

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
