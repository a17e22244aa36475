//! Two rows as a line drawing. The page's own board measures itself, which a printout cannot.

use std::f64::consts::TAU;

use itertools::Itertools;
use tchoukaillon::Pit;
use tchoukaillon_kalah::{Hollow, Move, Position, Side, Step};
use tchoukaillon_stage::Point;
use yew::prelude::*;

use crate::hooks::use_text;

/// From one hollow to the next. The drawing's origin is the middle of the board.
const PITCH: f64 = 20.0;
/// How far from the middle line a row, its numbers and a move's arrow lie.
const ROW: f64 = 14.0;
const NUMBERS: f64 = 27.5;
const LANE: f64 = 2.8;

#[derive(Properties, PartialEq)]
pub struct SmallBoardProps {
    /// On six pits.
    pub position: Position,
    pub label: AttrValue,
    /// A move that is about to be made.
    #[prop_or_default]
    pub coming: Option<Move>,
    #[prop_or_default]
    pub ringed: Option<Hollow>,
}

#[component]
pub fn SmallBoard(
    &SmallBoardProps { position, ref label, coming, ringed }: &SmallBoardProps,
) -> Html {
    let text = use_text();
    let ringed = ringed.or(coming.map(|played| Hollow::Pit(played.side, played.pit)));
    let class = |hollow| classes!("bowl", (ringed == Some(hollow)).then_some("ringed"));
    let [near, far] = Side::ALL.map(|side| position.counts(side).iter().rev().join(", "));
    let label = format!("{label}. {}", text.rows_of(&near, &far));
    html! {
        <svg class="diagram" viewBox="-81 -32 162 64" role="img" aria-label={label}>
            for side in Side::ALL {
                <g transform={translation(spot(Hollow::Store(side), 0.0))}>
                    <rect
                        class={class(Hollow::Store(side))}
                        x="-9"
                        y="-23"
                        width="18"
                        height="46"
                        rx="9"
                    />
                    <text class="stored" y={(ROW * -sign(side)).to_string()}>
                        {position.store(side)}
                    </text>
                </g>
                for (pit, &stones) in Pit::all().zip(position.counts(side)) {
                    <g transform={translation(spot(Hollow::Pit(side, pit), ROW))}>
                        <circle class={class(Hollow::Pit(side, pit))} r="8.8" />
                        {for (0..stones).map(|stone| dot(stone, stones))}
                    </g>
                    <text transform={translation(spot(Hollow::Pit(side, pit), NUMBERS))}>
                        {pit.get()}
                    </text>
                }
            }
            if let Some(played) = coming {
                <polyline points={arrow(played)} />
            }
        </svg>
    }
}

/// The far side is the near one turned half round.
fn sign(side: Side) -> f64 {
    if side == Side::Near { 1.0 } else { -1.0 }
}

/// In a hollow's column, this far from the middle line towards its side.
fn spot(hollow: Hollow, out: f64) -> Point {
    let (side, distance) = match hollow {
        Hollow::Pit(side, pit) => (side, pit.get() as f64),
        Hollow::Store(side) => (side, 0.0),
    };
    Point { x: sign(side) * (3.5 - distance) * PITCH, y: sign(side) * out }
}

fn translation(Point { x, y }: Point) -> String {
    format!("translate({x} {y})")
}

fn dot(stone: u8, stones: u8) -> Html {
    let radius = if stones == 1 { 0.0 } else { 2.0 + 0.45 * f64::from(stones) };
    let (sine, cosine) = (TAU * (f64::from(stone) + 0.5) / f64::from(stones)).sin_cos();
    let [cx, cy] = [sine, cosine].map(|share| format!("{:.1}", radius * share));
    html! { <circle r="1.9" {cx} {cy} /> }
}

/// The way that a move's stones go, and a head at its end.
fn arrow(played: Move) -> String {
    let stops = played.steps().filter_map(|step| match step {
        Step::Lift { from: hollow, .. } | Step::Drop { into: hollow } => Some(hollow),
        Step::Capture { .. } | Step::Sweep { .. } => None,
    });
    let corners = |hollow| match hollow {
        Hollow::Store(_) if hollow != played.landing => {
            vec![spot(hollow, LANE), spot(hollow, -LANE)]
        }
        _ => vec![spot(hollow, LANE)],
    };
    let end = spot(played.landing, LANE);
    let back = -3.5 * end.y.signum();
    let head = [end.moved(back, -2.2), end, end.moved(back, 2.2)];
    stops.flat_map(corners).chain(head).map(|Point { x, y }| format!("{x},{y}")).join(" ")
}
