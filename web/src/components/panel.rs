//! The five sequences that follow the board.

use itertools::Itertools;
use tchoukaillon::{Board, Index, Order, Pit, Shape};
use tchoukaillon_app::panel::{self, Cell, Excerpt, Group};
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use super::link::{Link, OeisLink};
use super::prose::{Digits, Phrased};
use crate::hooks::{use_measured, use_shell, use_survey, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::screen;

/// From here on an index is too long to stand beside its terms.
const FAR_STONES: u64 = 100_000;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    /// The view in which a neighbour opens.
    pub view: View,
    pub board: Board,
    pub pointed: Option<Pit>,
    pub on_point: Callback<Option<Pit>>,
}

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    // An empty line as wide as the terms, and as tall as ten of their digits are wide.
    let ruler = use_node_ref();
    let (width, ten_digits) = use_measured(&ruler);
    let chars = (width * 10).checked_div(ten_digits).unwrap_or(0) as usize;
    let survey = use_survey(props.board);
    let excerpts = use_memo((props.board, survey, chars), |(board, survey, chars)| {
        panel::excerpts(*board, survey.as_ref(), &shell.cache, *chars)
    });
    let explained = use_state(|| None);
    let label = |excerpt: &Excerpt| {
        let (sequence, explained) = (excerpt.sequence, explained.clone());
        let is_open = *explained == Some(sequence);
        let onclick = move |_| {
            explained.set((!is_open).then_some(sequence));
            screen::bring_into_sight(".excerpt:has(.how)");
        };
        html! {
            <button type="button" class="name" aria-expanded={is_open.to_string()} {onclick}>
                <span><Phrased text={text.excerpt_label(excerpt)} /></span>
                {" "}
                <small>{sequence.to_string()}</small>
            </button>
        }
    };
    let neighbour = |shape: Shape, group: &Group| {
        html! {
            <Link
                class="group"
                to={Route::start(props.view, group.board)}
                title={text.open_board(text.say(group.board))}
            >
                {terms(shape, group, None)}
            </Link>
        }
    };
    html! {
        <section
            class={classes!("panel", "card", (props.board.stones() >= FAR_STONES).then_some("far"))}
            aria-label={text.panel()}
        >
            <div class="ruler" ref={ruler} />
            for (excerpt, shape) in excerpts.iter().map(|excerpt| (excerpt, excerpt.sequence.shape())) {
                <div class="excerpt" data-sequence={excerpt.sequence.to_string()}>
                    {label(excerpt)}
                    <p class="source">
                        <OeisLink sequence={excerpt.sequence}>
                            {excerpt.sequence.to_string()}
                        </OeisLink>
                        {" "}
                        <span translate="no">
                            {excerpt.current.as_ref().map(|group| position(text, shape, group))}
                        </span>
                    </p>
                    <p class="terms" translate="no">
                        <span class="before">
                            {for excerpt.before.iter().map(|group| neighbour(shape, group))}
                        </span>
                        <span class="current">
                            if let Some(group) = &excerpt.current {
                                <span class="group">{terms(shape, group, Some(props))}</span>
                            }
                        </span>
                        <span class="after">
                            {for excerpt.after.iter().map(|group| neighbour(shape, group))}
                        </span>
                    </p>
                    if *explained == Some(excerpt.sequence) {
                        <p class="how"><Phrased text={text.how_to_read(props.board, excerpt)} /></p>
                    }
                </div>
            }
        </section>
    }
}

fn position(text: Text, shape: Shape, group: &Group) -> String {
    let farthest = group.cells.iter().filter_map(|cell| cell.pit()).max().map_or(0, Pit::get);
    match (shape, group.indices()) {
        (Shape::Joined, _) => format!("a({})", grouped(group.board.stones())),
        (_, Some((first, last))) if first == last => format!("a({})", grouped(first.0)),
        (_, Some((first, last))) => format!("a({}…{})", grouped(first.0), grouped(last.0)),
        _ if [group.cells.first(), group.cells.last()].contains(&Some(&Cell::Gap)) => {
            text.working()
        }
        (Shape::Flattened(Order::StoreFirst), None) => {
            text.row_and_pits(grouped(group.board.stones()), grouped(Pit::FIRST), grouped(farthest))
        }
        (_, None) => {
            text.row_and_pits(grouped(group.board.stones()), grouped(farthest), grouped(Pit::FIRST))
        }
    }
}

/// One board's terms. Those of the current board light their pits, and are lit by them.
fn terms(shape: Shape, group: &Group, current: Option<&PanelProps>) -> Html {
    let is_joined = shape == Shape::Joined;
    let aria_current = current.map(|_| "true");
    let cell = |cell: &Cell| {
        let &Cell::Number { value, index, pit } = cell else {
            return html! { <span>{"…"}</span> };
        };
        html! {
            <span
                class={current.and_then(|panel| (panel.pointed == Some(pit)).then_some("lit"))}
                data-index={index.filter(|_| !is_joined).as_ref().map(Index::to_string)}
                aria-current={aria_current.filter(|_| !is_joined)}
                onpointerover={current.map(|panel| panel.on_point.reform(move |_| Some(pit)))}
                onpointerout={current.map(|panel| panel.on_point.reform(|_| None))}
            >
                <Digits number={value} />
            </span>
        }
    };
    if !is_joined {
        return Itertools::intersperse(group.cells.iter().map(cell), html! { " " }).collect();
    }
    html! {
        <span
            class={classes!("joined", group.has_wide_counts().then_some("spaced"))}
            data-index={group.board.stones().to_string()}
            aria-current={aria_current}
        >
            {for group.cells.iter().map(cell)}
        </span>
    }
}
