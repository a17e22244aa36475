//! What Learn prints: whatever a button has asked for, or else what is on show.

use tchoukaillon_app::pages::learn::Learn;
use tchoukaillon_kalah::Rules;
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use super::essay::Essay;
use super::worksheet::Worksheet;
use crate::components::Card;
use crate::hooks::{use_printing, use_text};

#[derive(Clone, Copy, PartialEq)]
pub enum Paper {
    Card(Rules),
    Essay,
    Worksheet,
}

/// The paper to draw, if any, and a way to print another than the one on show.
#[hook]
pub fn use_paper(on_show: Paper) -> (Option<Paper>, Callback<Paper>) {
    let (printing, asked) = (use_printing(), use_state_eq(|| None));
    let setter = asked.setter();
    use_event_with_window("pointerdown", move |_: Event| setter.set(None));
    let setter = asked.setter();
    use_event_with_window("keydown", move |_: Event| setter.set(None));
    let paper = (printing.is_wanted || printing.is_on_paper).then(|| asked.unwrap_or(on_show));
    (paper, printing.on_print.reform(move |paper| asked.set(Some(paper))))
}

#[derive(Properties, PartialEq)]
pub struct PrintoutProps {
    pub paper: Paper,
    pub model: Learn,
}

#[component]
pub fn Printout(PrintoutProps { paper, model }: &PrintoutProps) -> Html {
    let text = use_text();
    match *paper {
        Paper::Card(rules) => html! { <div class="printout card-sheet"><Card {rules} /></div> },
        Paper::Essay => html! {
            <div class="printout lesson why">
                <h2>{text.exercise_title(model.exercise())}</h2>
                <Essay model={model.worked()} is_on_paper=true />
            </div>
        },
        Paper::Worksheet => html! { <Worksheet /> },
    }
}
