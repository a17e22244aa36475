//! Learn: a lesson or a puzzle on the board, and under it the list of them all.

mod buttons;
mod contents;
mod essay;
mod figures;
mod heading;
mod inputs;
mod keepsake;
mod lesson;
mod onward;
mod paper;
mod parts;
mod tasks;
mod why;
mod worksheet;

use contents::Contents;
use essay::Essay;
use heading::Heading;
use keepsake::Keepsake;
use lesson::LessonView;
use paper::{Paper, Printout, use_paper};
use tchoukaillon_app::pages::learn::Learn;
use yew::prelude::*;

use crate::components::Button;
use crate::hooks::{use_shell, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub model: Learn,
}

#[component]
pub fn LearnPage(LearnProps { model }: &LearnProps) -> Html {
    let text = use_text();
    let (exercise, board) = (model.exercise(), model.route().board);
    let lesson = use_node_ref();
    use_attention(&lesson, model);
    let is_for_a_child = exercise.is_for_a_child();

    let (chosen_rules, shows_card) = (use_state_eq(|| None), use_state_eq(|| false));
    let rules = chosen_rules.or(model.rules()).unwrap_or_default();
    let is_earned = model.is_ready_for_a_real_board();
    let is_shown = is_earned || *shows_card;
    let (paper, on_print) = use_paper(match () {
        _ if is_shown || is_for_a_child => Paper::Card(rules),
        _ if model.is_essay() => Paper::Essay,
        _ => Paper::Worksheet,
    });
    let keepsake = html! {
        <Keepsake
            {rules}
            {is_shown}
            on_choose={move |rules| chosen_rules.set(rules)}
            on_show={(!is_earned).then(|| Callback::from(move |is_shown| shows_card.set(is_shown)))}
            on_print={on_print.reform(move |()| Paper::Card(rules))}
        />
    };
    let print = |label: String, paper: Paper| {
        let on_press = on_print.reform(move |()| paper);
        html! { <Button class="quiet" {label} is_single=true {on_press} /> }
    };
    let class = classes!(
        "lesson",
        is_for_a_child.then_some("for-a-child"),
        model.is_essay().then_some("why")
    );
    html! {
        <>
            <section ref={lesson} {class} tabindex="-1" aria-label={text.exercise_title(exercise)}>
                <Heading {exercise} />
                if model.is_essay() {
                    <Essay key={exercise.name()} model={model.clone()} />
                } else {
                    <LessonView key={format!("{exercise:?}{}", model.index())} model={model.clone()} />
                }
            </section>
            if is_for_a_child {
                {keepsake.clone()}
            }
            <Contents {exercise} {board}>
                if !is_for_a_child {
                    {keepsake}
                }
                <div class="row">
                    if model.is_essay() {
                        {print(text.print_lesson(), Paper::Essay)}
                    }
                    {print(text.print_worksheet(), Paper::Worksheet)}
                </div>
            </Contents>
            if let Some(paper) = paper {
                <Printout {paper} model={model.clone()} />
            }
        </>
    }
}

/// Each new task takes the focus, and one that was chosen from far below comes into sight.
/// An essay sees to its own steps.
#[hook]
fn use_attention(lesson: &NodeRef, model: &Learn) {
    let question = (!model.is_essay()).then(|| model.index());
    let now = (use_shell().visit, model.exercise(), question);
    let (before, lesson) = (use_mut_ref(|| now), lesson.clone());
    let is_at_top = !model.is_essay() || model.index() == 0 || model.is_finished();
    use_effect_with(now, move |&now| {
        let before = before.replace(now);
        if now != before && is_at_top {
            screen::focus(&lesson);
        }
        if now.0 != before.0 && is_at_top {
            screen::bring_into_sight(".lesson-heading");
        }
    });
}
