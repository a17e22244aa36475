use tchoukaillon_app::pages::kalah::{Action, Kalah, ReviewAction, SetupAction};
use yew::prelude::*;

use crate::components::Button;
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::random::seed;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct GameButtonsProps {
    pub model: Kalah,
}

/// Hint and Review share a place, so that the row holds still when the game ends.
#[component]
pub fn GameButtons(GameButtonsProps { model }: &GameButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let analyse = dispatcher.with(|()| {
        screen::bring_into_sight(".kalah .narration");
        // Text that was refused stands in the analysis's way, so its reason matters more.
        screen::bring_into_sight(".setup .alert");
        Action::Analyse
    });
    html! {
        <div class="steps game-buttons">
            <Button
                label={text.undo()}
                is_idle={!model.can_undo()}
                on_press={dispatcher.on(Action::Undo)}
            />
            if model.offers_hint() {
                <Button
                    class="coach"
                    label={text.hint()}
                    is_idle={!model.can_hint()}
                    on_press={dispatcher.on(Action::Hint)}
                />
            } else if model.review().is_none() {
                <ReviewButton
                    class={classes!("coach", "aside-opener", model.is_over().then_some("primary"))}
                    is_idle={model.played().moves() == 0}
                />
            }
            <Button
                label={text.analyse()}
                is_idle={model.staged().position().mover().is_none() && model.setting_up().is_none()}
                is_expanded={model.is_analysing()}
                on_press={analyse}
            />
            <Button
                class="quiet aside-opener"
                label={text.set_up()}
                is_expanded={model.setting_up().is_some()}
                is_single=true
                on_press={dispatcher.on(Action::Setup(SetupAction::Toggle))}
            />
            <Button
                class="quiet"
                label={text.new_game()}
                on_press={dispatcher.with(|()| Action::NewGame(None, seed()))}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReviewButtonProps {
    pub class: Classes,
    #[prop_or_default]
    pub is_idle: bool,
}

#[component]
pub fn ReviewButton(&ReviewButtonProps { ref class, is_idle }: &ReviewButtonProps) -> Html {
    let on_press = use_dispatcher().with(move |()| {
        if !is_idle {
            screen::focus_main_board();
            screen::bring_into_sight(".title-bar");
        }
        Action::Review(ReviewAction::Open)
    });
    let label = use_text().review();
    html! { <Button class={class.clone()} {label} {is_idle} {on_press} /> }
}
