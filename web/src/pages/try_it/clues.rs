//! The winning boards that fit a partly hidden row, or why none does.

use itertools::Itertools;
use tchoukaillon::{Board, Clues, Contradiction, Pit};
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_stage::MOST_PITS;
use yew::prelude::*;

use crate::components::{Link, Phrased};
use crate::hooks::use_text;
use crate::i18n::{Text, grouped};
use crate::platform::screen;

const LISTED: usize = 5;

#[derive(Properties, PartialEq)]
pub struct CluesAnswerProps {
    pub clues: Clues,
}

#[component]
pub fn CluesAnswer(CluesAnswerProps { clues }: &CluesAnswerProps) -> Html {
    let text = use_text();
    let solved = use_memo(clues.clone(), |clues| clues.solve(LISTED));
    use_effect_with(clues.clone(), |_| screen::bring_into_sight("[data-solutions]"));
    let least = Result::as_ref(&solved).map_or(&[][..], |solutions| &solutions.least);
    let blamed = Result::as_ref(&solved).err().map(Contradiction::pits).unwrap_or_default();
    let only = least.iter().copied().exactly_one().ok();
    let sentence = text.clues_verdict(clues, &solved);
    html! {
        <section
            class="answer"
            aria-live="polite"
            aria-label={text.clues_answer()}
            data-solutions={least.iter().map(|board| board.stones()).join(",")}
        >
            <h2><Phrased text={sentence.lead} /></h2>
            if clues.counts().len() as u64 <= MOST_PITS {
                {row(text, clues, &blamed, only)}
            }
            <p><Phrased text={sentence.rest} /></p>
            if !least.is_empty() {
                <ul class="row">
                    for &board in least {
                        <li>
                            <Link class="button" to={Route::start(View::Watch, board)}>
                                {text.say(board)}
                            </Link>
                        </li>
                    }
                </ul>
            }
        </section>
    }
}

/// The clues as they were read, with those that contradict each other marked.
/// If only one board fits, it fills in the hidden pits.
fn row(text: Text, clues: &Clues, blamed: &[Pit], only: Option<Board>) -> Html {
    let entry = |(pit, count): (Pit, &Option<u64>)| {
        let class = classes!(
            count.is_none().then_some("hidden"),
            blamed.contains(&pit).then_some("blamed")
        );
        let count = count.or(only.map(|board| board.stones_in(pit)));
        html! {
            <li {class}>
                <b>{count.map_or("?".into(), grouped)}</b>
                <small>{text.pit_label(grouped(pit))}</small>
            </li>
        }
    };
    html! {
        <ol class="clues" aria-label={text.clues()} translate="no">
            if clues.goes_on() {
                <li class="more"><b>{"…"}</b></li>
            }
            {for Pit::all().zip(clues.counts()).map(entry).collect_vec().into_iter().rev()}
        </ol>
    }
}
