//! The controls that answer a step.

use tchoukaillon::Row;
use tchoukaillon_app::course::Answer;
use tchoukaillon_app::pages::learn::{Act, Divide, DivideStep, Guess, TryRows};
use tchoukaillon_app::player::Control;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::stones::small_row;
use crate::components::{Button, Field, count_between, nothing};
use crate::hooks::{use_refusals, use_text};
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct Props<Model: PartialEq> {
    pub model: Model,
    pub on_act: Callback<Act>,
}

fn verdict(is_right: Option<bool>) -> Option<&'static str> {
    is_right.map(|is_right| if is_right { "right" } else { "wrong" })
}

#[component]
pub fn RowPicker(Props { model, on_act }: &Props<TryRows>) -> Html {
    let text = use_text();
    let button = |(index, row): (usize, &Row)| {
        let judged = model.judged(index);
        let outcome =
            judged.map(|clears| if clears { text.row_clears() } else { text.row_sticks() });
        html! {
            <button
                type="button"
                class={classes!("button", verdict(judged))}
                aria-label={text.say(row) + &outcome.unwrap_or_default()}
                aria-current={(model.current() == Some(index)).then_some("true")}
                onclick={on_act.reform(move |_| Act::Choose(index as u64))}
            >
                {small_row(row)}
            </button>
        }
    };
    html! {
        <div class="row-picker" role="group" aria-label={text.choices()}>
            {for model.rows.iter().enumerate().map(button)}
        </div>
    }
}

#[component]
pub fn Division(Props { model, on_act }: &Props<Divide>) -> Html {
    let text = use_text();
    let button = |label: String, act: Act| {
        html! { <Button {label} is_single=true on_press={on_act.reform(move |()| act)} /> }
    };
    let controls = match model.step() {
        DivideStep::Choosing => html! { <OwnNumber model={model.clone()} {on_act} /> },
        DivideStep::Laying(_, pile) => html! {
            for choice in Divide::choices(pile) {
                <Button
                    key={choice}
                    class={classes!(model.has_missed(choice).then_some("wrong"))}
                    label={choice.to_string()}
                    is_single=true
                    on_press={on_act.reform(move |()| Act::Choose(choice))}
                />
            }
        },
        DivideStep::Laid => button(text.play_it(), Act::Check),
        DivideStep::Clearing => button(text.skip_to_end(), Act::Control(Control::Seek(u64::MAX))),
        DivideStep::Cleared => button(text.another_number(), Act::Undo),
    };
    html! { <div class="steps answers" role="group" aria-label={text.choices()}>{controls}</div> }
}

#[component]
fn OwnNumber(Props { model, on_act }: &Props<Divide>) -> Html {
    let (text, refusals) = (use_text(), use_refusals());
    let ([on_refusal, _], is_idle) = (refusals.callbacks(), refusals.any());
    let begin = on_act.reform(move |()| Act::Check);
    let on_press = move |()| {
        if !refusals.any() {
            begin.emit(());
        }
    };
    html! {
        <>
            <Field<u64>
                label={text.stones()}
                value={model.board.stones().to_string()}
                read={count_between(text, *Divide::STONES.start(), *Divide::STONES.end())}
                on_commit={on_act.reform(Act::Set)}
                {on_refusal}
            />
            <Button label={text.begin_dividing()} {is_idle} {on_press} />
        </>
    }
}

#[component]
pub fn Answers(Props { model, on_act }: &Props<Guess>) -> Html {
    let text = use_text();
    let button = |(index, &choice): (u64, &Answer)| {
        let predicted = (model.prediction() == Some(choice)).then_some("predicted");
        html! {
            <Button
                class={classes!(verdict(model.judged(choice)), predicted)}
                label={text.say(choice)}
                is_single=true
                on_press={on_act.reform(move |()| Act::Choose(index))}
            />
        }
    };
    html! {
        <div class="steps answers" role="group" aria-label={text.choices()}>
            {for (0..).zip(model.choices).map(button)}
        </div>
    }
}

#[component]
pub fn DiagramSlider(Props { model, on_act }: &Props<Guess>) -> Html {
    let text = use_text();
    let Some(slider) = &model.slider else { return nothing() };
    let (notches, notch, label) =
        (slider.notches.clone(), model.notch(), text.measure(slider.measure));
    let place = notches.iter().take_while(|&&other| other != notch).count();
    let oninput = on_act.reform(move |event: InputEvent| {
        let place = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
        Act::Set(notches.get(place).copied().unwrap_or(notch))
    });
    html! {
        <div class={classes!("pit-slider", "diagram-slider", (!model.can_slide()).then_some("waiting"))}>
            <span aria-hidden="true">
                <small>{&label}</small>
                <b translate="no">{grouped(notch)}</b>
            </span>
            <input
                type="range"
                min="0"
                max={(slider.notches.len() - 1).to_string()}
                value={place.to_string()}
                disabled={!model.can_slide()}
                aria-label={label}
                aria-valuetext={grouped(notch)}
                {oninput}
            />
        </div>
    }
}
