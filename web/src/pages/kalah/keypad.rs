use tchoukaillon_app::pages::kalah::{Action, Key, Mark, SetupAction};
use web_sys::Element;
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use crate::components::{Button, Icon};
use crate::hooks::{use_dispatcher, use_text};

#[derive(Properties, PartialEq)]
pub struct KeypadProps {
    pub mark: Mark,
}

/// The keys that fill the marked hollow, on the screen and on the keyboard.
#[component]
pub fn Keypad(&KeypadProps { mark }: &KeypadProps) -> Html {
    let text = use_text();
    let press = use_dispatcher().with(|key| Action::Setup(SetupAction::Key(key)));
    let on_key = press.clone();
    use_event_with_window("keydown", move |event: KeyboardEvent| {
        if let Some(key) = key_of(&event) {
            event.prevent_default();
            on_key.emit(key);
        }
    });
    let (on, is_idle) = (|key: Key| press.reform(move |()| key), mark.hollow.is_none());
    let digit = |digit: u8| html! { <Button label={digit.to_string()} {is_idle} on_press={on(Key::Digit(digit))} /> };
    html! {
        <div class="keypad" role="group" aria-label={text.keypad()} translate="no">
            <>{for [0, 1, 2, 3, 4].map(digit)}</>
            <Button class="round" label={text.key_back()} icon={Icon::Backspace} on_press={on(Key::Back)} />
            <>{for [5, 6, 7, 8, 9].map(digit)}</>
            <Button label="10+" {is_idle} on_press={on(Key::Ten)} />
        </div>
    }
}

/// A field and a sheet keep their own keys, and so does the browser.
fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let is_in = |selector| {
        let target = event.target_dyn_into::<Element>();
        target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    match event.key().as_str() {
        _ if has_modifier || event.default_prevented() || is_in("select, textarea, dialog") => None,
        "+" => Some(Key::Ten),
        "Backspace" => Some(Key::Back),
        "ArrowLeft" if !is_in("input") => Some(Key::Back),
        "ArrowRight" if !is_in("input") => Some(Key::Skip),
        key => key.parse().ok().map(Key::Digit),
    }
}
