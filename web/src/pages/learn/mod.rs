//! Learn: a lesson or a puzzle on the board, and under it the list of them all.

mod buttons;
mod card;
mod contents;
mod figures;
mod inputs;
mod lesson;
mod parts;
mod worksheet;

use card::PatternCard;
use contents::Contents;
use lesson::LessonView;
use tchoukaillon_app::course::{Unit, board};
use tchoukaillon_app::pages::learn::Learn;
use tchoukaillon_app::route::{LearnRoute, Route};
use worksheet::Worksheet;
use yew::prelude::*;

use crate::components::{Button, Link, PresentButton, SpeedAndSound};
use crate::hooks::{Printing, use_printing, use_shell, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub model: Learn,
}

#[component]
pub fn LearnPage(LearnProps { model }: &LearnProps) -> Html {
    let (text, Printing { is_wanted, is_on_paper, on_print }) = (use_text(), use_printing());
    let (unit, board) = (model.unit(), model.route().board);
    let lesson = use_node_ref();
    use_attention(&lesson, model);
    let has_card = unit == Unit::Lesson(board::Lesson::Basic.into());
    let prefers_card = use_state_eq(|| true);
    let print = |label: &'static str, is_card: bool| {
        let setter = prefers_card.setter();
        let on_press = on_print.reform(move |()| setter.set(is_card));
        html! { <Button class="quiet" {label} is_single=true {on_press} /> }
    };
    html! {
        <>
            <section ref={lesson} class="lesson" tabindex="-1" aria-label={text.unit_title(unit)}>
                <LessonView key={format!("{unit:?}{:?}", model.question())} model={model.clone()} />
            </section>
            <nav class="neighbours" aria-label={text.before_and_after()}>
                for (class, other) in [("earlier", unit.previous()), ("later", unit.next())] {
                    if let Some(other) = other {
                        <Link {class} to={Route::Learn(LearnRoute::of(other, board))}>
                            {text.neighbour_title(unit, other)}
                        </Link>
                    }
                }
            </nav>
            if has_card {
                <section class="card keepsake">
                    <PatternCard />
                    {print(text.print_card(), true)}
                </section>
            }
            <Contents {unit} {board}>
                <div class="row">
                    <SpeedAndSound />
                    <PresentButton />
                    {print(text.print_worksheet(), false)}
                </div>
            </Contents>
            if is_wanted || is_on_paper {
                if has_card && *prefers_card {
                    <div class="printout"><PatternCard /></div>
                } else {
                    <Worksheet />
                }
            }
        </>
    }
}

/// Each new task takes the focus, and one that was chosen from far below comes into sight.
#[hook]
fn use_attention(lesson: &NodeRef, model: &Learn) {
    let now = (use_shell().visit, model.unit(), model.question());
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
