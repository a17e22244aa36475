use tchoukaillon_app::pages::kalah::{Action, Attempt, Kalah, ReviewAction, Status};
use yew::prelude::*;

use super::analysis::{ShowMe, StopOrGoOn};
use super::graph::Graph;
use crate::components::{Button, Icon, Phrased};
use crate::hooks::{use_dispatcher, use_text};

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub model: Kalah,
}

#[component]
pub fn ReviewButtons(ReviewProps { model }: &ReviewProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let on = |action: ReviewAction| dispatcher.on(Action::Review(action));
    let attempt = model.attempt();
    let outcome = attempt.as_ref().map(|attempt| match attempt {
        Attempt::Asked | Attempt::Unjudged(..) => "playing",
        Attempt::Right(..) => "cleared",
        Attempt::TooClose(_) | Attempt::Wrong { .. } => "over",
    });
    let (is_idle, is_solved) = (!model.has_mistakes(), matches!(attempt, Some(Attempt::Right(..))));
    html! {
        <div class="steps review-buttons" data-outcome={outcome}>
            <Button
                class="round"
                label={text.previous_mistake()}
                icon={Icon::Back}
                {is_idle}
                on_press={on(ReviewAction::PreviousMistake)}
            />
            <Button
                class={classes!((!is_solved).then_some("primary"))}
                label={text.try_it_again()}
                is_idle={is_idle || attempt == Some(Attempt::Asked)}
                on_press={on(ReviewAction::TryAgain)}
            />
            <Button
                class={classes!(is_solved.then_some("primary"))}
                label={text.next_mistake()}
                {is_idle}
                on_press={on(ReviewAction::NextMistake)}
            />
        </div>
    }
}

/// Who was ahead at each move, what the mistakes came to, and how sure that is.
#[component]
pub fn ReviewCard(ReviewProps { model }: &ReviewProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let Some(review) = model.review() else { return Html::default() };
    let status = review.status();
    let hook = match status {
        _ if review.is_settled() => "done",
        Status::Running => "running",
        Status::Failed => "failed",
        Status::Finished | Status::AtLimit | Status::Stopped => "done",
    };
    let turning_point = review.turning_point().map(|index| (index + 1).to_string());
    html! {
        <section
            class="card review"
            aria-label={text.review()}
            data-review={hook}
            data-turning-point={(hook == "done").then(|| turning_point.unwrap_or_default())}
        >
            <Graph review={review.clone()} step={model.reviewed_move()} opponent={model.opponent()} />
            <p class="summary"><Phrased text={text.review_summary(review, model.opponent())} /></p>
            <p class="note search-note" role={(status == Status::Failed).then_some("alert")}>
                <Phrased text={text.review_note(review)} />
            </p>
            <div class="row">
                <ShowMe class="" is_idle={model.turn_to_show().is_none()} />
                if status == Status::Failed {
                    <Button
                        class="primary stop"
                        label={text.try_again()}
                        on_press={dispatcher.on(Action::RestartSearch)}
                    />
                } else {
                    <StopOrGoOn status={model.search().map(|(_, status)| status)} />
                }
            </div>
            <p class="note"><Phrased text={text.worths_key(review.game().start().rules())} /></p>
        </section>
    }
}
