use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::{Choice, Link, View};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlTextAreaElement, ShareData};
use yew::prelude::*;

use super::Icon;
use crate::browser::{self, navigator_has};
use crate::hooks::{use_clipboard, use_slot};
use crate::text::Text;
use crate::ui::{Button, Ui, list, tag, when, words};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub ui: Ui,
    pub link: Link,
}

#[component]
pub fn Header(HeaderProps { ui, link }: &HeaderProps) -> Html {
    let (text, other) = (ui.text, ui.text.other());
    let clipboard = use_clipboard(text);
    let sharing = use_slot(false);
    let address = browser::address(link);

    let views = View::NAMED.iter().map(|&(view, _)| {
        let target = if view == link.view { link.clone() } else { ui.to(view, link.board) };
        ui.anchor(target).current(view == link.view).around(text.view_name(view))
    });
    let copy = |content: String| clipboard.copy.reform(move |_| content.clone());
    let share = {
        let (sharing, address) = (sharing.clone(), address.clone());
        move |_| {
            if !sharing.get() {
                open_share_sheet(&address);
            }
            sharing.set(!sharing.get());
        }
    };
    let with_icon =
        |icon: Icon, label: &'static str| list([icon.into(), words("span", "wide-only", label)]);
    let share_panel = when(sharing.get(), || {
        let snippet = snippet(text, link);
        tag(
            "div",
            "share card",
            [
                selectable(text.address(), address.clone()),
                selectable(text.snippet(), snippet.clone()),
                Button::new(text.copy_snippet(), copy(snippet)).html(),
            ],
        )
    });
    html! {
        <header>
            <h1>{text.brand()}</h1>
            <nav aria-label={text.views()}>{list(views)}</nav>
            <div class="tools">
                <button type="button" lang={other.0.name()} onclick={ui.on_click(Action::SetLang(other.0))}>{other.own_name()}</button>
                {Button::new(text.copy_link(), copy(address.clone())).face(with_icon(Icon::Link, text.copy_link())).html()}
                {Button::new(text.share(), share.into()).expanded(sharing.get()).face(with_icon(Icon::Share, text.share())).html()}
            </div>
            {share_panel}
            {clipboard.feedback}
        </header>
    }
}

fn open_share_sheet(address: &str) {
    if navigator_has("share") {
        let data = ShareData::new();
        data.set_title(&browser::document().title());
        data.set_url(address);
        let shared = JsFuture::from(browser::window().navigator().share_with_data(&data));
        // Dismissing the sheet counts as a failure, and the panel is there either way.
        spawn_local(async { drop(shared.await) });
    }
}

fn snippet(text: Text, link: &Link) -> String {
    // Of the characters that end or alter an attribute, an address can hold only `&`.
    let source = browser::address(&Link { embed: true, ..link.clone() }).replace('&', "&amp;");
    let title = text.brand();
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="740" style="border:0" loading="lazy"></iframe>"#
    )
}

fn selectable(label: &'static str, value: String) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! { <label>{label}<textarea readonly=true rows="2" {value} {onfocus} /></label> }
}
