//! Small calls into the browser. A refused one is never worth a panic.

pub mod fallback;
pub mod files;

use tchoukaillon_state::link::{Lang, Link};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Runs once, just before the next frame is painted, with that frame's time.
pub fn before_next_frame(callback: impl FnOnce(f64) + 'static) {
    let _ = window().request_animation_frame(Closure::once_into_js(callback).unchecked_ref());
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The full address of a link on this copy of the app.
pub fn address(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split(['?', '#']).next().unwrap_or_default(), link.query())
}

/// The first of the user's languages that the app speaks.
pub fn language() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::from_tag(&tag.as_string()?)).unwrap_or(Lang::En)
}

/// Whether `navigator` has an API that old browsers and plain http leave out.
pub fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &JsValue::from_str(name))
        .is_ok_and(|api| api.is_truthy())
}
