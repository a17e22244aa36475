use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{Action, Kalah, ReviewAction};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::side_name;
use tchoukaillon_kalah::{Side, Turn};
use yew::prelude::*;

use super::actions::ReviewButton;
use super::record;
use crate::components::{PartButtons, Phrased, SaveMoves, StepButtons, TimelineSlider};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct MovesProps {
    pub model: Kalah,
}

/// The game, turn by turn. Each pit is a jump to just after its move, or in a review just before it.
#[component]
pub fn MovesCard(MovesProps { model }: &MovesProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let on_control = dispatcher.with(Action::Control);
    let (played, review, opponent) = (model.played(), model.review(), model.opponent());
    let (player, moves) = (played.player(), played.moves());
    let current = played.shown_step() + u64::from(review.is_some());
    let entry = |(pit, number): (Pit, u64)| {
        let index = number as usize - 1;
        let verdict = review.and_then(|review| review.verdict(index));
        let cost = review.and_then(|review| review.cost(index));
        let action = match review {
            Some(_) => Action::Review(ReviewAction::Show(index)),
            None => Action::Control(Control::Seek(number)),
        };
        let onclick = dispatcher.with(move |_| {
            if matches!(action, Action::Review(_)) {
                screen::bring_into_sight(screen::MAIN_BOARD);
            }
            action.clone()
        });
        let is_proved = verdict.is_some_and(|verdict| verdict.loss.is_proved());
        html! {
            <button
                key={number}
                type="button"
                class={cost.map(|_| "mistake")}
                aria-label={text.judged_entry(number, pit, cost)}
                aria-current={(number == current).then_some("step")}
                translate="no"
                data-move={review.map(|_| number.to_string())}
                data-loss={verdict.map(|verdict| verdict.loss.get().to_string())}
                data-proved={review.map(|_| is_proved.to_string())}
                {onclick}
            >
                {pit.get()}
                if let Some(cost) = cost {
                    {" "}<small><Phrased text={text.short_cost(cost)} /></small>
                }
            </button>
        }
    };
    let mut numbers = 1..;
    let turn = |(position, turn): (usize, &Turn)| {
        html! {
            <li key={position} class={side_name(turn.side())}>
                <span class="unseen">{text.player_name(turn.side(), opponent)}</span>
                <>{for turn.pits().zip(numbers.by_ref()).map(entry)}</>
            </li>
        }
    };
    let turns: Html = played.game().turns().iter().enumerate().map(turn).collect();
    html! {
        <section class="card turns" aria-label={text.the_moves()}>
            <div class="transport">
                <StepButtons {player} {moves} on_control={&on_control} />
                <TimelineSlider {player} {moves} on_control={&on_control} />
            </div>
            <div class="players" aria-hidden="true">
                for side in Side::ALL {
                    <span class="note"><Phrased text={text.player_name(side, opponent)} /></span>
                }
            </div>
            <ol>{turns}</ol>
            <div class="row">
                <PartButtons
                    player={model.staged().player()}
                    moves={model.staged().moves()}
                    on_control={&on_control}
                />
                <SaveMoves picture={record::picture} />
                if review.is_none() && model.ending().is_none() {
                    <ReviewButton class="quiet" />
                }
            </div>
        </section>
    }
}
