//! The drawings that bring in the store's end of a board, and lead from there to π.

use std::f64::consts::PI;

use itertools::Itertools;
use tchoukaillon::Pit;
use tchoukaillon_app::why::Ramps;
use tchoukaillon_app::why::wallis::{self, Quilt, Share, Tile};
use yew::prelude::*;

use super::chart::{Chart, cycled_tone, ruler};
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

pub fn meeting(text: Text, ramps: &Ramps, ramp: u64, guess: Option<u64>, is_met: bool) -> Html {
    let (chart, pits) = (Chart::of(ramps), ramps.pits() as f64);
    let foretold = pits * wallis::product(ramp);
    let (pits_word, stones_word) = (text.pits_word(), text.stones_word());
    let conclusion = format!("{pits_word}² ÷ {stones_word} ≈ {ESTIMATE}");
    let post = guess.map(|pit| chart.post(pit as f64, 1, format!("f = {}", grouped(pit))));
    let spans = guess.map(|pit| {
        html! {
            <>
                if is_met {
                    {chart.span(pits, foretold, "→".into())}
                }
                {chart.span(pit as f64, 0.0, "←".into())}
            </>
        }
    });
    let from_store = |pit: u64| match is_met {
        true => format!("M × f² ≈ {stones_word}, f ≈ {}", grouped(pit)),
        false => format!("{ramp} × {}² = {}", grouped(pit), grouped(ramp * pit * pit)),
    };
    html! {
        <figure class="drawing meeting">
            {chart.draw(text, chart.summary(text), post.unwrap_or_default())}
            {ruler(spans.unwrap_or_default())}
            <figcaption>
                if let Some(pit) = guess {
                    <p>{text.store_finds()}{" "}{formula(from_store(pit))}</p>
                } else {
                    <p>{chart.caption(text)}</p>
                }
                if is_met {
                    <p>
                        {text.far_end_finds()}{" "}
                        {formula(format!("f ≈ {pits_word} × P ≈ {}", formula::whole(foretold)))}
                    </p>
                    <p><mark>{formula(conclusion)}</mark></p>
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
    let [product, estimate] = [wallis::product, wallis::estimate].map(|of| decimal(of(reached), 4));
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
                <p><mark>{formula(format!("{ESTIMATE} ≈ {estimate}"))}</mark></p>
                if is_at_end {
                    <p>{text.real_ratio()}{" "}{formula(real)}</p>
                }
            </figcaption>
        </figure>
    }
}

pub fn circle(text: Text, ramps: u64, has_arc: bool) -> Html {
    let quilt = Quilt::of(ramps);
    // The colouring starts at the bottom right, where a board has its store.
    let tile = |Tile { x, y, width, height }: &Tile| {
        format!("M{:.4} {:.4}h-{width:.4}v-{height:.4}h{width:.4}z", 1.0 - x, 1.0 - y)
    };
    let cut = |at: &f64| format!("M{0:.4} 0v1M0 {0:.4}h1", 1.0 - at);
    let share = quilt.coloured_share();
    let (side, four_shares) = (decimal(quilt.side, 2), decimal(4.0 * share, 3));
    html! {
        <figure class="drawing quilted">
            <svg viewBox="0 0 1 1" role="img" aria-label={text.quilt_summary(grouped(ramps))}>
                for (index, band) in quilt.diagonals().into_iter().enumerate() {
                    <path class={cycled_tone(index)} d={band.iter().map(tile).join("")} />
                }
                <path class="cuts" d={quilt.cuts.iter().map(cut).join("")} />
                if has_arc {
                    <path class="arc" d="M0 1A1 1 0 0 1 1 0" />
                }
            </svg>
            <figcaption>
                <p>{text.coloured_area()}{" "}{formula(format!("M = {ramps}"))}</p>
                <p>{text.square_side()}{" "}{formula(format!("2 × M × P ≈ {side}"))}</p>
                <p>{text.coloured_share()}{" "}{formula(decimal(share, 3))}</p>
                <p>{text.times_four()}{" "}{formula(format!("{ESTIMATE} ≈ {four_shares}"))}</p>
            </figcaption>
        </figure>
    }
}
