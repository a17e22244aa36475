use gloo_events::{EventListener, EventListenerOptions};
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::View;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_handle;
use crate::browser::document;

/// The shortcuts of the views that have a board.
#[hook]
pub fn use_keys(view: View, send: &Callback<Action>) {
    use_handle((view, send.clone()), |(view, send)| {
        let (view, send) = (*view, send.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let Some(event) =
                event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_the_page(event))
            else {
                return;
            };
            if let Some(action) = shortcut(view, &event.key(), event.shift_key()) {
                event.prevent_default();
                // Held down, Space would flicker between playing and paused.
                if !(event.repeat() && action == Action::TogglePlay) {
                    send.emit(action);
                }
            }
        })
    });
}

/// A focused control keeps its own keys, and so does the browser.
fn is_for_the_page(event: &KeyboardEvent) -> bool {
    let owners = if event.key() == " " {
        "input, select, textarea, button"
    } else {
        "input, select, textarea"
    };
    let owner =
        event.target_dyn_into::<Element>().and_then(|target| target.closest(owners).ok()?);
    owner.is_none()
        && !(event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key())
}

fn shortcut(view: View, key: &str, shift: bool) -> Option<Action> {
    Some(match (view, key) {
        (View::Watch, "ArrowRight") if shift => Action::NextStone,
        (View::Watch, "ArrowLeft") if shift => Action::PreviousStone,
        (View::Watch | View::Build, "ArrowRight") => Action::Forward,
        (View::Watch | View::Build | View::Try, "ArrowLeft") => Action::Back,
        (View::Watch | View::Build, " ") => Action::TogglePlay,
        (View::Watch | View::Try, "Home") => Action::GoTo(0),
        (View::Watch, "End") => Action::GoTo(u64::MAX),
        _ => return None,
    })
}
