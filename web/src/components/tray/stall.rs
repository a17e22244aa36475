use yew::prelude::*;

use crate::components::button::Button;
use crate::components::nothing;
use crate::hooks::use_text;
use crate::platform::workers;

/// Says so for as long as jobs wait for workers that keep failing.
#[component]
pub fn StallAlert() -> Html {
    let (text, is_stalled) = (use_text(), use_state_eq(|| false));
    use_effect_with(is_stalled.setter(), |setter| {
        let setter = setter.clone();
        workers::watch_for_stalls(move |is_stalled| setter.set(is_stalled));
    });
    html! {
        if *is_stalled {
            <div class="alert notices">
                <p role="alert">{text.work_failed()}</p>
                <Button label={text.work_again()} on_press={|()| workers::try_again()} />
            </div>
        } else {
            {nothing()}
        }
    }
}
