//! Every lesson and puzzle, with what has been done.

use itertools::Itertools;
use strum::VariantArray;
use tchoukaillon::Board;
use tchoukaillon_app::Action;
use tchoukaillon_app::course::{Branch, Course, Exercise, PuzzleKind};
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_app::saved::Finish;
use yew::prelude::*;

use crate::components::{Button, Phrased, PracticeList, WithFurigana};
use crate::hooks::{use_dispatcher, use_link, use_shell, use_text};
use crate::i18n::grouped;

const ARTICLE: &str = "「超動くマンカラ(3)〜ひとりマンカラ・カラハの数列」";

#[derive(Properties, PartialEq)]
pub struct ContentsProps {
    pub exercise: Exercise,
    pub board: Board,
    /// The view's quiet controls.
    pub children: Html,
}

#[component]
pub fn Contents(ContentsProps { exercise: here, board, children }: &ContentsProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let entry = |(exercise, number): (Exercise, u64)| {
        html! { <ListedLink {exercise} {number} board={*board} is_current={exercise == *here} /> }
    };
    let progress = |exercises: &[Exercise]| {
        let progress = &shell.keeper.saved().progress;
        let done = exercises.iter().filter_map(|&exercise| progress.of(exercise)).count();
        text.done_of(grouped(done as u64), grouped(exercises.len() as u64))
    };
    let branch_title = |branch: &Branch| {
        text.branch_title(text.rules_title(branch.rules), text.way_to_win(branch.rules.goal()))
    };
    let course = |&course: &Course| {
        let exercises = course.lessons().into_iter().map(Exercise::Lesson).collect_vec();
        html! {
            <WithFurigana is_for_a_child={course == Course::Board}>
                <details data-course={<&str>::from(course)} open={here.course() == Some(course)}>
                    <summary>
                        <h2><Phrased text={course.title()(&text)} /></h2>
                        <span class="note">{progress(&exercises)}</span>
                    </summary>
                    for part in exercises.chunk_by(|a, b| a.branch() == b.branch()) {
                        if let Some(branch) = part[0].branch() {
                            <h3><Phrased text={branch_title(branch)} /></h3>
                        }
                        <ol>{for part.iter().copied().zip(1..).map(entry)}</ol>
                    }
                </details>
            </WithFurigana>
        }
    };
    let puzzles = Exercise::all().filter(|exercise| exercise.lesson().is_none()).collect_vec();
    html! {
        <div class="contents">
            <div class="lesson-list" tabindex="-1">
                {for Course::VARIANTS.iter().map(course)}
            </div>
            <details class="puzzle-list" tabindex="-1" open={here.lesson().is_none()}>
                <summary>
                    <h2>{text.puzzles()}</h2>
                    <span class="note">{progress(&puzzles)}</span>
                </summary>
                for &kind in PuzzleKind::VARIANTS {
                    <h3><Phrased text={text.kind_title(kind)} /></h3>
                    <ol>{for kind.puzzles().map(Exercise::Puzzle).zip(1..).map(entry)}</ol>
                }
                <p class="note key" aria-hidden="true">
                    <span class={token(Some(Finish::Unaided))} />{text.key_unaided()}
                    <span class={token(Some(Finish::Helped))} />{text.key_helped()}
                </p>
            </details>
            <PracticeList />
            <div class="small-print">
                {children.clone()}
                <StartAgain />
                <p class="note">
                    <Phrased text={text.path_credit() + &text.between_sentences()} />
                    <cite lang="ja" translate="no">{ARTICLE}</cite>
                </p>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ListedLinkProps {
    exercise: Exercise,
    number: u64,
    board: Board,
    is_current: bool,
}

#[component]
fn ListedLink(&ListedLinkProps { exercise, number, board, is_current }: &ListedLinkProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let (href, onclick) = use_link(&Route::Learn(LearnRoute::of(exercise, board)), None);
    let finish = shell.keeper.saved().progress.of(exercise);
    html! {
        <li>
            <a
                {href}
                aria-current={is_current.then_some("page")}
                data-lesson={exercise.lesson().map(|lesson| lesson.name)}
                data-puzzle={exercise.lesson().is_none().then(|| exercise.name())}
                data-done={finish.map(|_| "true")}
                {onclick}
            >
                if let Exercise::Puzzle(puzzle) = exercise {
                    <span class="unseen">{text.kind_title(puzzle.kind())}{" "}</span>
                }
                <span class={token(finish)}>{number}</span>
                if let Exercise::Lesson(lesson) = exercise {
                    {" "}<span><Phrased text={(lesson.title)(&text)} /></span>
                }
                <span class="unseen">{finish.map(|finish| text.finish(finish))}</span>
            </a>
        </li>
    }
}

fn token(finish: Option<Finish>) -> Classes {
    let state = finish.map(|finish| match finish {
        Finish::Unaided => "unaided",
        Finish::Helped => "helped",
    });
    classes!("token", state)
}

/// Nothing can bring forgotten progress back, so this asks first.
#[component]
fn StartAgain() -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let is_asking = use_state_eq(|| false);
    let ask = |is_on: bool| {
        let setter = is_asking.setter();
        Callback::from(move |()| setter.set(is_on))
    };
    let close = ask(false);
    let forget = dispatcher.with(move |()| {
        close.emit(());
        Action::StartAgain
    });
    html! {
        <>
            <div class="row">
                <Button
                    class="quiet"
                    label={text.start_again()}
                    is_expanded={*is_asking}
                    on_press={ask(!*is_asking)}
                />
                if shell.keeper.trouble().is_none() && !shell.settings.is_embedded() {
                    <p class="note"><Phrased text={text.kept_here()} /></p>
                }
            </div>
            if *is_asking {
                <div class="card row">
                    <p><Phrased text={text.really_start_again()} /></p>
                    <Button label={text.forget_progress()} on_press={forget} />
                    <Button class="quiet" label={text.keep_progress()} on_press={ask(false)} />
                </div>
            }
        </>
    }
}
