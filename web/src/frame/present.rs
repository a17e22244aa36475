//! Presenting: the board, its sentence and its buttons fill the screen.

use tchoukaillon_app::Action;
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use crate::components::{Button, Icon};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[component]
pub fn PresentButton() -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let present = dispatcher.with(|()| {
        screen::set_full_screen(true);
        Action::Present(true)
    });
    html! { <Button class="quiet" label={text.present()} on_press={present} /> }
}

/// The way out of presenting, by this button, by Escape or by leaving the browser's full screen.
#[component]
pub fn Presenting() -> Html {
    let stop = use_dispatcher().on(Action::Present(false));
    let on_key = stop.clone();
    use_event_with_window("keydown", move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            on_key.emit(());
        }
    });
    let on_change = stop.clone();
    use_event_with_window("fullscreenchange", move |_: Event| {
        if !screen::is_full_screen() {
            on_change.emit(());
        }
    });
    use_effect_with((), |()| || screen::set_full_screen(false));
    let label = use_text().stop_presenting();
    html! { <Button class="quiet round stop-presenting" {label} icon={Icon::Close} on_press={stop} /> }
}
