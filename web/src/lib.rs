//! The Tchoukaillon page: Yew components over `tchoukaillon-state`.

mod browser;
mod hooks;
mod jobs;
mod parts;
mod picture;
mod root;
mod text;
mod ui;
mod views;

/// Starts the page, or the worker: both run this same module.
pub fn start() {
    if web_sys::window().is_none() {
        return jobs::serve();
    }
    yew::set_custom_panic_hook(Box::new(browser::fallback::report_panic));
    if let Some(mount) = browser::fallback::take_over() {
        yew::Renderer::<root::Root>::with_root(mount).render();
    }
}
