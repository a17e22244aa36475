//! The lesson player: a few words, the board, its sentence, and the controls of one task.

use tchoukaillon_app::Showing;
use tchoukaillon_app::course::{Exercise, SowGoal};
use tchoukaillon_app::pages::learn::{Act, ActiveTask, Learn, Story};
use tchoukaillon_app::route::KalahRoute;
use tchoukaillon_stage::{Badge, Marks, Place};
use yew::prelude::*;

use super::buttons::{GameButtons, LessonButtons, PuzzleButtons};
use super::onward::Onward;
use super::parts::{Parts, outcome};
use super::tasks;
use crate::board::BoardView;
use crate::components::{EndCard, Narration, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::Text;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub model: Learn,
}

#[component]
pub fn LessonView(LessonProps { model }: &LessonProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (exercise, task) = (model.exercise(), model.task());
    let (showing, story, pickable) = (task.showing(), task.story(), task.pickable());
    let badge = match story {
        Story::Kalah(story) => text
            .kalah_badge(story)
            .filter(|_| showing.has_landed())
            .map(|badge| Badge { words: text.go_again_badge(), ..badge }),
        _ => beat(text, model, &story, &showing).map(|words| Badge { place: Place::STORE, words }),
    };
    let Parts { hides_board, under_pits, figure, inputs, .. } =
        tasks::parts(text, task, &dispatcher.with(|act: Act| act));
    let class = classes!(
        "playfield",
        (model.index() > 0).then_some("later"),
        figure.is_some().then_some("with-figure"),
        matches!(exercise, Exercise::Puzzle(_)).then_some("puzzle"),
        showing.scene.plan.has_two_rows().then_some("on-two-rows"),
        task.is_rearranged().then_some("gliding"),
        (model.is_won() && matches!(story, Story::Told | Story::Ended(_))).then_some("told"),
    );
    // A game that is already over when it opens is not cheered aloud again.
    let was_played = use_mut_ref(|| false);
    *was_played.borrow_mut() |= task.is_moving();
    let is_quiet = task.is_moving();
    let on_tap = pickable.is_some().then(|| dispatcher.on_tap());
    html! {
        <>
            <div {class} data-outcome={outcome(model)}>
                <p class="intro"><Phrased text={text.exercise_intro(exercise)} /></p>
                <div class="shown">
                    if !hides_board {
                        <BoardView
                            {showing}
                            marks={Marks { badge, ..task.marks() }}
                            on_control={dispatcher.with(Act::Control)}
                            {on_tap}
                            {pickable}
                        >
                            if let Some(KalahRoute { game, opponent, .. }) = model.review() {
                                <EndCard position={game.position()} {opponent} is_live={*was_played.borrow()} />
                            }
                        </BoardView>
                    }
                    {under_pits}
                    {figure}
                </div>
                <div class="asked">
                    <Narration sentence={text.learn_story(model, &story)} {is_quiet} />
                    {inputs}
                    if let Exercise::Puzzle(_) = exercise {
                        <PuzzleButtons model={model.clone()} />
                    } else if let ActiveTask::PlayGame(_) = task {
                        <GameButtons model={model.clone()} />
                    } else {
                        <LessonButtons model={model.clone()} />
                    }
                </div>
            </div>
            <Onward model={model.clone()} />
        </>
    }
}

/// The words that pop up by the store. The first lesson has not yet earned any.
fn beat(text: Text, model: &Learn, story: &Story, showing: &Showing) -> Option<String> {
    match *story {
        Story::Again { stored, .. } if showing.has_landed() => Some(text.beat(stored)),
        Story::Told if model.goal() == Some(SowGoal::Clear) => Some(text.cleared_badge()),
        Story::Told if model.goal() == Some(SowGoal::ExtraTurn) => Some(text.beat(1)),
        _ => None,
    }
}
