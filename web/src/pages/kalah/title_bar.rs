use tchoukaillon_app::pages::kalah::{Action, Kalah, ReviewAction, SetupAction};
use yew::prelude::*;

use super::window::use_is_wide;
use crate::components::{Button, Icon, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct TitleBarProps {
    pub model: Kalah,
    /// The button that opens the choices.
    pub menu: Html,
}

/// Whose turn it is, and the way to the choices and the moves, or else the way out of a review.
#[component]
pub fn TitleBar(TitleBarProps { model, menu }: &TitleBarProps) -> Html {
    let (text, dispatcher, is_wide) = (use_text(), use_dispatcher(), use_is_wide());
    let way_out = model.review().map(|_| match model.has_line() || model.attempt().is_some() {
        true => (text.back_to_game(), Action::Resume),
        false => (text.close_review(), Action::Review(ReviewAction::Close)),
    });
    let leave = |action: Action| {
        dispatcher.with(move |()| {
            screen::focus_main_board();
            action.clone()
        })
    };
    html! {
        <div class="title-bar">
            <h2 class="headline"><Phrased text={text.kalah_title(model)} /></h2>
            if let Some((label, action)) = way_out {
                <Button class="quiet" {label} is_single=true on_press={leave(action)} />
            } else {
                {menu.clone()}
                if model.setting_up().is_some() {
                    <Button class="quiet" label={text.leave_set_up()} is_single=true on_press={leave(SetupAction::Toggle.into())} />
                } else if !is_wide && model.played().moves() > 0 {
                    <Button
                        class="quiet round"
                        label={text.moves_button()}
                        icon={Icon::List}
                        is_expanded={model.lists_moves()}
                        on_press={dispatcher.on(Action::ListMoves(!model.lists_moves()))}
                    />
                }
            }
        </div>
    }
}
