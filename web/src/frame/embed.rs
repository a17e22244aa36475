//! The HTML that puts a view in somebody's page, and how it will look there.

use tchoukaillon_app::route::{Address, Route, View};
use tchoukaillon_app::settings::Embed;
use tchoukaillon_app::solitaire::goes_beyond;
use tchoukaillon_stage::MOST_PITS;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::{Button, Checkbox, Phrased, use_tray};
use crate::hooks::use_text;
use crate::platform::history;

/// The terms of a longer board wrap in a narrow frame.
const PITS_ON_A_LINE: u64 = 14;

/// In pixels. The board takes up what a wider frame leaves over.
fn height(route: &Route, embed: Embed) -> u32 {
    match (route.view(), embed) {
        (View::Kalah, Embed::Board) => 480,
        (_, Embed::Board) => 430,
        // A long board comes with a picture of all its pits, and longer terms.
        (View::Watch | View::Build, _) if goes_beyond(route.board(), MOST_PITS) => 1_660,
        (View::Watch | View::Build, _) if goes_beyond(route.board(), PITS_ON_A_LINE) => 920,
        (View::Watch | View::Build | View::Learn | View::Table, _) => 800,
        (View::Try | View::Kalah | View::Sequences, _) => 900,
    }
}

#[derive(Properties, PartialEq)]
pub struct EmbedProps {
    pub address: Address,
}

#[component]
pub fn EmbedChoices(EmbedProps { address }: &EmbedProps) -> Html {
    let (text, tray, view) = (use_text(), use_tray(), address.route.view());
    let (is_alone, autoplays) = (use_state(|| true), use_state(|| false));
    let chosen = if *is_alone && view.can_stand_alone() { Embed::Board } else { Embed::View };
    let source = |embed: Embed, autoplays: bool| {
        history::url(&address.clone().embedded(embed, autoplays).query())
    };
    let choice = |embed: Embed, name: String| {
        let (set_alone, src) = (is_alone.setter(), source(embed, false));
        let onclick = move |_| set_alone.set(embed == Embed::Board);
        // A frame whose address changes would add to the history, so each has a new one.
        html! {
            <label class="embed-choice" key={src.clone()}>
                <span class="miniature" inert=true ~style={format!("--height:{}", height(&address.route, embed))}>
                    <iframe {src} title={name.clone()} />
                </span>
                <input type="radio" name="embed" checked={embed == chosen} {onclick} />
                {name}
            </label>
        }
    };
    let whole = match view {
        View::Watch | View::Build => text.embed_with_terms(),
        _ => text.embed_whole_view(),
    };
    let choices = view.can_stand_alone().then(|| choice(Embed::Board, text.embed_board()));
    // Of the characters that end or alter an attribute, an address can hold only `&`.
    let snippet = format!(
        r#"<iframe src="{}" title="{}" width="100%" height="{}" style="border:0" loading="lazy" allow="clipboard-write"></iframe>"#,
        source(chosen, *autoplays).replace('&', "&amp;"),
        text.brand(),
        height(&address.route, chosen),
    );
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let set_autoplays = autoplays.setter();
    html! {
        <>
            <div class="embed-choices" role="radiogroup" aria-label={text.embed()}>
                {for choices.into_iter().chain([choice(Embed::View, whole)])}
            </div>
            if view.can_autoplay() {
                <Checkbox
                    label={text.autoplay()}
                    is_checked={*autoplays}
                    on_change={move |is_on| set_autoplays.set(is_on)}
                />
            }
            <label class="selectable">
                <span>{text.snippet()}</span>
                <textarea readonly=true rows="3" value={snippet.clone()} {onfocus} />
            </label>
            <Button label={text.copy_snippet()} on_press={move |()| tray.copy(snippet.clone())} />
            <p class="note"><Phrased text={text.reuse()} /></p>
        </>
    }
}
