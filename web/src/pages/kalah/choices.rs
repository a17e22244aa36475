//! The opponent, the rules and the start.

use strum::VariantArray;
use tchoukaillon_app::pages::kalah::{Action, Kalah, Opening};
use tchoukaillon_app::route::{KalahLayout, Opponent};
use tchoukaillon_kalah::Rules;
use yew::prelude::*;

use super::window::use_fitting_layout;
use crate::components::{Button, Checkbox, Choice, Phrased, Radios};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::random::seed;

#[derive(Properties, PartialEq)]
pub struct ChoicesProps {
    pub model: Kalah,
}

#[component]
pub fn Choices(ChoicesProps { model }: &ChoicesProps) -> Html {
    let (text, dispatcher, fitting) = (use_text(), use_dispatcher(), use_fitting_layout());
    let rules = model.staged().position().rules();
    let opponent =
        |&value: &Opponent| Choice { value, label: text.opponent_title(value), note: None };
    let all_rules = Rules::ALL.map(|value| Choice {
        value,
        label: text.rules_title(value),
        note: Some(text.rules_in_a_line(value)),
    });
    let set_layout = dispatcher.with(move |is_upright| {
        let layout = if is_upright { KalahLayout::Upright } else { KalahLayout::Wide };
        Action::SetLayout((layout != fitting).then_some(layout))
    });
    let start = |opening: Opening| {
        let on_press = dispatcher.with(move |()| Action::NewGame(Some(opening), seed()));
        let class = classes!((opening == model.opening()).then_some("chosen"));
        html! { <Button {class} label={text.opening_name(opening)} {on_press} /> }
    };
    html! {
        <div class="game-choices">
            <Radios<Opponent>
                class="chips"
                label={text.opponent()}
                choices={Opponent::VARIANTS.iter().map(opponent).collect::<Vec<_>>()}
                value={model.opponent()}
                on_change={dispatcher.with(Action::SetOpponent)}
            />
            <Radios<Rules>
                label={text.rules()}
                choices={all_rules.to_vec()}
                value={rules}
                on_change={dispatcher.with(Action::SetRules)}
            />
            <details>
                <summary><Phrased text={text.rules_in_full()} /></summary>
                <p class="note"><Phrased text={text.rules_explained(rules)} /></p>
            </details>
            <div class="row openings" role="group" aria-label={text.new_game_with()}>
                <span class="note" aria-hidden="true"><Phrased text={text.new_game_with()} /></span>
                {for Opening::FULL_BOARDS.into_iter().chain([Opening::SMALL, Opening::Random]).map(start)}
            </div>
            <Checkbox
                label={text.upright_board()}
                is_checked={model.layout().unwrap_or(fitting) == KalahLayout::Upright}
                on_change={set_layout}
            />
        </div>
    }
}
