//! What stands around a step: what its argument is worth, and the whole lesson in short.

use tchoukaillon_app::course::{Lesson, Rigour};
use yew::prelude::*;

use crate::components::Phrased;
use crate::hooks::use_text;
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct StepLabelProps {
    pub lesson: &'static Lesson,
    pub index: usize,
    pub rigour: Rigour,
}

#[component]
pub fn StepLabel(&StepLabelProps { lesson, index, rigour }: &StepLabelProps) -> Html {
    let text = use_text();
    let (step, steps) = (index as u64 + 1, lesson.questions.len() as u64);
    let [name, _] = text.rigour(rigour);
    html! {
        <p class="rigour">
            <b class={<&str>::from(rigour)}>{name}</b>
            {" "}
            {text.step_of(grouped(step), grouped(steps))}
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct NotesProps {
    pub lesson: &'static Lesson,
    pub rigour: Rigour,
    pub is_finished: bool,
}

#[component]
pub fn Notes(&NotesProps { lesson, rigour, is_finished }: &NotesProps) -> Html {
    let text = use_text();
    let Some(argument) = &lesson.argument else { return Html::default() };
    let [_, meaning] = text.rigour(rigour);
    html! {
        <>
            if let Some(letters) = argument.letters {
                <p class="note letters"><Phrased text={letters(&text)} /></p>
            }
            if is_finished {
                <section class="card recap">
                    <h3>{text.in_short()}</h3>
                    <p><Phrased text={(argument.recap)(&text)} /></p>
                    if let Some([heading, aside]) = argument.aside {
                        <h3>{heading(&text)}</h3>
                        <p><Phrased text={aside(&text)} /></p>
                    }
                </section>
            }
            <p class="note worth">
                if rigour == Rigour::Sketch {
                    <Phrased text={text.join([meaning, text.pi_credit()])} />
                } else {
                    <Phrased text={meaning} />
                }
            </p>
        </>
    }
}
