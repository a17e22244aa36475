//! The lesson player: a few words, the board, its sentence, and the controls of one task.

use tchoukaillon_app::Showing;
use tchoukaillon_app::course::{Goal, Lesson, Question, Unit};
use tchoukaillon_app::pages::learn::{Act, Learn, State, Story, Verdict};
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_stage::{Badge, Marks, Place};
use yew::prelude::*;

use super::buttons::{LessonButtons, PuzzleButtons};
use super::parts::Parts;
use super::why::{Notes, Progress};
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
    let (unit, activity) = (model.unit(), model.activity());
    let exercise = activity.exercise();
    let (showing, story, pickable) = (exercise.showing(), exercise.story(), exercise.pickable());
    let badge = match story {
        Story::Kalah(story) => text
            .kalah_badge(story)
            .filter(|_| showing.has_landed())
            .map(|badge| Badge { words: text.go_again_badge(), ..badge }),
        _ => beat(text, model, &story, &showing).map(|words| Badge { place: Place::STORE, words }),
    };
    let outcome = match model.state() {
        State::Settled(Verdict::Won) if model.is_last_task() => "cleared",
        State::Settled(Verdict::Lost) => "over",
        State::Settled(_) | State::Moving(_) => "playing",
    };
    let Parts { hides_board, under_pits, figure, inputs } = Parts::of(text, activity);
    let class = classes!(
        "playfield",
        figure.is_some().then_some("with-figure"),
        matches!(unit, Unit::Puzzle(_)).then_some("puzzle"),
        showing.scene.plan.has_two_rows().then_some("on-two-rows"),
        exercise.is_rearranged().then_some("gliding"),
        (model.is_won() && matches!(story, Story::Told | Story::Ended(_))).then_some("told"),
    );
    let real_board = Route::Learn(LearnRoute::of(Unit::REAL_BOARD, model.route().board));
    let is_quiet = exercise.is_moving();
    let on_tap = pickable.is_some().then(|| dispatcher.on_tap());
    let step = match (unit, model.question()) {
        (Unit::Lesson(Lesson::Why(lesson)), Some(Question::Why(asked))) => Some((lesson, asked)),
        _ => None,
    };
    html! {
        <>
            <Trail {unit} />
            <h2><Phrased text={text.unit_title(unit)} /></h2>
            if let Some((lesson, question)) = step {
                <Progress {lesson} {question} />
            }
            // The later steps of an argument need the room.
            if step.is_none_or(|(lesson, question)| lesson.questions()[0] == question) {
                <p class="intro"><Phrased text={text.unit_intro(unit)} /></p>
            }
            <div {class} data-outcome={outcome}>
                <div class="shown">
                    if !hides_board {
                        <BoardView
                            {showing}
                            marks={Marks { badge, ..exercise.marks() }}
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
                    if let Unit::Puzzle(_) = unit {
                        <PuzzleButtons model={model.clone()} />
                    } else {
                        <LessonButtons model={model.clone()} />
                    }
                </div>
            </div>
            if let Some((lesson, question)) = step {
                <Notes {lesson} {question} is_finished={outcome == "cleared"} />
            }
            if let Some(to) = model.onward() {
                <p class="onward">
                    if outcome == "cleared" {
                        <Link {to}><Phrased text={text.unit_onward(unit)} /></Link>
                    }
                </p>
            }
            if let Some(lesson) = unit.explained_by().filter(|_| outcome == "cleared") {
                <p class="explained"><WhyLink {lesson} board={model.route().board} /></p>
            }
            if unit == Unit::FIRST {
                <p class="onward"><Link to={real_board}>{text.play_on_a_board()}</Link></p>
            }
        </>
    }
}

/// The words that pop up by the store. The first lesson has not yet earned any.
fn beat(text: Text, model: &Learn, story: &Story, showing: &Showing) -> Option<String> {
    match *story {
        Story::Again { stored, .. } if showing.has_landed() => Some(text.beat(stored)),
        Story::Told if model.goal() == Some(Goal::Clear) => Some(text.cleared_badge()),
        Story::Told if model.goal() == Some(Goal::ExtraTurn) => Some(text.beat(1)),
        _ => None,
    }
}

#[derive(Properties, PartialEq)]
struct TrailProps {
    unit: Unit,
}

/// How far the reader has come in a course, or among the puzzles of one kind.
#[component]
fn Trail(&TrailProps { unit }: &TrailProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let siblings = unit.siblings();
    let number = siblings.iter().take_while(|&&other| other != unit).count() as u64 + 1;
    let place = text.place_in_list(grouped(number), grouped(siblings.len() as u64));
    let (label, list) = match unit {
        Unit::Lesson(_) => (text.all_lessons(), ".lesson-list"),
        Unit::Puzzle(_) => (text.all_puzzles(), ".puzzle-list"),
    };
    let pip = |other: Unit| {
        let is_done = shell.keeper.saved().progress.of(other).is_some();
        html! {
            <i class={classes!(is_done.then_some("done"), (other == unit).then_some("now"))} />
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
