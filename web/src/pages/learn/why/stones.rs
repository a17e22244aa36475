//! The drawings that go with the wooden board: small rows, and stones in groups.

use itertools::Itertools;
use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_app::pages::learn::digits;
use tchoukaillon_app::why::{Census, Pile};
use yew::prelude::*;

use crate::i18n::{Pits, Stones, Text, grouped};

fn dots(stones: u64) -> Html {
    (0..stones).map(|_| html! { <i /> }).collect()
}

/// The remainder lies loose, after the groups.
fn groups(pile: Pile) -> Html {
    html! {
        <div class="pile" aria-hidden="true">
            for _ in 0..pile.groups() {
                <span>{dots(pile.size)}</span>
            }
            <span class="over">{dots(pile.remainder())}</span>
        </div>
    }
}

fn ungrouped(stones: u64) -> Html {
    html! { <div class="pile" aria-hidden="true">{dots(stones)}</div> }
}

fn captioned(class: &'static str, picture: Html, caption: String) -> Html {
    html! {
        <figure class={classes!("figure", "under-board", class)}>
            {picture}
            <figcaption>{caption}</figcaption>
        </figure>
    }
}

pub fn small_row(row: &Row) -> Html {
    html! {
        <span class="small-row">
            for &count in row.counts().iter().rev() {
                <span>{dots(count)}</span>
            }
        </span>
    }
}

pub fn row_to_undo(text: Text, board: Board) -> Html {
    let row = Row::try_from(board).unwrap_or_default();
    html! {
        <p class="figure to-undo">
            {text.row_to_undo()}
            <span role="img" aria-label={text.say(&row)}>{small_row(&row)}</span>
        </p>
    }
}

pub fn lineage(text: Text, last: Board, census: Census) -> Html {
    let chain = html! {
        <ol class="lineage" translate="no">
            for stones in 0..=last.stones() {
                <li key={stones}>{digits(Board::new(stones))}</li>
            }
        </ol>
    };
    let ways = text.ways_to_lie(
        text.say(Stones(census.stones)),
        text.say(Pits(census.pits)),
        grouped(census.ways()),
    );
    captioned("chained", chain, ways)
}

pub fn loose(text: Text, board: Board) -> Html {
    captioned(
        "heaped",
        ungrouped(board.stones()),
        text.left_to_lay(text.say(Stones(board.stones()))),
    )
}

pub fn to_divide(text: Text, pile: Pile) -> Html {
    captioned("heaped", groups(pile), text.left_to_lay(text.say(Stones(pile.stones))))
}

/// Each division that laid out a board.
pub fn divisions(board: Board) -> Html {
    html! {
        <ol class="figure under-board heaped divisions" translate="no">
            for (_, pile) in Pile::laying_out(board) {
                <li>
                    {format!("{} ÷ {} → ", pile.stones, pile.size)}
                    <mark>{pile.remainder()}</mark>
                </li>
            }
        </ol>
    }
}

pub fn crossed(text: Text, stones: u64) -> Html {
    let picture = if stones == 0 { ungrouped(0) } else { groups(Pile { stones, size: stones }) };
    captioned("fenced", picture, text.have_crossed(grouped(stones)))
}

pub fn behind(text: Text, pile: Option<Pile>) -> Html {
    let caption = pile.map(|pile| text.lie_behind(text.say(pile))).unwrap_or_default();
    captioned("fenced", pile.map(groups).unwrap_or_default(), caption)
}

pub fn split(text: Text, pit: Pit, pile: Pile) -> Html {
    captioned("fenced", groups(pile), text.lie_from(grouped(pit), text.say(pile)))
}

pub fn repeat(text: Text, boards: &[Board], pits: u64, added: &[Pile]) -> Html {
    let nearest = |board: Board| {
        let counts = Pit::all().take(pits as usize).map(|pit| board.stones_in(pit)).collect_vec();
        counts.iter().rev().join(" ")
    };
    html! {
        <div class="figure under-board repeat">
            <p>
                for &board in boards {
                    <span>{text.say(board)}{" "}<mark translate="no">{nearest(board)}</mark></span>
                }
            </p>
            <dl>
                for &pile in added {
                    <dt translate="no">{text.say(pile)}</dt>
                    <dd>{groups(pile)}</dd>
                }
            </dl>
        </div>
    }
}
