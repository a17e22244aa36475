use gloo_utils::document;
use js_sys::Array;
use tchoukaillon_app::Action;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

use super::{use_dispatcher, use_reduced_motion, use_shell};
use crate::platform::screen::MAIN_BOARD;

/// How much of the board must show, in a frame's host too.
const IN_SIGHT: f64 = 0.6;

/// Plays a link with `autoplay` once its board is in sight.
#[hook]
pub fn use_autoplay() {
    let (play, is_calm) = (use_dispatcher().on(Action::Autoplay), use_reduced_motion());
    let shell = use_shell();
    use_effect_with(shell.settings.autoplays && !is_calm, move |&is_waiting| {
        let watching = is_waiting.then(|| watch_board(play)).flatten();
        move || watching.iter().for_each(|(observer, _)| observer.disconnect())
    });
}

type Listener = Closure<dyn Fn(Array)>;

fn watch_board(on_sight: Callback<()>) -> Option<(IntersectionObserver, Listener)> {
    let shows = |entry: JsValue| {
        entry.unchecked_into::<IntersectionObserverEntry>().intersection_ratio() >= IN_SIGHT
    };
    let listener = Listener::new(move |entries: Array| {
        if entries.iter().any(shows) {
            on_sight.emit(());
        }
    });
    let options = IntersectionObserverInit::new();
    options.set_threshold(&IN_SIGHT.into());
    let observer =
        IntersectionObserver::new_with_options(listener.as_ref().unchecked_ref(), &options).ok()?;
    observer.observe(&document().query_selector(MAIN_BOARD).ok()??);
    Some((observer, listener))
}
