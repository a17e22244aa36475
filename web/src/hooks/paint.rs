use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{use_handle, use_slot};
use crate::browser::before_next_frame;

/// A hidden tab paints nothing, and should not wait for it.
const LONGEST_WAIT_MS: u32 = 100;

/// False from a change of `key` until the browser has painted, so that a costly
/// redraw can wait for a frame of its own.
#[hook]
pub fn use_painted(key: u64) -> bool {
    let painted = use_slot(key);
    let setter = painted.clone();
    use_handle(key, move |&key| {
        let after = move |ms: u32| {
            let setter = setter.clone();
            Timeout::new(ms, move || setter.set(key))
        };
        let timer: Rc<RefCell<Timeout>> = Rc::new(RefCell::new(after(LONGEST_WAIT_MS)));
        let current = Rc::downgrade(&timer);
        before_next_frame(move |_: f64| {
            drop(current.upgrade().map(|timer| timer.replace(after(0))));
        });
        timer
    });
    painted.get() == key
}

/// `value`, or while `hold` is true, the last one from before.
#[hook]
pub fn use_held<T: Clone + 'static>(value: T, hold: bool) -> T {
    let held = use_mut_ref(|| value.clone());
    if !hold {
        held.replace(value);
    }
    held.borrow().clone()
}
