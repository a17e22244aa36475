use gloo_timers::callback::Timeout;
use gloo_utils::window;
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use super::use_media_query;

/// A printout is drawn only once it is wanted, and the styles keep it off the screen.
pub struct Printing {
    pub is_wanted: bool,
    pub is_on_paper: bool,
    /// Prints, after the printout has been drawn.
    pub on_print: Callback<()>,
}

#[hook]
pub fn use_printing() -> Printing {
    let is_wanted = use_state_eq(|| false);
    let presses = use_state(|| 0_u32);
    let setter = is_wanted.setter();
    use_event_with_window("beforeprint", move |_: Event| setter.set(true));
    // A phone lays the paper out after `afterprint`, so the printout stays until the user is back.
    let setter = is_wanted.setter();
    use_event_with_window("pointerdown", move |_: Event| setter.set(false));
    // An effect runs after the children are drawn. The dialog blocks, so it waits for a task of its own.
    use_effect_with(*presses, |&presses| {
        let printing = (presses > 0).then(|| Timeout::new(0, || drop(window().print())));
        || drop(printing)
    });
    let setter = is_wanted.setter();
    let on_print = Callback::from(move |()| {
        setter.set(true);
        presses.set(*presses + 1);
    });
    Printing { is_wanted: *is_wanted, is_on_paper: use_media_query("print"), on_print }
}
