//! The keys of a focused pit.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// The arrows go to its neighbours. A held Enter picks it only once.
pub fn on_key(event: KeyboardEvent, is_upright: bool) {
    let Some(pit) =
        event.target_dyn_into::<Element>().filter(|target| target.tag_name() == "BUTTON")
    else {
        return;
    };
    let neighbour = match (event.key().as_str(), is_upright) {
        ("ArrowLeft", false) | ("ArrowUp", true) => pit.previous_element_sibling(),
        ("ArrowRight", false) | ("ArrowDown", true) => pit.next_element_sibling(),
        ("ArrowUp" | "ArrowDown", false) | ("ArrowLeft" | "ArrowRight", true)
            if pit.has_attribute("data-side") =>
        {
            facing(&pit)
        }
        ("Enter", _) if event.repeat() => None,
        _ => return,
    };
    event.prevent_default();
    neighbour.and_then(|other| other.dyn_into::<HtmlElement>().ok()).map(|other| other.focus());
}

/// The pit across from one of two rows. Both are in the page in the same direction.
fn facing(pit: &Element) -> Option<Element> {
    let pits = pit.parent_element()?.query_selector_all("button").ok()?;
    let index = (0..pits.length()).find(|&index| pit.is_same_node(pits.get(index).as_ref()))?;
    pits.get((index + pits.length() / 2) % pits.length())?.dyn_into().ok()
}
