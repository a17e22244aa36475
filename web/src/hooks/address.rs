use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::link::Link;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::use_handle;
use crate::browser::{self, fallback, window};

/// Just under two writes a second. Safari throws above 100 in 30 seconds.
const PAUSE_MS: u32 = 520;

struct Address {
    /// What the current history entry means, which may not be how it is spelled.
    written: String,
    wanted: String,
    visit: u64,
    /// Runs after each write. While it does, replacements wait.
    pause: Option<Timeout>,
}

type Shared = Rc<RefCell<Address>>;

/// Makes the address follow the state, and the state follow Back and Forward.
#[hook]
pub fn use_address(app: &App, send: &Callback<Action>) {
    let wanted = browser::address(&app.link);
    let shared: Shared = use_mut_ref(|| Address {
        written: wanted.clone(),
        wanted: wanted.clone(),
        visit: app.visit,
        pause: None,
    });

    let (address, send) = (Rc::clone(&shared), send.clone());
    use_handle((), move |()| {
        EventListener::new(&window(), "popstate", move |_| {
            let query = browser::query();
            let arrived = browser::address(&Link::read(&query).0);
            address.borrow_mut().written.clone_from(&arrived);
            address.borrow_mut().wanted = arrived;
            send.emit(Action::Open(query));
        })
    });

    let embed = app.link.embed;
    use_handle((wanted, app.visit), move |(wanted, visit)| {
        fallback::remember(wanted);
        // An iframe shares its host's history, so it adds nothing to it.
        let is_visit =
            std::mem::replace(&mut shared.borrow_mut().visit, *visit) != *visit && !embed;
        if is_visit {
            // Back must return to the moment that was left, not to the last one written.
            write(&shared, false);
        }
        shared.borrow_mut().wanted.clone_from(wanted);
        if is_visit || shared.borrow().pause.is_none() {
            write(&shared, is_visit);
        }
    });
}

fn write(shared: &Shared, as_new_entry: bool) {
    let mut address = shared.borrow_mut();
    if address.written == address.wanted {
        return;
    }
    let url = Some(address.wanted.as_str());
    let result = window().history().and_then(|history| match as_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", url),
        false => history.replace_state_with_url(&JsValue::NULL, "", url),
    });
    // A refused write is tried again after the pause.
    if result.is_ok() {
        address.written = address.wanted.clone();
    }
    let shared = Rc::clone(shared);
    address.pause = Some(Timeout::new(PAUSE_MS, move || {
        shared.borrow_mut().pause = None;
        write(&shared, false);
    }));
}
