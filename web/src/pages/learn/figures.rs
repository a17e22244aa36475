//! The pictures that the later lessons set beside the board.

use std::f64::consts::PI;

use itertools::Itertools;
use tchoukaillon::{Board, Growth, Order, Sequence};
use tchoukaillon_app::course::Topic;
use tchoukaillon_app::pages::learn::{
    Act, ChooseBoard, Playable, ReadPits, Slide, Standing, digits,
};
use yew::prelude::*;

use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{decimal, grouped};

#[derive(Properties, PartialEq)]
pub struct BoardListProps {
    pub model: ChooseBoard,
}

/// Boards as digits, in columns. The one that is asked for is a gap until it is found.
#[component]
pub fn BoardList(BoardListProps { model }: &BoardListProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (is_in_digits, marked) = match model.quiz.topic {
        Topic::Digits { repeating } => (true, repeating),
        Topic::MostStones | Topic::Opening(_) => (false, 0),
    };
    let line = |&stones: &u64| {
        let board = Board::new(stones);
        let is_gap = stones == model.quiz.answer && model.standing() != Standing::Won;
        let written = format!("{:0>marked$}", digits(board));
        let (far, near) = written.split_at(written.len() - marked);
        let look = dispatcher.with(move |_: MouseEvent| Act::Look(stones));
        html! {
            <li>
                if is_gap {
                    <span class="line gap">
                        <small>
                            {if is_in_digits { stones.to_string() } else { "?".into() }}
                        </small>
                        <span aria-hidden="true">{"?"}</span>
                        <span class="unseen">{text.not_known_yet()}</span>
                    </span>
                } else {
                    <button
                        type="button"
                        class="line"
                        aria-current={(board == model.board()).then_some("true")}
                        onclick={look}
                    >
                        <small>{stones}</small>
                        <span>{far}if marked > 0 { <mark>{near}</mark> }</span>
                    </button>
                }
            </li>
        }
    };
    html! {
        <div class="figure board-list" translate="no">
            for column in model.quiz.listed {
                <ol>{for column.iter().map(line)}</ol>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TermsProps {
    pub model: ReadPits,
}

/// The first boards as three sequences. Each digit flies to its place from the line above.
#[component]
pub fn Terms(TermsProps { model }: &TermsProps) -> Html {
    let line = |sequence: Sequence| {
        let spelled = model.digits(sequence);
        let spoken = spelled.iter().map(|digit| digit.words.as_str()).join("");
        html! {
            <div class={classes!((sequence == model.sequence()).then_some("forming"))}>
                <dt>{sequence.to_string()}</dt>
                <dd>
                    <span class="unseen">{spoken}</span>
                    for digit in spelled {
                        <span
                            key={digit.column}
                            class={classes!("digit", (digit.board == model.board).then_some("read"))}
                            aria-hidden="true"
                            ~style={format!("--column:{};--from:{}", digit.column, digit.from)}
                        >
                            {digit.words}
                        </span>
                    }
                </dd>
            </div>
        }
    };
    let last = (model.order == Order::StoreFirst).then_some(Sequence::A028933);
    html! {
        <dl class="figure spelled" translate="no">
            {for [Sequence::A028931, Sequence::A028932].into_iter().chain(last).map(line)}
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct RatioProps {
    pub model: Slide,
}

/// The sum for the board on show, and a dot for each notch that has been reached.
#[component]
pub fn Ratio(RatioProps { model }: &RatioProps) -> Html {
    let text = use_text();
    let Growth { pit, board, .. } = model.here();
    let (pits, stones, value) =
        (grouped(pit.get()), grouped(board.stones()), decimal(model.here().ratio(), 5));
    let is_told = model.standing() == Standing::Won;
    let pi = PI.to_string();
    let agreeing = value.chars().zip(pi.chars()).take_while(|(a, b)| is_told && a == b);
    let (right, rest) = value.split_at(agreeing.count());
    // The dots run from 1 at the bottom to 3.5 at the top.
    let height = |ratio: f64| format!("bottom:{:.1}%", (ratio - 1.0) * 40.0);
    let dot = |(index, &notch): (usize, &Growth)| {
        let style = format!("left:{}%;{}", 100 * index / model.last(), height(notch.ratio()));
        html! { <i class={classes!((index == model.notch()).then_some("now"))} ~style={style} /> }
    };
    html! {
        <div class="figure ratio">
            <p>
                <small>{text.ratio_key()}</small>
                <span translate="no">{format!("{pits} × {pits} ÷ {stones}")}</span>
                <b translate="no">{"≈ "}<mark>{right}</mark>{rest}</b>
            </p>
            <div class="dots" aria-hidden="true">
                if is_told {
                    <span ~style={height(PI)}>{"π"}</span>
                }
                {for model.notches.iter().enumerate().take(model.farthest() + 1).map(dot)}
            </div>
        </div>
    }
}
