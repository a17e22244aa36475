//! The ways from a review to its mistakes as puzzles, and from one of those to the next.

use tchoukaillon_app::pages::kalah::Kalah;
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use crate::components::{Link, Phrased, PracticeLink, nothing};
use crate::hooks::{use_shell, use_text};
use crate::i18n::{grouped, plural};

#[derive(Properties, PartialEq)]
pub struct PracticeProps {
    pub model: Kalah,
}

/// Leads to the costliest of this game's mistakes that is not yet solved.
#[component]
pub fn PractiseLink(PracticeProps { model }: &PracticeProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let mut mistakes = model.mistakes_to_practise();
    mistakes.retain(|mistake| !shell.keeper.saved().mistakes.is_solved(mistake));
    let count = mistakes.len() as u64;
    html! {
        if let Some(mistake) = mistakes.pop() {
            <PracticeLink class="leads-on" {mistake}>
                <Phrased text={text.practise_mistakes(plural(count), grouped(count))} />
            </PracticeLink>
        } else {
            {nothing()}
        }
    }
}

/// After the last puzzle, it leads to a new game.
#[component]
pub fn NextPuzzle(PracticeProps { model }: &PracticeProps) -> Html {
    let (text, shell, here) = (use_text(), use_shell(), model.practised());
    let mut others = shell.keeper.saved().mistakes.unsolved();
    match others.find(|other| here.as_ref().is_none_or(|here| here.link() != other.link())) {
        Some(next) => html! {
            <PracticeLink class="button primary" mistake={next.clone()}>
                <Phrased text={text.next_puzzle()} />
            </PracticeLink>
        },
        None => html! {
            <Link class="button primary" to={Route::start(View::Kalah, model.route().board)}>
                <Phrased text={text.practice_done()} />
            </Link>
        },
    }
}
