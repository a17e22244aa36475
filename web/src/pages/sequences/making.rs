//! The two animations of how A002491 is made, which share one set of controls.

use strum::VariantArray;
use tchoukaillon_app::pages::sequences::{Action, Making};
use tchoukaillon_app::player::Track;
use tchoukaillon_app::route::{MakingRoute, Method};
use yew::prelude::*;

use super::rounding::RoundingUp;
use super::sieve::SieveGrid;
use crate::components::{Field, Narration, StepButtons, TimelineSlider, count_between};
use crate::hooks::{use_dispatcher, use_text};

#[derive(Properties, PartialEq)]
pub struct MakingCardProps {
    pub making: Making,
}

#[component]
pub fn MakingCard(&MakingCardProps { making }: &MakingCardProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (MakingRoute { method, k, .. }, player, moves) =
        (making.route(), making.player(), making.moves());
    let on_control = dispatcher.with(Action::Control);
    html! {
        <section class="making card" aria-label={text.how_it_is_made()}>
            <div class="row methods">
                <h2>{text.how_it_is_made()}</h2>
                for &other in Method::VARIANTS {
                    <button
                        type="button"
                        class="button quiet"
                        aria-pressed={(other == method).to_string()}
                        onclick={dispatcher.with(move |_| Action::SetMethod(other))}
                    >
                        {text.method_name(other)}
                    </button>
                }
            </div>
            <div class="exhibit">
                if method == Method::Rounding {
                    <RoundingUp {making} on_control={&on_control} />
                } else {
                    <SieveGrid {making} on_control={&on_control} />
                }
            </div>
            <Narration sentence={text.making_story(making)} is_quiet={player.is_playing()} />
            <div class="transport">
                <StepButtons {player} {moves} on_control={&on_control} />
                <TimelineSlider {player} {moves} {on_control} />
            </div>
            <div class="row choosing">
                if method == Method::Rounding {
                    <Field<u64>
                        label={text.term_to_make()}
                        value={k.to_string()}
                        read={count_between(text, 1, MakingRoute::MAX_K)}
                        on_commit={dispatcher.with(Action::SetK)}
                    />
                } else {
                    <p class="note">{text.sieve_key()}</p>
                }
            </div>
        </section>
    }
}
