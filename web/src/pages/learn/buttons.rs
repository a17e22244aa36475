//! A task's buttons. Each keeps its place, and the main one changes only its words.
//! Its meaning changes with each press, so a double click on it counts as one.

use tchoukaillon_app::Action::Follow;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::learn::{
    Act, Action, ActiveTask, ChooseRules, Learn, Standing, State,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{LearnRoute, Route};
use yew::prelude::*;

use crate::components::Button;
use crate::hooks::{Dispatcher, use_dispatcher, use_text};
use crate::i18n::Text;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct ButtonsProps {
    pub model: Learn,
}

#[component]
pub fn LessonButtons(ButtonsProps { model }: &ButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (label, on_press) = match model.state() {
        State::Moving(Standing::Lost) => (text.try_again(), dispatcher.on(Action::Continue)),
        State::Settled(Standing::Lost) => (text.try_again(), dispatcher.on(Act::Undo)),
        State::Moving(_) | State::Settled(_) => way_on(text, &dispatcher, model),
    };
    // It lights up once the stones have landed, so that it draws no eye away from them.
    let is_due = matches!(model.state(), State::Settled(Standing::Won | Standing::Lost));
    let class = classes!("main", is_due.then_some("primary"));
    let is_a_choice = matches!(model.task(), ActiveTask::ChooseRules(_));
    let (help, on_help) = match is_a_choice {
        true => (text.not_sure(), dispatcher.on(Act::Choose(ChooseRules::DEFAULT))),
        false => (text.show_me_how(), dispatcher.on(Act::ShowMe)),
    };
    let (other, action) = match (model.is_essay(), model.is_finished()) {
        (true, true) => (text.answer_afresh(), Action::Restart),
        (true, false) => (text.read_it_all(), Action::ReadAll),
        (false, true) if model.index() > 0 => (text.restart_lesson(), Action::Restart),
        (false, _) => (text.restart_task(), Action::Restart),
    };
    html! {
        <div class="steps">
            if !is_a_choice {
                <Button class="quiet" label={other} is_single=true on_press={dispatcher.on(action)} />
            }
            <Button label={help} is_idle={model.is_won()} is_single=true on_press={on_help} />
            <Button {class} {label} is_idle={!is_due} is_single=true {on_press} />
        </div>
    }
}

#[component]
pub fn GameButtons(ButtonsProps { model }: &ButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let button = |class: &'static str, label: String, on_press: Callback<()>| {
        html! { <Button {class} {label} is_single=true {on_press} /> }
    };
    let Some(review) = model.review() else {
        return html! {
            <div class="steps">
                {button("quiet", text.restart_task(), dispatcher.on(Action::Restart))}
                {button("", text.show_me_how(), dispatcher.on(Act::ShowMe))}
                <Button
                    label={text.take_back()}
                    is_idle={!model.task().can_undo()}
                    is_single=true
                    on_press={dispatcher.on(Act::Undo)}
                />
            </div>
        };
    };
    let rematch = dispatcher.on(Act::Rematch);
    let (label, on_press) = match model.is_won() {
        false => (text.rematch(), rematch.clone()),
        true if model.is_ready_for_a_real_board() => {
            (text.get_the_card(), Callback::from(|()| screen::go_to(".keepsake")))
        }
        true => way_on(text, &dispatcher, model),
    };
    html! {
        <div key="over" class="steps">
            if model.is_won() {
                {button("quiet", text.rematch(), rematch)}
            }
            {button("", text.review_the_game(), dispatcher.on(Follow(Route::Kalah(review))))}
            {button("main primary", label, on_press)}
        </div>
    }
}

#[component]
pub fn PuzzleButtons(ButtonsProps { model }: &ButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let task = model.task();
    let (standing, is_won) = (task.standing(), model.is_won());
    let is_at_start = task.is_at_start();
    let (awaits_check, can_check) = match model.task() {
        ActiveTask::Arrange(arrange) => (arrange.awaits_check(), arrange.can_check()),
        _ => (false, false),
    };
    let (label, on_press) = match standing {
        Standing::Lost | Standing::Won if task.is_moving() => {
            (text.skip_to_end(), dispatcher.on(Act::Control(Control::Seek(u64::MAX))))
        }
        // A turn is judged whole, so its mistake may be any of its moves.
        Standing::Lost if matches!(model.task(), ActiveTask::FindTurn(_)) => {
            (text.try_again(), dispatcher.on(Action::Restart))
        }
        Standing::Lost => (text.try_again(), dispatcher.on(Act::Undo)),
        Standing::Open if awaits_check => (text.play_it(), dispatcher.on(Act::Check)),
        Standing::Open | Standing::Won => way_on(text, &dispatcher, model),
    };
    let is_idle = standing == Standing::Open && !can_check;
    let class = classes!("main", (!is_idle).then_some("primary"));
    let button = |label: String, is_idle: bool, on_press: Callback<()>| {
        html! { <Button class="quiet" {label} {is_idle} {on_press} /> }
    };
    html! {
        <>
            <div class="steps">
                <Button {class} {label} {is_idle} is_single=true {on_press} />
            </div>
            <div class="steps">
                {button(text.undo(), !task.can_undo(), dispatcher.on(Act::Undo))}
                {button(text.restart_task(), is_at_start, dispatcher.on(Action::Restart))}
                {button(text.hint(), is_won, dispatcher.on(Act::Hint))}
                {button(text.show_answer(), is_won, dispatcher.on(Act::ShowMe))}
            </div>
        </>
    }
}

/// On to the next task, the next exercise, or at the very end the list. It waits for a right answer.
fn way_on(text: Text, dispatcher: &Dispatcher, model: &Learn) -> (String, Callback<()>) {
    let next = model.next();
    let label = match (model.exercise(), next) {
        _ if !model.is_last_task() => text.go_on(),
        (_, Some(Exercise::Lesson(_))) => text.next_lesson(),
        (Exercise::Lesson(_), Some(Exercise::Puzzle(_))) => text.to_the_puzzles(),
        (Exercise::Puzzle(_), Some(Exercise::Puzzle(_))) => text.next_puzzle(),
        (_, None) => text.all_puzzles(),
    };
    let on_press = match next {
        _ if !model.is_finished() || model.is_moving() => dispatcher.on(Action::Continue),
        Some(next) => {
            dispatcher.on(Follow(Route::Learn(LearnRoute::of(next, model.route().board))))
        }
        None => Callback::from(|()| screen::go_to(".puzzle-list")),
    };
    (label, on_press)
}
