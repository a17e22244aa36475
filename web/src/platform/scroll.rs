//! How far the page is scrolled, and was at each history entry.
//!
//! The browser's own restoring comes too early: the page grows after it loads, as jobs finish.

use std::cell::Cell;

use gloo_timers::callback::Interval;
use gloo_utils::{document_element, window};
use web_sys::Storage;

const RETRY_MS: u32 = 30;
const RETRIES: u32 = 200;

thread_local! {
    static LEFT_AT: Cell<f64> = const { Cell::new(0.0) };
}

pub fn position() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn to(position: f64) {
    window().scroll_to_with_x_and_y(0.0, position);
    LEFT_AT.set(self::position());
}

pub fn by(distance: f64) {
    to(position() + distance);
}

/// Whether the page is where the app last scrolled it to.
pub fn is_apps_doing() -> bool {
    LEFT_AT.get() == position()
}

pub fn remember(entry: f64, position: f64) {
    storage().map(|storage| storage.set_item(&key(entry), &position.to_string()));
}

/// Goes back to an entry's position once the page is long enough. Dropping the result gives up.
pub fn restore(entry: f64) -> Option<Interval> {
    let wanted: f64 = storage()?.get_item(&key(entry)).ok()??.parse().ok()?;
    let mut retries = RETRIES;
    Some(Interval::new(RETRY_MS, move || {
        let root = document_element();
        let is_reachable = || f64::from(root.scroll_height() - root.client_height() + 1) >= wanted;
        retries = retries.saturating_sub(1);
        if retries > 0 && is_reachable() {
            to(wanted);
            retries = 0;
        }
    }))
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn key(entry: f64) -> String {
    format!("tchoukaillon-scroll-{entry}")
}
