//! What is in sight. Only this window is ever scrolled: `scrollIntoView` would move a frame's host.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;
use yew::NodeRef;

use super::{focus, scroll};

pub const MAIN_BOARD: &str = "[data-board]";

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Whether the middle of the view's main board is in the window.
pub fn is_board_in_sight() -> bool {
    find(MAIN_BOARD).is_some_and(|board| {
        let bounds = board.get_bounding_client_rect();
        (0.0..=window_height()).contains(&(bounds.top() + bounds.height() / 2.0))
    })
}

/// Scrolls no farther than it must, once the change that is being made has been drawn.
pub fn bring_into_sight(selector: &'static str) {
    let bring = move || {
        let Some((top, bottom)) = find(selector).as_ref().and_then(extent) else { return };
        let overhang = bottom - window_height();
        // Anywhere between these shows as much of it as can be shown.
        scroll::by(0.0_f64.clamp(top.min(overhang), top.max(overhang)));
    };
    Timeout::new(0, bring).forget();
}

fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0)
}

/// An element's top and bottom in the window, with its scroll margins. `None` if it is hidden.
fn extent(element: &Element) -> Option<(f64, f64)> {
    let bounds = Some(element.get_bounding_client_rect()).filter(|bounds| bounds.width() > 0.0)?;
    let margin = |side| pixels(element, side).unwrap_or(0.0);
    let (top, bottom) = (
        bounds.top() - margin("scroll-margin-top"),
        bounds.bottom() + margin("scroll-margin-bottom"),
    );
    Some((top.floor(), bottom.ceil()))
}

/// The value of one of an element's lengths.
fn pixels(element: &Element, property: &str) -> Option<f64> {
    let style = window().get_computed_style(element).ok()??;
    style.get_property_value(property).ok()?.strip_suffix("px")?.parse().ok()
}

/// Scrolls so that an element stays where it is in the window, whatever is now drawn above it.
pub fn hold_in_place(element: Element) {
    let top = element.get_bounding_client_rect().top();
    let hold = Closure::once_into_js(move || {
        if element.is_connected() {
            scroll::by(element.get_bounding_client_rect().top() - top);
        }
    });
    let _ = window().request_animation_frame(hold.unchecked_ref());
}

/// The size of 1rem in pixels, which follows the user's font and the window.
pub fn rem() -> f64 {
    pixels(&document_element(), "font-size").unwrap_or(16.0)
}

/// Moves the focus to a part of the page, and scrolls there.
pub fn go_to(selector: &str) {
    if let Some(part) = find(selector) {
        focus::give(&part);
        extent(&part).inspect(|&(top, _)| scroll::by(top));
    }
}

/// Moves the focus, and leaves the page where it is.
pub fn focus(node: &NodeRef) {
    node.cast().inspect(focus::give);
}

/// For a press after which the board is the thing to use.
pub fn focus_main_board() {
    find(MAIN_BOARD).inspect(focus::give);
}

// web-sys drops these promises, and a refusal would then be an uncaught error.
#[wasm_bindgen]
extern "C" {
    type FullScreen;

    #[wasm_bindgen(method, js_name = requestFullscreen)]
    fn enter(element: &FullScreen) -> Promise;

    #[wasm_bindgen(method, js_name = exitFullscreen)]
    fn exit(document: &FullScreen) -> Promise;
}

/// A browser may refuse, as an iPhone does, and then the page fills the window instead.
pub fn set_full_screen(is_wanted: bool) {
    let change = match is_wanted {
        true if document().fullscreen_enabled() => {
            document_element().unchecked_into::<FullScreen>().enter()
        }
        false if is_full_screen() => document().unchecked_into::<FullScreen>().exit(),
        _ => return,
    };
    spawn_local(async { drop(JsFuture::from(change).await) });
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}
