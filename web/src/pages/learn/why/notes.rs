//! What stands around a step: what its argument is worth, and the whole lesson in short.

use tchoukaillon_app::course::why::{Lesson, Question, Rigour};
use yew::prelude::*;

use crate::components::Phrased;
use crate::hooks::use_text;
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub lesson: Lesson,
    pub question: Question,
}

#[component]
pub fn Progress(&ProgressProps { lesson, question }: &ProgressProps) -> Html {
    let text = use_text();
    let questions = lesson.questions();
    let step = questions.iter().take_while(|&&other| other != question).count() as u64 + 1;
    let [rigour, _] = text.rigour(question.rigour());
    html! {
        <p class="rigour">
            <b class={<&str>::from(question.rigour())}>{rigour}</b>
            {" "}
            {text.step_of(grouped(step), grouped(questions.len() as u64))}
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct NotesProps {
    pub lesson: Lesson,
    pub question: Question,
    pub is_finished: bool,
}

#[component]
pub fn Notes(&NotesProps { lesson, question, is_finished }: &NotesProps) -> Html {
    let text = use_text();
    let [_, meaning] = text.rigour(question.rigour());
    html! {
        <>
            if lesson == Lesson::Circle {
                <p class="note letters"><Phrased text={text.letters_key()} /></p>
            }
            if is_finished {
                <section class="card recap">
                    <h3>{text.in_short()}</h3>
                    <p><Phrased text={text.recap(lesson)} /></p>
                    if lesson == Lesson::Circle {
                        <h3>{text.why_round()}</h3>
                        <p><Phrased text={text.edge_is_round()} /></p>
                    }
                </section>
            }
            <p class="note worth">
                if question.rigour() == Rigour::Sketch {
                    <Phrased text={text.join([meaning, text.pi_credit()])} />
                } else {
                    <Phrased text={meaning} />
                }
            </p>
        </>
    }
}
