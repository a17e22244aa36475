//! What the sheets hold in Play.

use tchoukaillon_app::kalah::paste::write_moves;
use tchoukaillon_app::pages::kalah::Kalah;
use yew::prelude::*;

use super::sheet::Sheet;
use crate::components::{Button, nothing, use_tray};
use crate::hooks::use_text;
use crate::pages::kalah::{Choices, StartButtons, use_is_wide};
use crate::platform::history;

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub model: Kalah,
}

#[component]
pub fn GameSheet(GameProps { model }: &GameProps) -> Html {
    let text = use_text();
    html! {
        <Sheet title={text.game_settings()}>
            <Choices model={model.clone()} />
            <div class="sheet-rows"><StartRows /></div>
        </Sheet>
    }
}

/// New game and Set up, where the screen has no room for them.
#[component]
pub fn StartRows() -> Html {
    let is_wide = use_is_wide();
    html! {
        if !is_wide {
            <StartButtons class="quiet" />
        } else {
            {nothing()}
        }
    }
}

#[component]
pub fn CopyMoves(GameProps { model }: &GameProps) -> Html {
    let (text, tray, game) = (use_text(), use_tray(), model.played().game().clone());
    let copy = move |()| tray.copy(write_moves(&game, &history::url("")));
    html! {
        if model.played().moves() > 0 {
            <Button class="quiet" label={text.copy_moves()} on_press={copy} />
        } else {
            {nothing()}
        }
    }
}
