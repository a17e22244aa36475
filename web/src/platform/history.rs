//! The address bar, and Back.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use gloo_utils::{history, window};
use js_sys::{Date, Math};
use web_sys::ScrollRestoration;

use super::{fallback, scroll};

/// Browsers refuse a page that writes its history much more often than this.
const WRITE_EVERY_MS: f64 = 500.0;

/// So many of the user's own changes are written at once, so that a reload keeps them.
const BURST: f64 = 30.0;

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The full address of a query on this copy of the app.
pub fn url(query: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{query}", here.split(['?', '#']).next().unwrap_or_default())
}

pub struct History {
    state: Rc<State>,
    _listeners: [EventListener; 4],
}

#[derive(Default)]
struct State {
    /// Tells the current history entry from the others.
    entry: Cell<f64>,
    /// Kept from the last scroll, since a new page may have shortened the document.
    scrolled: Cell<f64>,
    restoring: Cell<Option<Interval>>,
    latest: RefCell<String>,
    /// A query that waits for its turn to be written.
    pending: RefCell<Option<String>>,
    timer: Cell<Option<Timeout>>,
    last_write: Cell<f64>,
    /// When the writes so far would have ended, had they been evenly spaced.
    booked_until: Cell<f64>,
    twin: Cell<Twin>,
}

/// While a sheet is open the current entry has a twin on top, so that Back only closes the sheet.
#[derive(Clone, Copy, Default, PartialEq)]
enum Twin {
    #[default]
    None,
    Current,
    /// Going back takes a moment, in which nothing can be written.
    Leaving {
        then_push: bool,
    },
}

impl History {
    /// `on_return` hears the query that Back or Forward brings, or `None` if Back closes a sheet.
    pub fn new(on_return: impl Fn(Option<String>) + 'static) -> Self {
        let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
        let state = Rc::new(State { latest: query().into(), ..State::default() });
        state.enter();
        let listen = |event: &'static str, handle: Box<dyn Fn(&State)>| {
            let state = Rc::clone(&state);
            EventListener::new(&window(), event, move |_| handle(&state))
        };
        let on_pop = move |state: &State| {
            let twin = state.twin.take();
            if known_entry() != Some(state.entry.get()) {
                state.leave();
                state.pending.take();
                state.enter();
                return on_return(Some(query()));
            }
            match twin {
                Twin::Leaving { then_push: true } => state.push(&state.latest.borrow()),
                Twin::Current => on_return(None),
                Twin::Leaving { .. } | Twin::None => {}
            }
            state.pending.replace(Some(state.latest.borrow().clone()));
            state.flush();
        };
        let _listeners = [
            listen("popstate", Box::new(on_pop)),
            listen("scroll", Box::new(|state| state.scrolled.set(scroll::position()))),
            listen("pointerdown", Box::new(|state| state.restoring.set(None))),
            listen(
                "pagehide",
                Box::new(|state| {
                    state.flush();
                    state.leave();
                }),
            ),
        ];
        Self { state, _listeners }
    }

    pub fn push(&self, query: &str) {
        let state = &self.state;
        state.flush();
        match state.twin.get() {
            Twin::None => state.push(query),
            Twin::Current | Twin::Leaving { .. } => {
                self.set_sheet(false);
                state.twin.set(Twin::Leaving { then_push: true });
            }
        }
        self.replace(query, false);
    }

    pub fn set_sheet(&self, is_open: bool) {
        let state = &self.state;
        match (state.twin.get(), is_open) {
            (Twin::None, true) => {
                state.flush();
                state.latest.replace(query());
                if history().push_state(&state.entry.get().into(), "").is_ok() {
                    state.twin.set(Twin::Current);
                }
            }
            (Twin::Current, false) if history().back().is_ok() => {
                state.twin.set(Twin::Leaving { then_push: false });
            }
            _ => {}
        }
    }

    /// Changes that come by themselves, as in play, are written at a steady pace.
    pub fn replace(&self, query: &str, is_steady: bool) {
        fallback::remember(&url(query));
        let state = &self.state;
        state.latest.replace(query.to_owned());
        state.pending.replace((query != self::query()).then(|| query.to_owned()));
        let turn = match is_steady {
            true => state.last_write.get() + WRITE_EVERY_MS,
            false => state.booked_until.get() - BURST * WRITE_EVERY_MS,
        };
        state.flush_after(turn - Date::now());
    }

    pub fn scroll_to_top(&self) {
        scroll::to(0.0);
    }
}

fn known_entry() -> Option<f64> {
    history().state().ok()?.as_f64()
}

impl State {
    fn push(&self, query: &str) {
        self.leave();
        let entry = Math::random();
        if history().push_state_with_url(&entry.into(), "", Some(&url(query))).is_ok() {
            self.entry.set(entry);
        }
    }

    fn enter(&self) {
        let known = known_entry();
        self.entry.set(known.unwrap_or_else(Math::random));
        self.restoring.set(known.and_then(scroll::restore));
        if known.is_none() {
            let _ = history().replace_state(&self.entry.get().into(), "");
        }
    }

    fn leave(&self) {
        self.restoring.set(None);
        scroll::remember(self.entry.get(), self.scrolled.get());
    }

    fn flush_after(self: &Rc<Self>, wait: f64) {
        if wait <= 0.0 {
            self.flush();
        }
        // A write that was refused is tried again.
        let wait = if wait > 0.0 { wait } else { WRITE_EVERY_MS };
        let state = Rc::clone(self);
        let later = || Timeout::new(wait.ceil() as u32, move || state.flush_after(0.0));
        self.timer.set(self.pending.borrow().is_some().then(later));
    }

    fn flush(&self) {
        if matches!(self.twin.get(), Twin::Leaving { .. }) {
            return;
        }
        let Some(query) = self.pending.take() else { return };
        let entry = self.entry.get().into();
        if history().replace_state_with_url(&entry, "", Some(&url(&query))).is_err() {
            self.pending.replace(Some(query));
        }
        self.last_write.set(Date::now());
        self.booked_until.set(self.booked_until.get().max(Date::now()) + WRITE_EVERY_MS);
    }
}
