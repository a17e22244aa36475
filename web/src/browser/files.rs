use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::document;

/// Some browsers read a download's address only after asking where to save it.
const URL_LIFETIME_MS: u32 = 60_000;

/// Offers text as a download. It comes in parts that never had to fit wasm memory together.
pub fn save_text(name: &str, parts: &Array) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(if name.ends_with(".csv") { "text/csv" } else { "text/plain" });
    save(name, &Blob::new_with_str_sequence_and_options(parts, &options)?)
}

pub fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
