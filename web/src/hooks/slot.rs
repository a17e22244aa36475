use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// A component's own value, which redraws it on a change.
#[derive(Clone)]
pub struct Slot<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T: Clone + PartialEq> Slot<T> {
    /// The latest value, even in a callback from an earlier redraw.
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        if *self.value.borrow() != value {
            self.value.replace(value);
            self.redraw.force_update();
        }
    }
}

/// In place of `use_state_eq`, which adds a reducer to the download for each type.
#[hook]
pub fn use_slot<T: 'static>(first: T) -> Slot<T> {
    Slot { value: use_mut_ref(|| first), redraw: use_force_update() }
}
