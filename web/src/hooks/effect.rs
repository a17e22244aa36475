//! The one effect hook that all the others are built on.

use std::any::Any;

use yew::prelude::*;

/// Runs `start` after a render in which `deps` changed, and keeps what it returns
/// until the next time: a listener or a timer ends when its handle drops.
///
/// The types are erased so that Yew's effect code is compiled once, not once for each use.
pub fn use_handle<D: PartialEq + 'static, H: 'static>(
    deps: D,
    start: impl FnOnce(&D) -> H + 'static,
) -> impl Hook<Output = ()> {
    let start = move |deps: &dyn Any| -> Box<dyn Any> { Box::new(deps.downcast_ref().map(start)) };
    Effect { deps: Deps(Box::new(deps)), start: Box::new(start) }
}

type Start = Box<dyn FnOnce(&dyn Any) -> Box<dyn Any>>;

struct Effect {
    deps: Deps,
    start: Start,
}

impl Hook for Effect {
    type Output = ();

    fn run(self, context: &mut HookContext) {
        let effect = use_effect_with(self.deps, move |deps| {
            let handle = (self.start)(&*deps.0);
            move || drop(handle)
        });
        effect.run(context);
    }
}

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

struct Deps(Box<dyn Comparable>);

impl PartialEq for Deps {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}
