use tchoukaillon_app::Action;
use tchoukaillon_app::route::Route;
use yew::prelude::*;

use super::{use_dispatcher, use_shell};
use crate::platform::history;

/// The `href` and `onclick` of a link within the app. A plain click follows it without a reload,
/// or sends `action` instead.
#[hook]
pub fn use_link(to: &Route, action: Option<Action>) -> (String, Callback<MouseEvent>) {
    let query = use_shell().address(to.clone()).query();
    let follow = use_dispatcher().on(action.unwrap_or_else(|| Action::Follow(to.clone())));
    let onclick = on_plain_click(move || follow.emit(()));
    (if query.is_empty() { history::url("") } else { query }, onclick)
}

/// A click with a modifier key is left to the browser, which may open a tab.
pub fn on_plain_click(follow: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            follow();
        }
    })
}
