use tchoukaillon::Sequence;
use tchoukaillon_app::Action;
use tchoukaillon_app::route::Route;
use yew::prelude::*;

use crate::hooks::use_link;

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    pub to: Route,
    /// Sent in place of following `to`, where the way there depends on the state at the click.
    #[prop_or_default]
    pub action: Option<Action>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub is_current: bool,
    pub children: Html,
}

/// A link within the app. It is a real one, so it can also be opened in a new tab.
#[component]
pub fn Link(props: &LinkProps) -> Html {
    let (href, onclick) = use_link(&props.to, props.action.clone());
    html! {
        <a
            {href}
            class={props.class.clone()}
            title={&props.title}
            aria-current={props.is_current.then_some("page")}
            {onclick}
        >
            {props.children.clone()}
        </a>
    }
}

#[derive(Properties, PartialEq)]
pub struct OeisLinkProps {
    pub sequence: Sequence,
    pub children: Html,
}

#[component]
pub fn OeisLink(OeisLinkProps { sequence, children }: &OeisLinkProps) -> Html {
    html! {
        <a
            class="oeis"
            href={format!("https://oeis.org/{sequence}")}
            target="_blank"
            rel="noopener"
        >
            {children.clone()}
        </a>
    }
}
