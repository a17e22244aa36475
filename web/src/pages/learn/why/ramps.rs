//! The drawings that count from the far end of a board.

use itertools::Itertools;
use tchoukaillon::Pit;
use tchoukaillon_app::why::Ramps;
use tchoukaillon_app::why::wallis::Share;
use yew::prelude::*;

use super::chart::{Chart, key, ruler};
use super::formula::{self, formula};
use crate::i18n::{Text, grouped};

/// How much of a ramp shows while its length is asked for.
const UNCOVERED: f64 = 0.4;

pub fn whole(text: Text, ramps: &Ramps) -> Html {
    let chart = Chart::of(ramps);
    html! {
        <figure class="drawing">
            {chart.draw(text, chart.summary(text), Html::default())}
            <figcaption>{key(text)}<p>{chart.caption(text)}</p></figcaption>
        </figure>
    }
}

/// The chart starts at the ramp's top, so that every ramp is asked about in the same picture.
pub fn share(text: Text, ramps: &Ramps, ramp: u64, guess: Option<Share>, is_covered: bool) -> Html {
    let (left, length) = (ramps.left_by(ramp - 1), ramps.length(ramp));
    let (chart, top) = (Chart::of(ramps).within(left), left as f64);
    let foot = guess.map(|share| (share, top * (1.0 - share.value())));
    let over = html! {
        <>
            if is_covered {
                {chart.cover(top - UNCOVERED * length as f64)}
            }
            {foot.map(|(_, foot)| chart.slope(foot))}
        </>
    };
    let span = foot.map(|(share, foot)| chart.span(top, foot, share.to_string()));
    let height = Pit::new(left).map_or(0, |pit| ramps.board.stones_in(pit));
    let summary = if is_covered { text.ramps_covered(grouped(ramp)) } else { chart.summary(text) };
    html! {
        <figure class="drawing">
            {chart.draw(text, summary, over)}
            {ruler(span.unwrap_or_default())}
            <figcaption>
                <p>{text.starts_with(grouped(height), grouped(left))}</p>
                if !is_covered {
                    <p><b>{text.ramp_takes(grouped(ramp), grouped(length), grouped(left))}</b></p>
                }
            </figcaption>
        </figure>
    }
}

pub fn fit(text: Text, ramps: &Ramps, factors: &[Share]) -> Html {
    let (chart, count) = (Chart::of(ramps), factors.len() as u64);
    let posts = factors.iter().enumerate().map(|(rank, factor)| {
        chart.post(ramps.foretold(&factors[..=rank]), rank, format!("× {factor}").into())
    });
    let (pits, left) = (grouped(ramps.pits()), formula::whole(ramps.foretold(factors)));
    html! {
        <figure class="drawing">
            {chart.draw(text, chart.summary(text), posts.collect())}
            <figcaption>
                <p>{formula(format!("{pits} × {} ≈ {left}", factors.iter().join(" × ")))}</p>
                <p>{text.really_ends(grouped(count), grouped(ramps.left_by(count)))}</p>
            </figcaption>
        </figure>
    }
}
