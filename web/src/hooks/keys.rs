use tchoukaillon_app::Action;
use tchoukaillon_app::player::Control;
use web_sys::Element;
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use super::use_dispatcher;
use crate::platform::screen;

/// These use the arrows, Home, End and Space themselves. A scrolling list has a `tabindex` of 0.
const KEY_OWNERS: &str = "dialog, input, select, textarea, [tabindex='0']:not(button)";

/// The keys that step through a view's main board. `action` says what each control means there.
#[hook]
pub fn use_player_keys(action: fn(Control) -> Option<Action>) {
    let dispatcher = use_dispatcher();
    use_event_with_window("keydown", move |event: KeyboardEvent| {
        let control = control(&event).filter(|_| is_for_the_board(&event));
        let Some(action) = control.and_then(action) else { return };
        event.prevent_default();
        // Held down, Space would flicker between playing and paused.
        if !(event.repeat() && control == Some(Control::Toggle)) {
            dispatcher.send(action);
        }
    });
}

fn control(event: &KeyboardEvent) -> Option<Control> {
    Some(match (event.key().as_str(), event.shift_key()) {
        ("ArrowRight", true) => Control::NextPart,
        ("ArrowLeft", true) => Control::PreviousPart,
        ("ArrowRight", false) => Control::Next,
        ("ArrowLeft", false) => Control::Previous,
        (" ", false) => Control::Toggle,
        ("Home", false) => Control::Seek(0),
        ("End", false) => Control::Seek(u64::MAX),
        _ => return None,
    })
}

/// A focused control keeps its own keys, and so does the browser.
fn is_for_the_board(event: &KeyboardEvent) -> bool {
    let target = event.target_dyn_into::<Element>();
    let is_in = |selector: &str| {
        target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    let is_taken = is_in(KEY_OWNERS) || (event.key() == " " && is_in("button, summary"));
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    !(is_taken || has_modifier || event.default_prevented()) && screen::is_board_in_sight()
}
