//! Sequences: one sequence's meaning, terms, plots and downloads, and how its numbers are made.

mod about;
mod array;
mod array_grid;
mod catalogue;
mod growth;
mod listing;
mod making;
mod rounding;
mod search;
mod sieve;
mod terms;

use about::About;
use array::ArrayCard;
use catalogue::Catalogue;
use itertools::Itertools;
use making::MakingCard;
use search::SearchCard;
use tchoukaillon::Sequence;
use tchoukaillon_app::catalogue::Exhibit;
use tchoukaillon_app::pages::sequences::Sequences;
use tchoukaillon_app::route::{MakingRoute, SequencesRoute};
use tchoukaillon_jobs::gaps::is_searched;
use terms::{ComputedTerms, FoundTerms};
use yew::prelude::*;

use crate::components::{OeisLink, Phrased};
use crate::hooks::use_text;

/// How many terms stand under the heading. Those that are searched for soon grow far apart.
const FIRST_TERMS: usize = 10;
const FIRST_FOUND_TERMS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct SequencesProps {
    pub model: Sequences,
}

#[component]
pub fn SequencesPage(SequencesProps { model }: &SequencesProps) -> Html {
    // Without the animation's step, so that the terms are not drawn again for it.
    let route = SequencesRoute { making: MakingRoute::default(), ..model.route() };
    let (sequence, exhibit) = (route.sequence, route.exhibit());
    let array = html! { <ArrayCard route={route.clone()} places_chosen={model.places_chosen()} /> };
    html! {
        <>
            <Catalogue route={route.clone()} />
            <div class="entry" key={sequence.to_string()}>
                <Heading {sequence} />
                if exhibit == Some(Exhibit::Growth) {
                    <MakingCard making={model.making()} />
                }
                if exhibit == Some(Exhibit::Array { is_whole: true }) {
                    {array.clone()}
                }
                if exhibit == Some(Exhibit::Gaps) {
                    <SearchCard search={route.search.clone()} is_running={model.is_searching()} />
                    <FoundTerms {route} is_paused={model.is_listing_paused()} />
                } else {
                    <ComputedTerms {route} />
                }
                if exhibit == Some(Exhibit::Array { is_whole: false }) {
                    {array}
                }
                <About {sequence} />
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct HeadingProps {
    sequence: Sequence,
}

#[component]
fn Heading(&HeadingProps { sequence }: &HeadingProps) -> Html {
    let text = use_text();
    let count = if is_searched(sequence) { FIRST_FOUND_TERMS } else { FIRST_TERMS };
    let first = sequence.terms(*sequence.indices().start()).take(count).map(|term| term.value);
    html! {
        <div class="entry-head">
            <h2><Phrased text={text.sequence_name(sequence)} /></h2>
            <OeisLink {sequence}>{text.in_the_oeis(sequence.to_string())}</OeisLink>
            <p class="first-terms" translate="no">{format!("{},\u{a0}…", first.format(", "))}</p>
            <p class="meaning"><Phrased text={text.sequence_meaning(sequence)} /></p>
        </div>
    }
}
