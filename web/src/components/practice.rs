//! Your own mistakes, as puzzles.

use tchoukaillon_app::Action;
use tchoukaillon_app::route::Address;
use tchoukaillon_app::saved::SavedMistake;
use yew::prelude::*;

use super::prose::Phrased;
use super::small_board::SmallBoard;
use crate::hooks::{use_link, use_shell, use_text};
use crate::i18n::grouped;

/// The others move up as these are solved.
const LISTED: usize = 6;

#[component]
pub fn PracticeList() -> Html {
    let (text, shell) = (use_text(), use_shell());
    let unsolved = shell.keeper.saved().mistakes.unsolved();
    let (is_empty, more) = (unsolved.len() == 0, unsolved.len().saturating_sub(LISTED) as u64);
    let entry = |mistake: &SavedMistake| {
        let route = mistake.route()?;
        let (step, rules) = (route.step?, text.rules_title(route.game.start().rules()));
        Some(html! {
            <li key={mistake.link()}>
                <PracticeLink class="game-summary" mistake={mistake.clone()}>
                    <SmallBoard position={route.game.position_after(step as usize)} />
                    <strong><Phrased text={text.practice_move(grouped(step + 1))} /></strong>
                    {" "}<span><Phrased text={text.rules_and_opponent(rules, text.opponent_name(route.opponent))} /></span>
                    if mistake.was_missed() {
                        {" "}<span><Phrased text={text.missed_before()} /></span>
                    }
                </PracticeLink>
            </li>
        })
    };
    html! {
        <section class="card practice-list">
            <h2><Phrased text={text.your_mistakes()} /></h2>
            if is_empty {
                <p class="note"><Phrased text={text.no_mistakes_yet()} /></p>
            } else {
                <ol>{for unsolved.take(LISTED).filter_map(entry)}</ol>
                if more > 0 {
                    <p class="note"><Phrased text={text.more_to_practise(grouped(more))} /></p>
                }
                <p class="note"><Phrased text={text.how_practice_works()} /></p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct PracticeLinkProps {
    pub mistake: SavedMistake,
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn PracticeLink(PracticeLinkProps { mistake, class, children }: &PracticeLinkProps) -> Html {
    let route = Address::read(mistake.link()).0.route;
    let (href, onclick) = use_link(&route, Some(Action::Continue(route.clone())));
    html! {
        <a {href} class={class.clone()} data-practice={mistake.link().to_owned()} {onclick}>
            {children.clone()}
        </a>
    }
}
