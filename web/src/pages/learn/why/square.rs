//! The square whose sides are cut in the ramps' lengths, and its quarter circle.

use itertools::Itertools;
use tchoukaillon_app::why::Ramps;
use tchoukaillon_app::why::wallis::{self, Quilt, Share, Tile};
use yew::prelude::*;

use super::chart::{Chart, cycled_tone, tone};
use super::formula::{ESTIMATE, formula};
use crate::i18n::{Text, decimal, grouped};

/// The length of the whole board. The drawing's origin is the square's bottom right corner.
const UNIT: f64 = 100.0;
/// Where the small board has its store.
const STORE: (f64, f64) = (-250.0, -125.0);
/// From one length to the next, under the board, and from a side of the square to its lengths.
const LINE: f64 = 30.0;
const MARGIN: f64 = 8.0;

/// A small board with its lengths under it, of which the first have moved to the square.
pub fn sides(text: Text, ramps: u64, moved: u64) -> Html {
    let (board, lengths) = (Ramps::million(), wallis::lengths(ramps));
    let start =
        |index: usize| lengths[..index].iter().map(|length| UNIT * length.value()).sum::<f64>();
    let (side, moved) = (start(lengths.len()), moved as usize);
    let band = |band: usize| (0..=band).map(move |column| (column, band - column));
    let area = |(column, row): (usize, usize)| lengths[column].times(lengths[row]);
    let tile = |(column, row): (usize, usize)| {
        let [width, height] = [column, row].map(|index| UNIT * lengths[index].value());
        let (x, y) = (-start(column + 1), -start(row + 1));
        html! {
            <>
                <path d={format!("M{x} {y}h{width}v{height}H{x}z")} />
                {label(x + width / 2.0, y + height / 2.0, area((column, row)))}
            </>
        }
    };
    let length = |(index, &share): (usize, &Share)| {
        let (long, along) = (UNIT * share.value(), -start(index));
        let home = (STORE.0, STORE.1 + LINE * (index as f64 + 0.5), 0);
        let places = match index < moved {
            true => [(along, MARGIN, 0), (MARGIN, along, 90)],
            false => [home; 2],
        };
        html! {
            <g class={tone(index as u64 + 1)}>
                {bar("left-behind", long, home)}
                {for places.map(|place| bar("length", long, place))}
                {label(home.0 - long / 2.0, home.1 + 13.0, share)}
                if index < moved {
                    {label(along - long / 2.0, MARGIN + 14.0, share)}
                    {label(MARGIN + 22.0, along - long / 2.0, share)}
                }
            </g>
        }
    };
    let shrunk =
        format!("translate({} {}) scale({})", STORE.0, STORE.1, UNIT / board.pits() as f64);
    let newest = moved.checked_sub(1).map(|newest| band(newest).map(area).join(" + "));
    html! {
        <figure class="drawing sides">
            <svg viewBox="-355 -230 405 262" role="img" aria-label={text.sides_summary(grouped(moved as u64))}>
                <g transform={shrunk}>
                    for &run in &board.runs {
                        <path class={tone(run.plays())} d={Chart::of(&board).outline(run)} />
                    }
                </g>
                <path class="cuts" d={format!("M0 0h-{side}v-{side}H0z")} />
                for index in 0..lengths.len() {
                    <g class={classes!(tone(index as u64 + 1), "band", (index < moved).then_some("laid"))}>
                        {for band(index).map(tile)}
                    </g>
                }
                {for lengths.iter().enumerate().map(length)}
            </svg>
            <figcaption>
                if let Some(sum) = newest {
                    <p>{text.newest_band()}{" "}{formula(sum)}</p>
                }
            </figcaption>
        </figure>
    }
}

/// It runs leftwards from a point, and is turned about it by some degrees.
fn bar(class: &'static str, length: f64, (x, y, turn): (f64, f64, u8)) -> Html {
    let style = format!("transform:translate({x}px,{y}px) rotate({turn}deg)");
    html! { <path {class} d={format!("M0 -3h-{length}v6H0z")} ~style={style} /> }
}

fn label(x: f64, y: f64, share: Share) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{share.to_string()}</text> }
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
