//! The drawings that bring in the store's end of a board, and lead from there to π.

use std::f64::consts::PI;

use tchoukaillon::Pit;
use tchoukaillon_app::why::Ramps;
use tchoukaillon_app::why::wallis::{self, Share};
use yew::prelude::*;

use super::formula::{self, ESTIMATE, formula};
use crate::i18n::{Moves, Text, decimal, grouped};

/// Until there is a guess, only the moves of pit 1 are told apart.
pub fn store_end(text: Text, ramps: &Ramps, moves: &[Pit], pit: Pit, guess: Option<Share>) -> Html {
    let stones = ramps.board.stones();
    let sum = |share: Share| {
        format!("{} × {share} ≈ {}", grouped(stones), grouped(share.taken_from(stones)))
    };
    let cell = |&sown: &Pit| {
        let is_shown = guess.is_some() || sown == Pit::FIRST;
        let is_asked = is_shown && sown == pit;
        html! {
            <li class={classes!(is_asked.then_some("now"), (sown < pit).then_some("nearer"))}>
                {if is_shown { grouped(sown) } else { "?".into() }}
            </li>
        }
    };
    html! {
        <figure class="drawing">
            <p class="note">{text.first_moves(text.say(ramps.board), text.say(Moves(moves.len() as u64)))}</p>
            <ol class="move-grid" translate="no">{for moves.iter().map(cell)}</ol>
            <figcaption>
                if let Some(share) = guess {
                    <p>{formula(sum(share))}</p>
                    <p>{text.really_sown(grouped(pit), grouped(ramps.plays(pit)))}</p>
                }
            </figcaption>
        </figure>
    }
}

pub fn running(text: Text, ramps: &Ramps, stops: &[u64], reached: u64) -> Html {
    let is_at_end = stops.last() == Some(&reached);
    // The dots run from 3 at the bottom to 4 at the top.
    let height = |value: f64| format!("bottom:{:.1}%", (value - 3.0) * 100.0);
    let dot = |(index, &stop): (usize, &u64)| {
        let (left, value) = (100 * index / (stops.len() - 1), wallis::estimate(stop));
        let style = format!("left:{left}%;{}", height(value));
        html! {
            <i class={classes!((stop == reached).then_some("now"))} ~style={style}>
                <small>{decimal(value, 2)}</small>
            </i>
        }
    };
    // Enough digits of P for a reader's calculator to get the same.
    let product = decimal(wallis::product(reached), if reached > 10 { 8 } else { 4 });
    let estimate = decimal(wallis::estimate(reached), 4);
    let real = format!(
        "{}² ÷ {} ≈ {}",
        grouped(ramps.pits()),
        grouped(ramps.board.stones()),
        decimal(ramps.ratio(), 3)
    );
    html! {
        <figure class="drawing running">
            <div class="dots" aria-hidden="true">
                if is_at_end {
                    <span ~style={height(PI)}>{"π"}</span>
                }
                {for stops.iter().enumerate().take_while(|&(_, &stop)| stop <= reached).map(dot)}
            </div>
            <figcaption>
                <p>{formula(format!("P = {} ≈ {product}", formula::product(reached)))}</p>
                <p>
                    {formula(format!("M = {}: ", grouped(reached)))}
                    <mark>{formula(format!("{ESTIMATE} ≈ {estimate}"))}</mark>
                </p>
                if is_at_end {
                    <p>{text.real_ratio()}{" "}{formula(real)}</p>
                }
            </figcaption>
        </figure>
    }
}
