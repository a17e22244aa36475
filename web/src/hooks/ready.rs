use yew::prelude::*;

/// Holds a press until there is something whole to act on, and says whether one is held.
///
/// The press itself may have committed a field, so `act` always comes from a later drawing.
#[hook]
pub fn use_when_ready<F>(is_ready: bool, act: F) -> (bool, Callback<()>)
where
    F: FnOnce() + 'static,
{
    let is_asked = use_state_eq(|| false);
    let setter = is_asked.setter();
    use_effect_with(*is_asked && is_ready, move |&is_due| {
        if is_due {
            act();
            setter.set(false);
        }
    });
    (*is_asked, Callback::from(move |()| is_asked.set(true)))
}
