//! Getting the terms of a range, for the listing, the downloads and the plots.

use std::rc::Rc;

use tchoukaillon::{Sequence, Shape, Term};
use tchoukaillon_app::Action::LearnGaps;
use tchoukaillon_app::catalogue::Exhibit;
use tchoukaillon_app::pages::sequences::Action;
use tchoukaillon_app::route::SequencesRoute;
use tchoukaillon_jobs::TermsJob;
use tchoukaillon_jobs::range::{Range, Source};
use yew::prelude::*;

use super::growth::GrowthPlots;
use super::listing::Listing;
use crate::charts;
use crate::components::{Button, GapMeter, Phrased, Plot};
use crate::hooks::{use_dispatcher, use_job, use_shell, use_text};
use crate::i18n::grouped;

/// A range of up to about two seconds' work is plotted whole; a slower one, page by page.
const PLOTTED_STEPS: u64 = 300_000_000;

#[derive(Properties, PartialEq)]
pub struct ComputedTermsProps {
    pub route: SequencesRoute,
}

#[component]
pub fn ComputedTerms(ComputedTermsProps { route }: &ComputedTermsProps) -> Html {
    let text = use_text();
    let (&SequencesRoute { sequence, range, .. }, listed) = (route, route.listed());
    let is_whole = sequence.shape() == Shape::Numbers && sequence.steps(range) <= PLOTTED_STEPS;
    let fetched = if is_whole { range } else { listed };
    let job = TermsJob(sequence, fetched);
    let results = use_job(Some(job)).filter(|results| results.job == job);
    let percent = results.as_ref().map_or(0, |results| results.percent);
    let terms: Rc<Vec<Term>> = use_memo(results.clone(), |results| {
        results.iter().flat_map(|results| results.outputs().flatten()).copied().collect()
    });
    let chart = use_memo((results, job, text), |_| {
        let chart = match sequence.shape() {
            Shape::Numbers => charts::terms(text, sequence, fetched, &terms),
            _ => charts::heat_map(text, sequence, &terms),
        };
        chart.so_far(text, percent)
    });
    let page: Vec<Term> =
        terms.iter().filter(|term| listed.contains(term.index.0)).copied().collect();
    let note = (percent < 100).then(|| format!("{} {percent}%", text.working()));
    let plot = html! { <div class="card"><Plot {chart} is_busy={percent < 100} /></div> };
    html! {
        <>
            <Listing route={route.clone()} terms={page} is_busy={percent < 100} {note} />
            if route.exhibit() == Some(Exhibit::Growth) {
                <GrowthPlots board={route.board} {range} plot={route.error_plot}>
                    {plot}
                </GrowthPlots>
            } else {
                {plot}
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct FoundTermsProps {
    pub route: SequencesRoute,
    /// Whether the search that the range needs has been cancelled.
    pub is_paused: bool,
}

#[component]
pub fn FoundTerms(FoundTermsProps { route, is_paused }: &FoundTermsProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let known = shell.known_gaps();
    let (&SequencesRoute { sequence, range, .. }, listed) = (route, route.listed());
    let (count, needed) = (known.count(sequence), known.needs(sequence, range));
    let terms = use_memo((sequence, range, count), |_| known.terms(sequence, range));
    let chart = use_memo((Rc::clone(&terms), range, text), |_| {
        charts::terms(text, sequence, range.part(0, terms.len().max(1) as u64), &terms)
    });
    let page: Vec<Term> =
        terms.iter().filter(|term| listed.contains(term.index.0)).copied().collect();
    let note = text.listed_so_far(grouped(known.searched()), grouped(count));
    let is_busy = needed.is_some() && !is_paused;
    let pause = |is_paused| dispatcher.on(Action::PauseListing(is_paused));
    html! {
        <>
            <Listing route={route.clone()} terms={page} {is_busy} {note}>
                if let Some(left) = needed.filter(|_| is_busy) {
                    <GapMeter
                        key={left.to}
                        {left}
                        is_quiet={left.to <= Sequence::SEARCHED_TO}
                        on_found={dispatcher.with(LearnGaps)}
                        on_cancel={pause(true)}
                    />
                } else if let Some(Range { to, .. }) = needed {
                    <div class="row">
                        <p><Phrased text={text.terms_missing(grouped(to))} /></p>
                        <Button label={text.search_on()} on_press={pause(false)} />
                    </div>
                } else if count < range.to {
                    <p><Phrased text={text.terms_end_at(grouped(count), grouped(known.searched() + 1))} /></p>
                }
            </Listing>
            if !terms.is_empty() {
                <div class="card"><Plot {chart} {is_busy} /></div>
            }
        </>
    }
}
