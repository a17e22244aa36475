//! The lesson player: a few words, the board, its sentence, and the controls of one task.

use tchoukaillon_app::Showing;
use tchoukaillon_app::course::{Exercise, SowGoal};
use tchoukaillon_app::pages::learn::{Act, Learn, Standing, State, Story};
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_stage::{Badge, Marks, Place};
use yew::prelude::*;

use super::buttons::{LessonButtons, PuzzleButtons};
use super::parts::Parts;
use super::tasks;
use super::why::{Notes, StepLabel};
use crate::board::BoardView;
use crate::components::{Button, Link, Narration, Phrased, WhyLink};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::screen;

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
    let outcome = match model.state() {
        State::Settled(Standing::Won) if model.is_last_task() => "cleared",
        State::Settled(Standing::Lost) => "over",
        State::Settled(_) | State::Moving(_) => "playing",
    };
    let Parts { hides_board, under_pits, figure, inputs } = tasks::parts(text, task);
    let class = classes!(
        "playfield",
        figure.is_some().then_some("with-figure"),
        matches!(exercise, Exercise::Puzzle(_)).then_some("puzzle"),
        showing.scene.plan.has_two_rows().then_some("on-two-rows"),
        task.is_rearranged().then_some("gliding"),
        (model.is_won() && matches!(story, Story::Told | Story::Ended(_))).then_some("told"),
    );
    let real_board = Route::Learn(LearnRoute::of(Exercise::REAL_BOARD, model.route().board));
    let is_quiet = task.is_moving();
    let on_tap = pickable.is_some().then(|| dispatcher.on_tap());
    let (lesson, index) = (exercise.lesson(), model.index());
    let step = lesson.zip(model.question().and_then(|question| question.rigour));
    let explanation = lesson.and_then(|lesson| lesson.explained_by);
    html! {
        <>
            <Trail {exercise} />
            <h2><Phrased text={text.exercise_title(exercise)} /></h2>
            if let Some((lesson, rigour)) = step {
                <StepLabel {lesson} {index} {rigour} />
            }
            // The later steps of an argument need the room.
            if step.is_none() || index == 0 {
                <p class="intro"><Phrased text={text.exercise_intro(exercise)} /></p>
            }
            <div {class} data-outcome={outcome}>
                <div class="shown">
                    if !hides_board {
                        <BoardView
                            {showing}
                            marks={Marks { badge, ..task.marks() }}
                            on_control={dispatcher.with(Act::Control)}
                            {on_tap}
                            {pickable}
                        />
                    }
                    {under_pits}
                    {figure}
                </div>
                <div class="asked">
                    <Narration sentence={text.learn_story(model, &story)} {is_quiet} />
                    {inputs}
                    if let Exercise::Puzzle(_) = exercise {
                        <PuzzleButtons model={model.clone()} />
                    } else {
                        <LessonButtons model={model.clone()} />
                    }
                </div>
            </div>
            if let Some((lesson, rigour)) = step {
                <Notes {lesson} {rigour} is_finished={outcome == "cleared"} />
            }
            if let Some(to) = model.onward() {
                <p class="onward">
                    if outcome == "cleared" {
                        <Link {to}><Phrased text={text.exercise_onward(exercise)} /></Link>
                    }
                </p>
            }
            if let Some(lesson) = explanation.filter(|_| outcome == "cleared") {
                <p class="explained"><WhyLink {lesson} board={model.route().board} /></p>
            }
            if exercise == Exercise::FIRST {
                <p class="onward"><Link to={real_board}>{text.play_on_a_board()}</Link></p>
            }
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

#[derive(Properties, PartialEq)]
struct TrailProps {
    exercise: Exercise,
}

/// How far the reader has come in a course, or among the puzzles of one kind.
#[component]
fn Trail(&TrailProps { exercise }: &TrailProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let siblings = exercise.siblings();
    let number = siblings.iter().take_while(|&&other| other != exercise).count() as u64 + 1;
    let place = text.place_in_list(grouped(number), grouped(siblings.len() as u64));
    let (label, list) = match exercise {
        Exercise::Lesson(_) => (text.all_lessons(), ".lesson-list"),
        Exercise::Puzzle(_) => (text.all_puzzles(), ".puzzle-list"),
    };
    let pip = |other: Exercise| {
        let is_done = shell.keeper.saved().progress.of(other).is_some();
        html! {
            <i class={classes!(is_done.then_some("done"), (other == exercise).then_some("now"))} />
        }
    };
    html! {
        <div class="trail">
            <span class="pips" role="img" aria-label={place}>
                {for siblings.into_iter().map(pip)}
            </span>
            <Button class="quiet" {label} on_press={move |()| screen::go_to(list)} />
        </div>
    }
}
