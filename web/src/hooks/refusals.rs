use yew::prelude::*;

/// Which of a form's fields, at most two, hold text that they have refused.
#[derive(Clone)]
pub struct Refusals([UseStateHandle<bool>; 2]);

impl Refusals {
    /// The `on_refusal` of the first field, and of the second.
    pub fn callbacks(&self) -> [Callback<bool>; 2] {
        self.0.each_ref().map(|refusal| {
            let setter = refusal.setter();
            Callback::from(move |is_refused| setter.set(is_refused))
        })
    }

    /// A press can commit a field, and must not go on if that is refused.
    pub fn any(&self) -> bool {
        self.0.iter().any(|is_refused| **is_refused)
    }
}

#[hook]
pub fn use_refusals() -> Refusals {
    Refusals([use_state_eq(|| false), use_state_eq(|| false)])
}
