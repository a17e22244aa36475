//! A task's buttons. Each keeps its place, and the main one changes only its words.
//! Its meaning changes with each press, so a double click on it counts as one.

use tchoukaillon_app::Action::Follow;
use tchoukaillon_app::course::Unit;
use tchoukaillon_app::pages::learn::{Act, Action, Activity, Learn, State, Verdict};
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
    let review = model.review();
    let is_in_a_game = matches!(model.activity(), Activity::Coaching(_)) && !model.is_won();
    let (label, on_press) = match model.state() {
        State::Moving(Verdict::Lost) => (text.try_again(), dispatcher.on(Action::Continue)),
        State::Settled(Verdict::Lost) => (text.try_again(), dispatcher.on(Act::Undo)),
        _ if is_in_a_game => (text.take_back(), dispatcher.on(Act::Undo)),
        State::Moving(_) | State::Settled(_) => way_on(text, &dispatcher, model),
    };
    // It lights up once the stones have landed, so that it draws no eye away from them.
    let is_due = matches!(model.state(), State::Settled(Verdict::Won | Verdict::Lost));
    let is_idle = !(is_due || is_in_a_game && model.activity().exercise().can_undo());
    let class = classes!("main", (is_due && review.is_none()).then_some("primary"));
    let goes_to_first = model.is_finished() && model.unit().tasks().len() > 1;
    html! {
        <div class="steps">
            <Button
                class="quiet"
                label={if goes_to_first { text.restart_lesson() } else { text.restart_task() }}
                is_single=true
                on_press={dispatcher.on(Action::Restart)}
            />
            <Button
                class={classes!(review.is_some().then_some("primary"))}
                label={if review.is_some() { text.review_the_game() } else { text.show_me_how() }}
                is_idle={model.is_won() && review.is_none()}
                is_single=true
                on_press={dispatcher.on(review.map_or(Act::ShowMe.into(), Follow))}
            />
            <Button {class} {label} {is_idle} is_single=true {on_press} />
        </div>
    }
}

#[component]
pub fn PuzzleButtons(ButtonsProps { model }: &ButtonsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let exercise = model.activity().exercise();
    let (verdict, is_won) = (exercise.verdict(), model.is_won());
    let is_at_start = exercise.is_at_start();
    let (awaits_check, can_check) = match model.activity() {
        Activity::Arranging(arranging) => (arranging.awaits_check(), arranging.can_check()),
        _ => (false, false),
    };
    let (label, on_press) = match verdict {
        Verdict::Lost | Verdict::Won if exercise.is_moving() => {
            (text.skip_to_end(), dispatcher.on(Act::Control(Control::Seek(u64::MAX))))
        }
        // A turn is judged whole, so its mistake may be any of its moves.
        Verdict::Lost if matches!(model.activity(), Activity::Playing(_)) => {
            (text.try_again(), dispatcher.on(Action::Restart))
        }
        Verdict::Lost => (text.try_again(), dispatcher.on(Act::Undo)),
        Verdict::Open if awaits_check => (text.play_it(), dispatcher.on(Act::Check)),
        Verdict::Open | Verdict::Won => way_on(text, &dispatcher, model),
    };
    let is_idle = verdict == Verdict::Open && !can_check;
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
                {button(text.undo(), !exercise.can_undo(), dispatcher.on(Act::Undo))}
                {button(text.restart_task(), is_at_start, dispatcher.on(Action::Restart))}
                {button(text.hint(), is_won, dispatcher.on(Act::Hint))}
                {button(text.show_answer(), is_won, dispatcher.on(Act::ShowMe))}
            </div>
        </>
    }
}

/// On to the next task, the next unit, or at the very end the list. It waits for a right answer.
fn way_on(text: Text, dispatcher: &Dispatcher, model: &Learn) -> (String, Callback<()>) {
    let next = model.unit().next();
    let label = match (model.unit(), next) {
        _ if !model.is_last_task() => text.go_on(),
        (_, Some(Unit::Lesson(_))) => text.next_lesson(),
        (Unit::Lesson(_), Some(Unit::Puzzle(_))) => text.to_the_puzzles(),
        (Unit::Puzzle(_), Some(Unit::Puzzle(_))) => text.next_puzzle(),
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
