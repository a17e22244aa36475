use gloo_timers::callback::Interval;
use tchoukaillon_app::{Action, App};
use yew::prelude::*;
use yew_hooks::{use_event_with_window, use_latest};

use super::Dispatcher;
use crate::platform::storage;

/// A search changes many times a second.
const STEADY_MS: u32 = 1_000;

/// Stores the app's changes, and takes in those of other tabs.
#[hook]
pub fn use_saving(app: &App, dispatcher: &Dispatcher) {
    let report = dispatcher.with(Action::Storage);
    let unwritten = app.shell.keeper.unwritten().to_vec();
    let (latest, on_write) = (use_latest(unwritten.clone()), report.clone());
    let write = Callback::from(move |()| {
        if !latest.current().is_empty() {
            on_write.emit(storage::update(&latest.current()));
        }
    });
    let write_now = write.clone();
    use_effect_with((!app.page.is_playing()).then_some(unwritten), move |unwritten| {
        write_now.emit(());
        let steadily = || Interval::new(STEADY_MS, move || write_now.emit(()));
        let clock = unwritten.is_none().then(steadily);
        || drop(clock)
    });
    use_event_with_window("pagehide", move |_: Event| write.emit(()));
    use_event_with_window("storage", move |_: Event| report.emit(storage::update(&[])));
    // A page in the back-forward cache hears of no change.
    let report = dispatcher.with(Action::Storage);
    use_event_with_window("pageshow", move |_: Event| report.emit(storage::update(&[])));
}
