//! The terms of a range, a page at a time, and their plot.

use tchoukaillon::{Board, Sequence, Shape};
use tchoukaillon_state::link::View;
use tchoukaillon_state::range::{Range, Source};
use tchoukaillon_state::work::{Job, Listed};
use yew::prelude::*;

use crate::hooks::{use_job, use_slot};
use crate::parts::{Plot, digit_groups};
use crate::picture::charts;
use crate::text::grouped;
use crate::ui::{Button, Ui, flag, list, tag, when, words};

const PAGE: u64 = 100;

/// A range of up to about two seconds' work is plotted whole; a slower one, page by page.
const PLOTTED_STEPS: u64 = 300_000_000;

#[derive(Properties, PartialEq)]
pub struct ListingProps {
    pub ui: Ui,
    pub sequence: Sequence,
    pub range: Range,
}

#[component]
pub fn Listing(&ListingProps { ref ui, sequence, range }: &ListingProps) -> Html {
    let text = ui.text;
    let turned = use_slot((sequence, range, 0));
    let (of_sequence, of_range, skip) = turned.get();
    let skip = if (of_sequence, of_range) == (sequence, range) { skip } else { 0 };
    let page = range.part(skip, PAGE);

    let is_whole =
        sequence.shape() == Shape::Numbers && Source::Terms(sequence).steps(range) <= PLOTTED_STEPS;
    let fetched = if is_whole { range } else { page };
    let job = Job::Terms(sequence, fetched);
    let output = use_job(Some(job)).filter(|output| output.job == job);
    let chart = use_memo((output.clone(), job, text), |(output, ..)| {
        let terms = output.as_ref().map_or(&[][..], |output| output.piece.terms());
        match sequence.shape() {
            Shape::Numbers => charts::terms(text, sequence, fetched, terms),
            _ => charts::heat_map(text, sequence, terms),
        }
    });

    let terms = output.as_ref().map_or(&[][..], |output| output.piece.terms());
    let terms = terms.get((page.from - fetched.from) as usize..).unwrap_or_default();
    let terms = &terms[..terms.len().min(PAGE as usize)];
    let percent = output.as_ref().map_or(0, |output| output.percent);
    let turn = |label, skip: Option<u64>| {
        let (turned, skip) = (turned.clone(), skip.filter(|&skip| skip < range.count()));
        Button::new(label, (move |_| turned.set((sequence, range, skip.unwrap_or(0)))).into())
            .enabled(skip.is_some())
            .html()
    };
    let pager = when(range.count() > PAGE, || {
        tag(
            "div",
            "row",
            [
                turn(text.previous_page(), skip.checked_sub(PAGE)),
                turn(text.next_page(), Some(skip + PAGE)),
            ],
        )
    });
    html! {
        <>
            <section class="listing card" data-sequence={sequence.to_string()} aria-busy={flag(percent < 100)}>
                {tag("div", "heading", [words("h2", "", text.terms(page.from, page.to)), pager])}
                {words("p", "note", if percent < 100 { format!("{} {percent}%", text.working()) } else { text.terms_lead().into() })}
                {term_list(ui, sequence.shape(), terms)}
            </section>
            {tag("div", "card", [html! { <Plot {text} {chart} /> }])}
        </>
    }
}

/// One entry for each term; for a flattened sequence, one for each board.
fn term_list(ui: &Ui, shape: Shape, terms: &[Listed]) -> Html {
    let is_flattened = matches!(shape, Shape::Flattened(_));
    let term = |term: &Listed| {
        let value = term.number.map_or_else(|| term.value().to_string().into(), digit_groups);
        html! { <><span data-index={term.index.to_string()}>{value}</span>{" "}</> }
    };
    let entry = |terms: &[Listed]| {
        let (first, last) = (terms[0], terms[terms.len() - 1]);
        let board = Board::new(first.stones);
        let index = if first == last {
            grouped(first.index)
        } else {
            format!("{}…{}", grouped(first.index), grouped(last.index))
        };
        let label = if is_flattened {
            format!("{} · a({index})", ui.text.say(board))
        } else {
            format!("a({index})")
        };
        let content = list([
            words("small", "", label),
            " ".into(),
            tag("span", "value", terms.iter().map(term)),
        ]);
        tag(
            "li",
            "",
            [ui.anchor(ui.to(View::Watch, board)).title(ui.text.open_board(board)).around(content)],
        )
    };
    let widest = terms
        .last()
        .map_or(0, |last| last.value().to_string().len().max(grouped(last.index).len()).min(120));
    html! {
        <ol class={if is_flattened { "term-rows" } else { "term-grid" }} style={format!("--chars:{widest}")}>
            {list(terms.chunk_by(|a, b| is_flattened && a.stones == b.stones).map(entry))}
        </ol>
    }
}
