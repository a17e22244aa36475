//! The quiet controls that every view with a board has.

use strum::VariantArray;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::settings::Speed;
use tchoukaillon_app::{Action, App};
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use super::button::Button;
use super::choices::{Checkbox, Select};
use super::save_animation::SaveAnimation;
use crate::board::Picture;
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::Text;
use crate::platform::screen;
use crate::platform::sound::{self, Click};

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub page: Page,
    /// Makes the picture of the view's board, from the app at rest after the press.
    pub picture: Callback<(Text, App), Option<Picture>>,
    /// The view's own controls, which come first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Options(OptionsProps { page, picture, children }: &OptionsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let picture = picture.clone();
    let save = dispatcher.reading(move |app| {
        picture.emit((text, app.at_rest())).into_iter().for_each(|picture| picture.save(text))
    });
    html! {
        <section class="options" aria-label={text.options()}>
            {children.clone()}
            <div class="row">
                <SpeedAndSound />
                <PresentButton />
                <Button class="quiet" label={text.save_picture()} is_single=true on_press={save} />
                <SaveAnimation page={page.clone()} />
            </div>
        </section>
    }
}

#[component]
pub fn PresentButton() -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let present = dispatcher.with(|()| {
        screen::set_full_screen(true);
        Action::Present(true)
    });
    html! { <Button class="quiet" label={text.present()} on_press={present} /> }
}

#[component]
pub fn SpeedSelect() -> Html {
    let speed = |&speed: &Speed| (<&str>::from(speed).into(), format!("{}×", <&str>::from(speed)));
    let set_speed =
        use_dispatcher().with(|name: String| Action::SetSpeed(name.parse().unwrap_or_default()));
    let (label, value) = (use_text().speed(), <&str>::from(use_shell().settings.speed));
    let options: Vec<_> = Speed::VARIANTS.iter().map(speed).collect();
    html! { <Select {label} {options} {value} on_change={set_speed} /> }
}

#[component]
pub fn SpeedAndSound() -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let set_sound = dispatcher.with(|is_on: bool| {
        if is_on {
            sound::play(Click::Pit);
        }
        Action::SetSound(is_on)
    });
    html! {
        <>
            <SpeedSelect />
            <Checkbox label={text.sound()} is_checked={shell.has_sound} on_change={set_sound} />
        </>
    }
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
    html! { <Button class="quiet stop-presenting" {label} on_press={stop} /> }
}
