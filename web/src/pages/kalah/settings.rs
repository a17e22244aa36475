use strum::VariantArray;
use tchoukaillon_app::pages::kalah::{Action, NEW_GAME_STONES};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Position, Rules};
use yew::prelude::*;

use crate::components::{Button, Phrased, Select};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct TitleBarProps {
    pub position: Position,
    pub opponent: Opponent,
}

/// Whose turn it is, and the way to the rules and the opponent.
#[component]
pub fn TitleBar(&TitleBarProps { position, opponent }: &TitleBarProps) -> Html {
    let text = use_text();
    let is_open = use_state(|| false);
    let (toggle, close) = (is_open.clone(), is_open.setter());
    let on_new_game = use_dispatcher().with(move |stones| {
        close.set(false);
        screen::focus_main_board();
        Action::NewGame(Some(stones))
    });
    html! {
        <div class="title-bar">
            <h2 class="headline">{text.kalah_headline(position, opponent)}</h2>
            <Button
                class="quiet"
                label={format!("{} · {}", text.rules_title(position.rules()), text.opponent_name(opponent))}
                is_expanded={*is_open}
                on_press={move |()| toggle.set(!*toggle)}
            />
            if *is_open {
                <Settings rules={position.rules()} {opponent} {on_new_game} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SettingsProps {
    rules: Rules,
    opponent: Opponent,
    on_new_game: Callback<u8>,
}

#[component]
fn Settings(&SettingsProps { rules, opponent, ref on_new_game }: &SettingsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let all_rules = Rules::ALL.map(|rules| (rules.name().into(), text.rules_title(rules).into()));
    let opponents = Opponent::VARIANTS
        .iter()
        .map(|&opponent| (<&str>::from(opponent).into(), text.opponent_name(opponent).into()));
    let set_rules =
        dispatcher.with(|name: String| Action::SetRules(Rules::named(&name).unwrap_or_default()));
    let set_opponent =
        dispatcher.with(|name: String| Action::SetOpponent(name.parse().unwrap_or_default()));
    html! {
        <section class="card" aria-label={text.game_settings()}>
            <div class="row">
                <Select
                    label={text.opponent()}
                    options={opponents.collect::<Vec<_>>()}
                    value={<&str>::from(opponent)}
                    on_change={set_opponent}
                />
                <Select
                    label={text.rules()}
                    options={all_rules.to_vec()}
                    value={rules.name()}
                    on_change={set_rules}
                />
            </div>
            <p class="note"><Phrased text={text.rules_explained(rules)} /></p>
            <div class="row new-games" role="group" aria-label={text.new_game_with()}>
                <span class="note" aria-hidden="true">{text.new_game_with()}</span>
                for stones in NEW_GAME_STONES {
                    <Button
                        label={stones.to_string()}
                        on_press={on_new_game.reform(move |()| stones)}
                    />
                }
            </div>
        </section>
    }
}
