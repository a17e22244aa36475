use tchoukaillon_app::pages::kalah::{Action, Attempt, Kalah, ReviewAction, Status};
use yew::prelude::*;

use super::analysis::{ShowMe, StopOrGoOn};
use super::graph::Graph;
use super::practice::{NextPuzzle, PractiseLink};
use super::reason::{GoOn, ReasonNotes, ShowMeWhy};
use super::window::use_is_wide;
use crate::components::{Button, Icon, Phrased, nothing};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::{screen, scroll};

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub model: Kalah,
}

/// What stands under a review's sentence: its progress, and then what can be done with a mistake.
#[component]
pub fn ReviewButtons(ReviewProps { model }: &ReviewProps) -> Html {
    let (text, dispatcher, is_wide) = (use_text(), use_dispatcher(), use_is_wide());
    // The link that opens a puzzle may be far down the same page, and is gone once it is followed.
    use_effect_with(model.practised(), |puzzle| {
        if puzzle.is_some() {
            screen::focus_main_board();
            scroll::to(0.0);
        }
    });
    let Some(review) = model.review() else { return nothing() };
    let on = |action: ReviewAction| dispatcher.on(Action::Review(action));
    let attempt = model.attempt();
    let outcome = attempt.as_ref().map(|attempt| match attempt {
        Attempt::Asked | Attempt::Unjudged(..) => "playing",
        Attempt::Right(..) => "cleared",
        Attempt::TooClose(_) | Attempt::Wrong { .. } => "over",
    });
    let (is_practising, is_answered) = (model.is_practising(), model.shows_answer());
    let (has_none, is_showing) = (!model.has_mistakes(), model.why().is_some());
    let is_asked = attempt == Some(Attempt::Asked);
    html! {
        <>
            <div class="steps review-buttons" data-outcome={outcome}>
                if !is_practising && !review.is_ready() {
                    <progress aria-label={text.reviewing()} max="100" value={review.progress().to_string()} />
                } else {
                    if !is_practising {
                        <Button
                            class="round"
                            label={text.previous_mistake()}
                            icon={Icon::Back}
                            is_idle={has_none}
                            on_press={on(ReviewAction::PreviousMistake)}
                        />
                    }
                    <ShowMeWhy model={model.clone()} />
                    if is_showing {
                        <GoOn model={model.clone()} />
                    } else if is_practising && is_answered {
                        <NextPuzzle model={model.clone()} />
                    } else {
                        <Button
                            class={classes!((!is_answered && !is_asked).then_some("primary"))}
                            label={text.try_it_again()}
                            is_idle={is_asked || (has_none && !is_practising)}
                            on_press={on(ReviewAction::TryAgain)}
                        />
                    }
                    if !is_practising {
                        <Button
                            class={classes!("round", (is_answered && !is_showing).then_some("primary"))}
                            label={text.next_mistake()}
                            icon={Icon::Forward}
                            is_idle={has_none}
                            on_press={on(ReviewAction::NextMistake)}
                        />
                    }
                }
            </div>
            if is_wide {
                <ReasonNotes model={model.clone()} />
            }
        </>
    }
}

/// Who was ahead at each move, what the mistakes came to, and how sure that is.
#[component]
pub fn ReviewCard(ReviewProps { model }: &ReviewProps) -> Html {
    let (text, dispatcher, is_wide) = (use_text(), use_dispatcher(), use_is_wide());
    let Some(review) = model.review() else { return nothing() };
    let status = review.status();
    // They come and go, and must not move the graph. A wide screen has them under the board.
    let notes = html! { if !is_wide { <ReasonNotes model={model.clone()} /> } };
    if model.is_practising() {
        return notes;
    }
    let hook = match status {
        _ if review.is_ready() => "done",
        Status::Running => "running",
        Status::Failed => "failed",
        Status::Finished | Status::AtLimit | Status::Stopped => "done",
    };
    let turning_point = review.turning_point().map(|index| (index + 1).to_string());
    let is_proved = review.found().is_some_and(|found| found.is_turning_point_proved());
    let take_offer = dispatcher.with(|()| {
        screen::focus_main_board();
        screen::bring_into_sight(screen::MAIN_BOARD);
        Action::Review(ReviewAction::TakeOffer)
    });
    html! {
        <>
            <section
                class="card review"
                aria-label={text.review()}
                data-review={hook}
                data-decided={turning_point.is_some().then(|| is_proved.to_string())}
                data-turning-point={(hook == "done").then(|| turning_point.unwrap_or_default())}
            >
                <Graph review={review.clone()} step={model.reviewed_move()} opponent={model.opponent()} />
                <div class="summary" aria-live="polite">
                    if let Some(offer) = review.offer() {
                        <p class="offered"><Phrased text={text.offer(offer)} /></p>
                        <Button label={text.take_offer()} on_press={take_offer} />
                    } else {
                        <p aria-live="off"><Phrased text={text.review_summary(review, model.opponent())} /></p>
                    }
                </div>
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
                <PractiseLink model={model.clone()} />
                if !model.marks().worths.is_empty() {
                    <p class="note"><Phrased text={text.worths_key(review.game().start().rules())} /></p>
                }
            </section>
            {notes}
        </>
    }
}
