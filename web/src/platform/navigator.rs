use gloo_utils::{document, window};
use js_sys::Array;
use tchoukaillon_app::settings::Lang;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, ShareData};

/// The first of the user's languages that the app speaks.
pub fn language() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::from_tag(&tag.as_string()?)).unwrap_or(Lang::En)
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// Whether the system can send a link to another app.
pub fn can_share() -> bool {
    has("share")
}

/// Only where the system [can](can_share).
pub fn share(address: &str) {
    let data = ShareData::new();
    data.set_title(&document().title());
    data.set_url(address);
    open_share_sheet(&data);
}

pub fn can_share_file(file: &File) -> bool {
    has("canShare") && window().navigator().can_share_with_data(&holding(file))
}

/// Only for a file that [can be shared](can_share_file).
pub fn share_file(file: &File) {
    open_share_sheet(&holding(file));
}

fn holding(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}

fn open_share_sheet(data: &ShareData) {
    let shared = JsFuture::from(window().navigator().share_with_data(data));
    // Dismissing the sheet counts as a failure.
    spawn_local(async { drop(shared.await) });
}

/// Whether `navigator` has an API that desktops or plain http leave out.
pub(super) fn has(name: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &JsValue::from_str(name))
        .is_ok_and(|api| api.is_truthy())
}
