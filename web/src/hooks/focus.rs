use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};
use yew::prelude::*;

use super::use_handle;
use crate::browser::document;

/// When a redraw removes the focused control, passes the focus to the nearest
/// region around it, so that the keyboard does not start again from the top.
#[hook]
pub fn use_focus_keeper() {
    use_handle((), |()| {
        // The focused element, then each focusable region around it.
        let chain: Rc<RefCell<Vec<Element>>> = Rc::default();
        let listeners = ["focusin", "pointerdown"].map(|name| {
            let chain = Rc::clone(&chain);
            EventListener::new(&document(), name, move |event| {
                let focused = event.target_dyn_into::<Element>().filter(|_| name == "focusin");
                let around =
                    |element: &Element| element.parent_element()?.closest("[tabindex]").ok()?;
                *chain.borrow_mut() = std::iter::successors(focused, around).collect();
            })
        });
        let callback = Closure::<dyn Fn()>::new(move || {
            let heir = match chain.borrow().split_first() {
                Some((focused, regions)) if !focused.is_connected() => {
                    regions.iter().find(|region| region.is_connected()).cloned()
                }
                _ => None,
            };
            if let Some(heir) = heir {
                let options = FocusOptions::new();
                options.set_prevent_scroll(true);
                let _ = heir.unchecked_ref::<HtmlElement>().focus_with_options(&options);
            }
        });
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        let _ = MutationObserver::new(callback.as_ref().unchecked_ref())
            .and_then(|observer| observer.observe_with_options(&document(), &options));
        // The observer lasts as long as the page, so its callback must too.
        callback.forget();
        listeners
    });
}
