//! The terms of a range, a page at a time, and the ways to take them away.

use tchoukaillon::{Shape, Term, Value};
use tchoukaillon_app::pages::sequences::Action;
use tchoukaillon_app::route::{Route, SequencesRoute, View};
use tchoukaillon_jobs::range::Source;
use tchoukaillon_jobs::{B_FILE_LINE, has_long_line};
use yew::prelude::*;

use crate::components::{Button, Checkbox, Digits, ExportForm, Exported, Link, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{Text, grouped};

/// A term longer than this wraps.
const WIDEST_COLUMN: usize = 120;

#[derive(Properties, PartialEq)]
pub struct ListingProps {
    pub route: SequencesRoute,
    /// As many of the page's terms as have arrived.
    pub terms: Vec<Term>,
    pub is_busy: bool,
    /// How far the work has come.
    pub note: Option<String>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Listing(props: &ListingProps) -> Html {
    let ListingProps { route, terms, is_busy, note, children } = props;
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (&SequencesRoute { sequence, range, page, .. }, listed) = (route, route.listed());
    let is_too_wide = *use_memo((sequence, range), |_| has_long_line(sequence, range));
    let longest_term = terms.iter().map(|term| term.value.to_string().len()).max().unwrap_or(0);
    let first = sequence.whole().from;
    let last = terms.last().filter(|_| !is_busy).map_or(listed.to, |term| term.index.0);
    let turn = |label: String, by: i64, is_idle: bool| {
        html! {
            <Button class="quiet" {label} {is_idle} on_press={dispatcher.on(Action::Turn(by))} />
        }
    };
    html! {
        <section
            class="listing card"
            data-sequence={sequence.to_string()}
            aria-busy={is_busy.to_string()}
        >
            <h2>{text.terms(grouped(listed.from), grouped(last))}</h2>
            <ExportForm
                exported={Exported::Terms(sequence)}
                {range}
                on_range={dispatcher.with(Action::SetRange)}
                {longest_term}
            />
            if range.from != first {
                <p class="note"><Phrased text={text.b_file_start(grouped(first))} /></p>
            }
            if is_too_wide {
                <p class="note"><Phrased text={text.b_file_width(grouped(B_FILE_LINE))} /></p>
            }
            <div class="row turning">
                <Checkbox
                    label={text.one_line()}
                    is_checked={route.is_one_line}
                    on_change={dispatcher.with(Action::SetOneLine)}
                />
                if route.pages() > 1 {
                    <div class="row">
                        {turn(text.previous_page(), -1, page == 1)}
                        {turn(text.next_page(), 1, page == route.pages())}
                    </div>
                }
            </div>
            {children.clone()}
            <p class="note"><Phrased text={note.clone().unwrap_or(text.terms_lead().into())} /></p>
            if route.is_one_line {
                {line(text, terms)}
            } else {
                {grid(text, terms, sequence.shape(), longest_term)}
            }
        </section>
    }
}

/// As the OEIS prints them.
fn line(text: Text, terms: &[Term]) -> Html {
    html! {
        <p class="term-line value" translate="no">
            for (position, term) in terms.iter().enumerate() {
                <key={term.index.0}>
                    if position > 0 {
                        {", "}
                    }
                    <Link
                        to={Route::start(View::Watch, term.board)}
                        title={text.open_board(text.say(term.board))}
                    >
                        <span data-index={term.index.to_string()}>{term.value.to_string()}</span>
                    </Link>
                </>
            }
        </p>
    }
}

fn grid(text: Text, terms: &[Term], shape: Shape, longest_term: usize) -> Html {
    let is_flattened = matches!(shape, Shape::Flattened(_) | Shape::Totals);
    let longest_index = terms.last().map_or(0, |term| grouped(term.index.0).len());
    let style = format!("--chars:{}", longest_term.max(longest_index).min(WIDEST_COLUMN));
    let entries = terms.chunk_by(|a, b| is_flattened && a.board == b.board);
    html! {
        <ol class={if is_flattened { "term-rows" } else { "term-grid" }} ~style={style}>
            {for entries.filter_map(|terms| entry(text, terms, is_flattened))}
        </ol>
    }
}

/// One term; or, of a flattened sequence, the terms of one board.
fn entry(text: Text, terms: &[Term], is_flattened: bool) -> Option<Html> {
    let (first, last) = terms.first().zip(terms.last())?;
    let indices = match first.index == last.index {
        true => grouped(first.index.0),
        false => format!("{}…{}", grouped(first.index.0), grouped(last.index.0)),
    };
    let board = if is_flattened { format!("{} · ", text.say(first.board)) } else { String::new() };
    Some(html! {
        <li key={first.index.0}>
            <Link to={Route::start(View::Watch, first.board)} title={text.open_board(text.say(first.board))}>
                <small translate="no">{format!("{board}a({indices}) ")}</small>
                <span class="value" translate="no">
                    for term in terms {
                        <span data-index={term.index.to_string()}>
                            if let Value::Number(number) = term.value {
                                <Digits {number} />
                            } else {
                                {term.value.to_string()}
                            }
                        </span>
                        {" "}
                    }
                </span>
            </Link>
        </li>
    })
}
