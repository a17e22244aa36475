//! The keyboard's focus. Moving it never scrolls, since that would move a frame's host too.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// Moves the focus, and leaves the page where it is.
pub fn give(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.dyn_ref::<HtmlElement>().map(|element| element.focus_with_options(&options));
}

/// From now on, when the control that has the focus goes away, the nearest part of the page
/// that held it takes over. Tab then goes on from there, and a held key presses nothing new.
pub fn never_drop() -> Result<(), JsValue> {
    // The focused element and those around it, which can no longer be found once it is removed.
    let path = Rc::new(RefCell::new(Vec::new()));
    let entered = Rc::clone(&path);
    EventListener::new(&document(), "focusin", move |_| {
        entered.replace(
            successors(document().active_element(), |element| element.parent_element()).collect(),
        );
    })
    .forget();

    // A control that is hidden says that it has lost the focus. One that is removed may not.
    let left = Rc::clone(&path);
    EventListener::new(&document(), "focusout", move |_| {
        let path = Rc::clone(&left);
        Timeout::new(0, move || rescue(&path)).forget();
    })
    .forget();
    let on_change = Closure::<dyn Fn()>::new(move || rescue(&path)).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    MutationObserver::new(on_change.unchecked_ref())?.observe_with_options(&body(), &changes)
}

fn rescue(path: &RefCell<Vec<Element>>) {
    if document().active_element().is_some_and(|focused| focused != *body()) {
        return;
    }
    let path = path.take();
    // If it is still there, or the user is now outside this frame, they have left it themselves.
    if path.first().is_none_or(is_shown) || document().has_focus() != Ok(true) {
        return;
    }
    let is_part =
        |part: &Element| matches!(part.closest("header, main, footer, dialog"), Ok(Some(_)));
    let part = path.into_iter().find(|part| is_part(part) && is_shown(part));
    if let Some(part) = part.or_else(|| document().query_selector("main").ok()?) {
        lend(part);
    }
}

/// Focuses an element that may not usually take the focus.
fn lend(part: Element) {
    if !part.has_attribute("tabindex") {
        let _ = part.set_attribute("tabindex", "-1");
        let lent = part.clone();
        EventListener::once(&part, "blur", move |_| drop(lent.remove_attribute("tabindex")))
            .forget();
    }
    give(&part);
}

fn is_shown(element: &Element) -> bool {
    element.get_bounding_client_rect().width() > 0.0
}
