use strum::VariantArray;
use tchoukaillon_app::pages::kalah::{Action, Kalah, ReviewAction};
use tchoukaillon_app::route::{KalahLayout, Opponent};
use tchoukaillon_kalah::Rules;
use yew::prelude::*;

use super::openings::Openings;
use crate::components::{Button, Checkbox, Phrased, Select};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

/// Its value among the opponents. It is no opponent's name.
const FOLLOW: &str = "follow";

#[derive(Properties, PartialEq)]
pub struct TitleBarProps {
    pub model: Kalah,
    pub is_open: bool,
    pub on_open: Callback<bool>,
}

/// Whose turn it is, and the way to the rules and the opponent, or else the way out of a review.
#[component]
pub fn TitleBar(&TitleBarProps { ref model, is_open, ref on_open }: &TitleBarProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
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
    let on_new_game = on_open.reform(|()| {
        screen::focus_main_board();
        false
    });
    html! {
        <div class="title-bar">
            <h2 class="headline">{text.kalah_title(model)}</h2>
            if let Some((label, action)) = way_out {
                <Button class="quiet" {label} is_single=true on_press={leave(action)} />
            } else {
                <Button
                    class="quiet menu"
                    label={text.menu_title(model)}
                    is_expanded={is_open}
                    on_press={on_open.reform(move |()| !is_open)}
                />
                if is_open {
                    <Settings model={model.clone()} {on_new_game} />
                }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SettingsProps {
    model: Kalah,
    on_new_game: Callback<()>,
}

#[component]
fn Settings(SettingsProps { model, on_new_game }: &SettingsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let rules = model.staged().position().rules();
    let all_rules = Rules::ALL.map(|rules| (rules.name().into(), text.rules_title(rules)));
    let opponents = Opponent::VARIANTS
        .iter()
        .map(|&opponent| (<&str>::from(opponent).into(), text.opponent_name(opponent)))
        .chain([(FOLLOW.into(), text.follow_elsewhere())]);
    let set_rules =
        dispatcher.with(|name: String| Action::SetRules(Rules::named(&name).unwrap_or_default()));
    let set_opponent =
        dispatcher.with(|name: String| name.parse().map_or(Action::Follow, Action::SetOpponent));
    let set_layout = dispatcher.with(|is_upright| {
        Action::SetLayout(if is_upright { KalahLayout::Upright } else { KalahLayout::Wide })
    });
    html! {
        <section class="card" aria-label={text.game_settings()}>
            <div class="row">
                <Select
                    label={text.opponent()}
                    options={opponents.collect::<Vec<_>>()}
                    value={if model.is_following() { FOLLOW } else { model.opponent().into() }}
                    on_change={set_opponent}
                />
                <Select
                    label={text.rules()}
                    options={all_rules.to_vec()}
                    value={rules.name()}
                    on_change={set_rules}
                />
                <Checkbox
                    label={text.upright_board()}
                    is_checked={model.layout() == KalahLayout::Upright}
                    on_change={set_layout}
                />
            </div>
            <p class="note"><Phrased text={text.rules_explained(rules)} /></p>
            <p class="note"><Phrased text={text.rules_other_names(rules)} /></p>
            <Openings opening={model.opening()} on_choice={on_new_game} />
        </section>
    }
}
