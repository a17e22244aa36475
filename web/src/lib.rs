//! The Tchoukaillon page: Yew components over `tchoukaillon-app`.
//!
//! Each module imports only from those before it here: `platform`, `i18n`, `hooks`,
//! `board` and `charts`, `components`, `pages`, `frame`, `root`.

mod board;
mod charts;
mod components;
mod frame;
mod hooks;
mod i18n;
mod pages;
mod platform;
mod root;

/// Starts the page, or a worker: both run this same module.
pub fn start() {
    if web_sys::window().is_none() {
        return platform::workers::serve();
    }
    if let Some(mount) = platform::fallback::take_over() {
        let _ = platform::focus::never_drop();
        platform::taps::ignore_strays();
        yew::Renderer::<root::Root>::with_root(mount).render();
    }
}
