//! The controls that only one kind of task has.

use tchoukaillon::Board;
use tchoukaillon_app::course::Topic;
use tchoukaillon_app::pages::learn::{Act, Arrange, ChooseBoard, ChooseRules, Slide, digits};
use tchoukaillon_kalah::{Goal, Position};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{Button, Icon, Phrased, SmallBoard, nothing};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{Pits, grouped};

#[derive(Properties, PartialEq)]
pub struct ChoicesProps {
    pub model: ChooseBoard,
}

#[component]
pub fn Choices(ChoicesProps { model }: &ChoicesProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let choice = |&stones: &u64| {
        let label = match model.quiz.topic {
            Topic::Digits { .. } => digits(Board::new(stones)),
            Topic::MostStones | Topic::Opening(_) => stones.to_string(),
        };
        let verdict = if stones == model.quiz.answer { "right" } else { "wrong" };
        let class = classes!(model.has_guessed(stones).then_some(verdict));
        let on_press = dispatcher.on(Act::Choose(stones));
        html! { <Button {class} {label} is_single=true {on_press} /> }
    };
    html! {
        <div class="steps answers" role="group" aria-label={text.choices()} translate="no">
            {for model.quiz.choices.iter().map(choice)}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PitSliderProps {
    pub model: Slide,
}

#[component]
pub fn PitSlider(PitSliderProps { model }: &PitSliderProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (notch, last) = (model.notch() as u64, model.last() as u64);
    let oninput = dispatcher.with(|event: InputEvent| {
        Act::Choose(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64)
    });
    let nudge = |label: String, icon: Icon, to: u64| {
        let on_press = dispatcher.on(Act::Choose(to));
        html! { <Button class="round" {label} {icon} is_idle={to == notch} {on_press} /> }
    };
    html! {
        <div class="pit-slider">
            {nudge(text.one_pit_fewer(), Icon::Minus, notch.saturating_sub(1))}
            <input
                type="range"
                min="0"
                max={last.to_string()}
                value={notch.to_string()}
                aria-label={text.pits()}
                aria-valuetext={text.say(Pits(model.here().pit.get()))}
                {oninput}
            />
            {nudge(text.one_pit_more(), Icon::Plus, last.min(notch + 1))}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TakersProps {
    pub model: Arrange,
}

/// Under each pit that can be changed, a button that takes a stone out.
#[component]
pub fn Takers(TakersProps { model }: &TakersProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let pits = model.plan().pits();
    html! {
        if pits.iter().any(|&pit| model.is_adjustable(pit)) {
            <div class="takers" ~style={format!("--columns:{}", model.plan().width())}>
                for pit in pits {
                    <span>
                        if model.is_adjustable(pit) {
                            <Button
                                class="round"
                                label={text.fewer_in(grouped(pit))}
                                icon={Icon::Minus}
                                is_idle={!model.can_take_from(pit)}
                                on_press={dispatcher.on(Act::TakeFrom(pit))}
                            />
                        }
                    </span>
                }
            </div>
        } else {
            {nothing()}
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct WaysToWinProps {
    pub model: ChooseRules,
}

/// Two games that have been won, each with what won it marked.
#[component]
pub fn WaysToWin(WaysToWinProps { model }: &WaysToWinProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let picture = |(choice, position): (u64, Position)| {
        let rules = position.rules();
        let is_chosen = model.branch().is_some_and(|branch| branch.rules == rules);
        let marked = match rules.goal() {
            Goal::EmptyRow => "marked-row",
            Goal::MostStones => "marked-store",
        };
        html! {
            <button
                type="button"
                aria-label={text.way_to_win(rules.goal())}
                aria-pressed={is_chosen.to_string()}
                onclick={dispatcher.with(move |_| Act::Choose(choice))}
            >
                <span class={marked}><SmallBoard {position} /></span>
                <Phrased text={text.way_to_win(rules.goal())} />
            </button>
        }
    };
    html! {
        <div class="ways-to-win" role="group" aria-label={text.choices()}>
            {for (0..).zip(ChooseRules::endings()).map(picture)}
        </div>
    }
}
