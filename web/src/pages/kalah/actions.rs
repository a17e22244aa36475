use tchoukaillon_app::pages::kalah::{Action, Kalah, Mode, ReviewAction, SetupAction};
use yew::prelude::*;

use super::analysis::AnalysisButtons;
use super::window::use_is_wide;
use crate::components::Button;
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::random::seed;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct GameButtonsProps {
    pub model: Kalah,
}

/// On a narrow screen the analysis has no card beside the board, so its buttons come here.
#[component]
pub fn GameButtons(GameButtonsProps { model }: &GameButtonsProps) -> Html {
    let (text, dispatcher, is_wide) = (use_text(), use_dispatcher(), use_is_wide());
    let analyse = dispatcher.with(|()| {
        screen::focus_main_board();
        screen::bring_into_sight(".kalah .narration");
        // Text that was refused stands in the analysis's way, so its reason matters more.
        screen::bring_into_sight(".setup .alert");
        Action::Analyse
    });
    let is_over = model.staged().position().mover().is_none() && model.setting_up().is_none();
    html! {
        <div class="steps game-buttons">
            <Button
                label={text.undo()}
                is_idle={!model.can_undo()}
                on_press={dispatcher.on(Action::Undo)}
            />
            if model.is_analysing() && !is_wide {
                <AnalysisButtons model={model.clone()} />
            } else {
                if matches!(model.mode(), Mode::Playing(_)) {
                    <Button
                        label={text.hint()}
                        is_idle={!model.can_hint()}
                        on_press={dispatcher.on(Action::Hint)}
                    />
                }
                <Button
                    label={text.analyse()}
                    is_idle={is_over}
                    is_expanded={model.is_analysing()}
                    on_press={analyse}
                />
            }
            if is_wide {
                <StartButtons class="quiet" />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct StartButtonsProps {
    pub class: Classes,
}

/// The two ways to another board.
#[component]
pub fn StartButtons(StartButtonsProps { class }: &StartButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    html! {
        <>
            <Button
                class={class.clone()}
                label={text.new_game()}
                on_press={dispatcher.with(|()| Action::NewGame(None, seed()))}
            />
            <Button
                class={classes!("aside-opener", class.clone())}
                label={text.set_up()}
                is_single=true
                on_press={dispatcher.on(Action::Setup(SetupAction::Toggle))}
            />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReviewButtonProps {
    pub class: Classes,
}

#[component]
pub fn ReviewButton(ReviewButtonProps { class }: &ReviewButtonProps) -> Html {
    let on_press = use_dispatcher().with(|()| {
        screen::focus_main_board();
        screen::bring_into_sight(".title-bar");
        Action::Review(ReviewAction::Open)
    });
    let label = use_text().review();
    html! { <Button class={class.clone()} {label} {on_press} /> }
}
