//! The five sequences that follow the board.

use tchoukaillon::{Board, Index, Order, Pit, Shape};
use tchoukaillon_state::facts::Facts;
use tchoukaillon_state::link::View;
use tchoukaillon_state::panel::{self, Cell, Group, Line};
use yew::prelude::*;

use crate::hooks::use_size;
use crate::text::{Text, grouped};
use crate::ui::{Ui, list, oeis_link, tag, words};

/// From here on an index is too long to stand beside its terms.
const FAR_STONES: u64 = 100_000;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub ui: Ui,
    /// The view in which a neighbour opens.
    pub view: View,
    pub board: Board,
    pub facts: Facts,
    pub pointed: Option<Pit>,
    pub on_point: Callback<Option<Pit>>,
}

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    // An empty line as wide as the terms, and as tall as ten of their digits are wide.
    let ruler = use_node_ref();
    let (width, ten_digits) = use_size(&ruler);
    let chars = (width * 10).checked_div(ten_digits).unwrap_or(0) as usize;
    let lines = use_memo((props.board, props.facts.clone(), chars), |(board, facts, chars)| {
        panel::lines(*board, facts, *chars)
    });
    html! {
        <section class={classes!("panel", "card", (props.board.stones() >= FAR_STONES).then_some("far"))} aria-label={props.ui.text.panel()}>
            <div class="ruler" ref={ruler} />
            {list(lines.iter().map(|line| line_view(props, line)))}
        </section>
    }
}

fn line_view(props: &PanelProps, line: &Line) -> Html {
    let (text, sequence) = (props.ui.text, line.sequence);
    let side = |class, groups: &[Group], current| {
        tag(
            "span",
            class,
            groups.iter().map(|group| group_view(props, sequence.shape(), group, current)),
        )
    };
    html! {
        <div class="line" data-sequence={sequence.to_string()}>
            {tag("p", "name", [oeis_link(sequence, sequence.to_string()), " ".into(), text.sequence_name(sequence).into()])}
            {tag("p", "terms", [side("before", &line.before, false), side("current", line.current.as_slice(), true), side("after", &line.after, false)])}
            {words("p", "index", line.current.as_ref().map(|group| position(text, sequence.shape(), group)).unwrap_or_default())}
        </div>
    }
}

fn position(text: Text, shape: Shape, group: &Group) -> String {
    let farthest = group.cells.iter().filter_map(|cell| cell.pit()).max().map_or(0, Pit::get);
    match (shape, group.indices()) {
        (Shape::Joined, _) => format!("a({})", grouped(group.board.stones())),
        (_, Some((first, last))) if first == last => format!("a({})", grouped(first.0)),
        (_, Some((first, last))) => format!("a({}…{})", grouped(first.0), grouped(last.0)),
        _ if [group.cells.first(), group.cells.last()].contains(&Some(&Cell::Gap)) => {
            text.working().into()
        }
        (Shape::Flattened(Order::StoreFirst), None) => {
            text.row_and_pits(group.board.stones(), 1, farthest)
        }
        (_, None) => text.row_and_pits(group.board.stones(), farthest, 1),
    }
}

fn group_view(props: &PanelProps, shape: Shape, group: &Group, current: bool) -> Html {
    let is_joined = shape == Shape::Joined;
    let cell = |cell: &Cell| match *cell {
        Cell::Gap => words("span", "cut", "…"),
        Cell::Number { value, index, pit } => {
            let term = (!is_joined).then_some((index, current));
            let pointing = current.then_some((pit, &props.on_point));
            span(
                if current && props.pointed == Some(pit) { "lit" } else { "" },
                term,
                pointing,
                digit_groups(value),
            )
        }
    };
    let is_bare = !current && group.indices().is_none();
    let content = if is_bare {
        // A neighbour too far out to have indices needs no element for each pit.
        let count = |cell: &Cell| match cell {
            Cell::Number { value, .. } => value.to_string(),
            Cell::Gap => "…".to_owned(),
        };
        group.cells.iter().map(count).collect::<Vec<String>>().join(" ").into()
    } else if is_joined {
        let class = if group.has_wide_counts() { "joined-term spaced" } else { "joined-term" };
        span(
            class,
            Some((Some(Index(group.board.stones())), current)),
            None,
            list(group.cells.iter().map(cell)),
        )
    } else {
        list(group.cells.iter().flat_map(|each| [" ".into(), cell(each)]).skip(1))
    };
    let PanelProps { ui, view, .. } = props;
    if current {
        return tag("span", "group", [content]);
    }
    ui.anchor(ui.to(*view, group.board))
        .class("group")
        .title(ui.text.open_board(group.board))
        .around(content)
}

/// `term` holds a term's index and whether it is current; `pointing`, the pit that it lights.
fn span(
    class: &'static str,
    term: Option<(Option<Index>, bool)>,
    pointing: Option<(Pit, &Callback<Option<Pit>>)>,
    content: Html,
) -> Html {
    html! {
        <span
            {class}
            data-index={term.and_then(|(index, _)| Some(index?.to_string()))}
            aria-current={term.and_then(|(_, current)| current.then_some("true"))}
            onpointerover={pointing.map(|(pit, on_point)| on_point.reform(move |_| Some(pit)))}
            onpointerout={pointing.map(|(_, on_point)| on_point.reform(|_| None))}
        >
            {content}
        </span>
    }
}

/// A long number in threes that are set apart by style, so that it copies whole.
pub fn digit_groups(number: u64) -> Html {
    if number < 100_000 {
        return number.to_string().into();
    }
    list(grouped(number).split(',').map(|three| words("span", "three", three.to_owned())))
}
