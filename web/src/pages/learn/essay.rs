//! A lesson that gives a reason, as an essay. Its finished steps stay on the page, to play with.

use gloo_timers::callback::Timeout;
use tchoukaillon_app::course::Lesson;
use tchoukaillon_app::pages::learn::{Act, Action, ActiveTask, Learn, Standing, State};
use tchoukaillon_app::player::Control;
use tchoukaillon_stage::Place;
use tchoukaillon_wording::Message;
use yew::prelude::*;
use yew_hooks::use_is_first_mount;

use super::buttons::LessonButtons;
use super::onward::Onward;
use super::parts::{Parts, outcome};
use super::tasks;
use crate::board::BoardView;
use crate::components::{Phrased, nothing};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct EssayProps {
    pub model: Learn,
    #[prop_or_default]
    pub is_on_paper: bool,
}

#[component]
pub fn Essay(&EssayProps { ref model, is_on_paper }: &EssayProps) -> Html {
    let text = use_text();
    let is_asking = !model.is_won();
    let is_just_opened = use_is_first_mount();
    use_effect_with(model.index(), move |&index| match index {
        _ if !is_asking => {}
        0 if is_just_opened => {}
        0 => screen::go_to(".lesson"),
        // A new page is first scrolled to its top.
        _ => drop(Timeout::new(0, || screen::go_to(".step.now")).forget()),
    });
    let Some(lesson @ Lesson { argument: Some(argument), .. }) = model.exercise().lesson() else {
        return nothing();
    };
    let paragraph = |message: Message| html! { <p><Phrased text={message(&text)} /></p> };
    let step = |(index, task): (usize, &ActiveTask)| {
        let is_current = index == model.index() && !is_on_paper;
        let is_answered = index < model.index() || model.state() == State::Settled(Standing::Won);
        let aside = argument.aside.as_ref();
        html! {
            <key={index}>
                <Step {lesson} {index} task={task.clone()} {is_current} {is_answered} />
                if is_answered && index + 1 == lesson.needed_questions() {
                    <section class="card recap">
                        <h3>{text.in_short()}</h3>
                        {paragraph(argument.recap)}
                    </section>
                    if let Some(aside) = aside {
                        <h3 class="aside"><Phrased text={(aside.title)(&text)} /></h3>
                    }
                }
                if let Some(aside) = aside.filter(|_| is_answered && index + 1 == lesson.questions.len()) {
                    <h3><Phrased text={aside.ending[0](&text)} /></h3>
                    {paragraph(aside.ending[1])}
                }
            </>
        }
    };
    html! {
        <div class="essay" data-outcome={(!is_on_paper).then(|| outcome(model))}>
            {paragraph(lesson.intro)}
            <>{for model.steps().enumerate().map(step)}</>
            if !is_on_paper {
                <LessonButtons model={model.clone()} />
                <Onward model={model.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    lesson: &'static Lesson,
    index: usize,
    task: ActiveTask,
    /// Only the current step has the page's main board and its status.
    is_current: bool,
    is_answered: bool,
}

#[component]
fn Step(&StepProps { lesson, index, ref task, is_current, is_answered }: &StepProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let question = &lesson.questions[index];
    let [ask, how] = question.asked.map(|message| message(&text));
    let on_act = dispatcher.with(move |act| Action::ActIn(index, act));
    let Parts { hides_board, under_pits, figure, slider, inputs } =
        tasks::parts(text, task, &on_act);
    let pickable = task.pickable();
    let on_tap = pickable.is_some().then(|| match is_current {
        true => dispatcher.on_tap(),
        false => on_act
            .reform(|place: Place| place.pit().map_or(Act::Control(Control::Hurry), Act::Pick)),
    });
    let reply = text.step_reply(question, &task.story());
    let result = question.told.filter(|_| is_answered);
    let glides = is_current && task.is_rearranged();
    let class = classes!("step", is_current.then_some("now"), glides.then_some("gliding"));
    html! {
        <section {class} tabindex="-1">
            <p><Phrased text={how} /></p>
            <div class="shown">
                if !hides_board {
                    <BoardView
                        key={is_current.to_string()}
                        showing={task.showing()}
                        marks={task.marks()}
                        illustrates={(!is_current).then(|| text.board_name())}
                        on_control={on_act.reform(Act::Control)}
                        {on_tap}
                        {pickable}
                    />
                }
                {under_pits}
                {figure.unwrap_or_default()}
            </div>
            <h3><Phrased text={ask} /></h3>
            {inputs}
            {slider}
            <div
                class="reply"
                role={is_current.then_some("status")}
                aria-live={if task.is_moving() { "off" } else { "polite" }}
            >
                if let Some(reply) = reply {
                    <p>
                        <strong><Phrased text={reply.lead} /></strong>
                        {text.between_sentences()}
                        <Phrased text={reply.rest} />
                    </p>
                }
                if let Some([answer, point]) = result {
                    <p class="result">
                        <strong><Phrased text={answer(&text)} /></strong>
                        {text.between_sentences()}
                        <Phrased text={point(&text)} />
                    </p>
                }
            </div>
        </section>
    }
}
