use tchoukaillon_app::kalah::Feat;
use tchoukaillon_app::pages::kalah::{Action, Ending, Kalah};
use tchoukaillon_app::route::{Opponent, side_name};
use tchoukaillon_kalah::Side;
use tchoukaillon_stage::Marks;
use yew::prelude::*;

use super::actions::ReviewButton;
use crate::board::BoardView;
use crate::components::{Button, EndCard, Phrased};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::grouped;
use crate::platform::screen;
use crate::platform::sound::{self, Tune};

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub model: Kalah,
    pub is_upright: bool,
    /// What is said under the board.
    pub children: Html,
}

/// The board, with who plays each side, and at the end the result.
#[component]
pub fn GameView(GameProps { model, is_upright, children }: &GameProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let showing = if *is_upright { model.showing().upright() } else { model.showing() };
    let feat = model.staged().feat();
    use_tune(feat);
    html! {
        <div class="game" data-turn={model.mover().map_or("over", side_name)}>
            <BoardView
                {showing}
                marks={Marks { badge: feat.map(|feat| text.feat_badge(feat)), ..model.marks() }}
                on_control={dispatcher.with(Action::Control)}
                on_tap={dispatcher.on_tap()}
                pickable={model.pickable()}
            >
                for side in Side::ALL {
                    <b class={classes!("player", side_name(side))} aria-hidden="true">
                        <Phrased text={text.player_name(side, model.opponent())} />
                    </b>
                }
                if let Some(ending) = model.ending() {
                    <GameOver {ending} opponent={model.opponent()} />
                }
            </BoardView>
            {children.clone()}
        </div>
    }
}

#[hook]
fn use_tune(feat: Option<Feat>) {
    let has_sound = use_shell().has_sound;
    use_effect_with(feat, move |feat| match feat.filter(|_| has_sound) {
        Some(Feat::Capturing(_)) => sound::play_tune(Tune::Capture),
        Some(Feat::ExtraTurn { in_a_row, .. }) => sound::play_tune(Tune::Again(in_a_row)),
        Some(Feat::Captured { .. }) | None => {}
    });
}

#[derive(Properties, PartialEq)]
struct GameOverProps {
    ending: Ending,
    opponent: Opponent,
}

#[component]
fn GameOver(&GameOverProps { ending, opponent }: &GameOverProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let Ending { position, best_turn, next_level, is_live } = ending;
    let rematch = |opponent: Opponent| {
        dispatcher.with(move |()| {
            screen::focus_main_board();
            Action::Rematch(opponent)
        })
    };
    let note = best_turn.map(|stones| AttrValue::from(text.best_turn_stored(grouped(stones))));
    // Whoever has lost has most to gain from the review.
    let has_lost = position.sure_winner() == Some(Side::Far);
    let lead = |leads: bool| classes!(leads.then_some("primary"));
    html! {
        <EndCard {position} {opponent} {is_live} {note}>
            if let Some(stronger) = next_level {
                <Button class="primary" label={text.next_level()} on_press={rematch(stronger)} />
            }
            <Button class={lead(next_level.is_none() && !has_lost)} label={text.rematch()} on_press={rematch(opponent)} />
            <ReviewButton class={lead(has_lost)} />
        </EndCard>
    }
}
