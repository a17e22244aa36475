//! The messages in `index.html`, which work when this module does not.

use gloo_utils::document;
use web_sys::Element;

/// Removes the loading message, and gives the element to draw in.
pub fn take_over() -> Option<Element> {
    document().get_element_by_id("loading")?.remove();
    document().get_element_by_id("app")
}

/// Keeps the crash message's link on the current state, which cannot be read after a crash.
pub fn remember(address: &str) {
    if let Some(link) = document().get_element_by_id("reload") {
        let _ = link.set_attribute("href", address);
    }
}
