//! Your games, Save my data and Load my data.

mod file;
mod games;

use file::{LoadMyData, SaveMyData};
use games::YourGames;
use tchoukaillon_app::Action;
use yew::prelude::*;

use super::button::Button;
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::scroll;

/// The three buttons, and below them what each has to show.
#[component]
pub fn YourData() -> Html {
    let (text, is_listing) = (use_text(), use_state_eq(|| false));
    let (toggle, dispatcher) = (is_listing.clone(), use_dispatcher());
    let on_open = use_callback((), move |(), ()| {
        dispatcher.send(Action::CloseSheet);
        scroll::to(0.0);
    });
    html! {
        <div class="your-data">
            <Button
                class="quiet"
                label={text.your_games()}
                is_expanded={*is_listing}
                on_press={move |()| toggle.set(!*toggle)}
            />
            if *is_listing {
                <YourGames {on_open} />
            }
            <SaveMyData />
            <LoadMyData />
        </div>
    }
}
