//! The user's own search for small gaps, and its finds.

use tchoukaillon::{GapSearch, Sequence};
use tchoukaillon_app::pages::sequences::Action;
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_jobs::gaps::{Find, GapProgress};
use tchoukaillon_jobs::range::Range;
use yew::prelude::*;

use crate::components::{
    Button, Field, GapMeter, Link, Phrased, count_between, nothing, search_seconds,
};
use crate::hooks::{use_dispatcher, use_refusals, use_shell, use_text};
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct SearchCardProps {
    pub search: GapProgress,
    pub is_running: bool,
}

#[component]
pub fn SearchCard(&SearchCardProps { ref search, is_running }: &SearchCardProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let GapProgress { range: Range { from, to }, searched, ref finds } = *search;
    let (start, refusals) = (dispatcher.on(Action::StartSearch), use_refusals());
    let [on_from_refusal, on_to_refusal] = refusals.callbacks();
    let on_press = move |()| {
        if !refusals.any() {
            start.emit(());
        }
    };
    let found =
        || text.found_between(grouped(from), grouped(searched), grouped(finds.len() as u64));
    let shell = use_shell();
    let unknown = shell.known_gaps().advanced(search.clone()).left();
    let takes = || match unknown {
        Some(left) => text.search_takes(text.duration(search_seconds(left))),
        None => text.searched_before(),
    };
    let state = match search.left() {
        Some(_) if !search.has_begun() => takes(),
        Some(_) if !is_running => text.join([found(), text.search_goes_on(), takes()]),
        _ => found(),
    };
    // The listing searches the smallest k unasked.
    let is_users = |range: &Range| range.to > Sequence::SEARCHED_TO;
    let span = |Range { from, to }| text.searched_range(grouped(from), grouped(to));
    let ranges: Vec<String> = shell.known_gaps().ranges().filter(is_users).map(span).collect();
    html! {
        <section
            class="search card"
            data-searched={searched.to_string()}
            aria-busy={is_running.to_string()}
        >
            <h2>{text.search_title()}</h2>
            <p class="note"><Phrased text={text.search_lead()} /></p>
            <div class="row">
                <Field<u64>
                    label={text.search_from()}
                    value={grouped(from)}
                    read={count_between(text, 1, GapSearch::MAX)}
                    on_commit={dispatcher.with(Action::SetSearchFrom)}
                    on_refusal={on_from_refusal}
                />
                <Field<u64>
                    label={text.search_to()}
                    value={grouped(to)}
                    read={count_between(text, from, GapSearch::MAX)}
                    on_commit={dispatcher.with(Action::SetSearchTo)}
                    on_refusal={on_to_refusal}
                />
                <Button class="primary" label={text.search()} is_idle={is_running} {on_press} />
            </div>
            if let Some(left) = search.left().filter(|_| is_running) {
                <GapMeter
                    key={format!("{from}-{to}")}
                    {left}
                    on_found={dispatcher.with(Action::Found)}
                    on_cancel={dispatcher.on(Action::CancelSearch)}
                />
            }
            <p role="status" aria-live={if is_running { "off" } else { "polite" }}>
                <Phrased text={state} />
            </p>
            if !ranges.is_empty() {
                <p class="note"><Phrased text={text.searched_ranges(ranges.join(", "))} /></p>
            }
            <Finds finds={finds.clone()} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FindsProps {
    finds: Vec<Find>,
}

#[component]
fn Finds(FindsProps { finds }: &FindsProps) -> Html {
    let text = use_text();
    let item = |&find: &Find| {
        let (Find { gap, boards }, name) = (find, find.gap.sequence().to_string());
        let beyond = gap.sequence().reported_to().filter(|_| gap.is_beyond_report());
        let standing =
            beyond.map_or_else(|| text.listed_in(&name), |k| text.beyond_report(grouped(k), &name));
        let class = beyond.map(|_| "unreported");
        html! {
            <li {class} data-gap={gap.stones.to_string()} data-index={find.k().to_string()}>
                <strong>{text.gap_at(grouped(find.k()), grouped(gap.stones))}</strong>
                <span class="boards" translate="no">
                    for (position, board) in boards.into_iter().enumerate() {
                        if position > 0 {
                            {" → "}
                        }
                        <Link to={Route::start(View::Watch, board)} title={text.open_board(text.say(board))}>
                            {grouped(board.stones())}
                        </Link>
                    }
                </span>
                <small><Phrased text={standing} /></small>
            </li>
        }
    };
    html! {
        if !finds.is_empty() {
            <p class="note"><Phrased text={text.finds_lead()} /></p>
            <ol class="finds">{for finds.iter().rev().map(item)}</ol>
        } else {
            {nothing()}
        }
    }
}
