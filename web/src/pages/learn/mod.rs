//! Learn: a lesson or a puzzle on the board, and under it the list of them all.

mod buttons;
mod contents;
mod figures;
mod inputs;
mod keepsake;
mod lesson;
mod parts;
mod tasks;
mod why;
mod worksheet;

use contents::Contents;
use keepsake::Keepsake;
use lesson::LessonView;
use tchoukaillon_app::course::Course;
use tchoukaillon_app::pages::learn::Learn;
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_kalah::Rules;
use worksheet::Worksheet;
use yew::prelude::*;

use crate::components::{Button, Link, Phrased, WithFurigana};
use crate::hooks::{Printing, use_printing, use_shell, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub model: Learn,
}

#[component]
pub fn LearnPage(LearnProps { model }: &LearnProps) -> Html {
    let (text, Printing { is_wanted, is_on_paper, on_print }) = (use_text(), use_printing());
    let (exercise, board) = (model.exercise(), model.route().board);
    let lesson = use_node_ref();
    use_attention(&lesson, model);
    let is_for_a_child = exercise.course() == Some(Course::Board);
    let class = classes!(
        "lesson",
        is_for_a_child.then_some("with-furigana"),
        (exercise.course() == Some(Course::Why)).then_some("why")
    );
    let keepsake = html! { <Keepsake rules={model.rules().unwrap_or(Rules::Basic)} /> };
    html! {
        <>
            <WithFurigana is_on={is_for_a_child}>
                <section ref={lesson} {class} tabindex="-1" aria-label={text.exercise_title(exercise)}>
                    <LessonView
                        key={format!("{exercise:?}{}", model.index())}
                        model={model.clone()}
                    />
                </section>
                <nav class="neighbours" aria-label={text.before_and_after()}>
                    for (class, other) in [("earlier", exercise.previous()), ("later", exercise.next())] {
                        if let Some(other) = other {
                            <Link {class} to={Route::Learn(LearnRoute::of(other, board))}>
                                <Phrased text={text.neighbour_title(exercise, other)} />
                            </Link>
                        }
                    }
                </nav>
            </WithFurigana>
            if is_for_a_child {
                {keepsake.clone()}
            }
            <Contents {exercise} {board}>
                if !is_for_a_child {
                    {keepsake}
                }
                <div class="row">
                    <Button
                        class="quiet"
                        label={text.print_worksheet()}
                        is_single=true
                        on_press={on_print}
                    />
                </div>
            </Contents>
            if is_wanted || is_on_paper {
                <Worksheet />
            }
        </>
    }
}

/// Each new task takes the focus, and one that was chosen from far below comes into sight.
#[hook]
fn use_attention(lesson: &NodeRef, model: &Learn) {
    let now = (use_shell().visit, model.exercise(), model.index());
    let (before, lesson) = (use_mut_ref(|| now), lesson.clone());
    use_effect_with(now, move |&now| {
        let before = before.replace(now);
        if now != before {
            screen::focus(&lesson);
        }
        if now.0 != before.0 {
            screen::bring_into_sight(".trail");
        }
    });
}
