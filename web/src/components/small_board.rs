//! A position of Kalah at the size of a stamp. A list may hold hundreds, so it is a few paths.

use itertools::Itertools;
use tchoukaillon_kalah::{Position, Side};
use tchoukaillon_stage::Point;
use yew::prelude::*;

/// From one hollow to the next. The drawing's origin is the middle of the board.
const PITCH: f64 = 20.0;
/// How far from the middle line a row lies.
const ROW: f64 = 10.5;
/// As many as fit a pit, and a store.
const MOST_IN_PIT: u8 = 12;
const MOST_IN_STORE: u8 = 36;
const TONES: usize = 4;
/// Stones that lie this far round from each other fill a disc evenly.
const GOLDEN_ANGLE: f64 = 2.4;

#[derive(Properties, PartialEq)]
pub struct SmallBoardProps {
    pub position: Position,
}

/// It is only a picture, so the text beside it must say what it is.
#[component]
pub fn SmallBoard(&SmallBoardProps { position }: &SmallBoardProps) -> Html {
    let store_x = PITCH * f64::from(position.pit_count() + 1) / 2.0;
    let (mut hollows, mut stones) = (String::new(), Vec::new());
    for (side, sign) in [(Side::Near, 1.0), (Side::Far, -1.0)] {
        let store = Point { x: sign * store_x, y: 0.0 };
        hollows += &format!("M{} -{ROW}V{ROW}", store.x);
        stones.extend(heap(store, position.store(side).min(MOST_IN_STORE), [0.95, 2.6]));
        for (&count, distance) in position.counts(side).iter().zip(1..) {
            let pit = Point { x: sign * (store_x - PITCH * f64::from(distance)), y: sign * ROW };
            hollows += &dot(pit);
            stones.extend(heap(pit, count.min(MOST_IN_PIT), [1.85, 1.85]));
        }
    }
    let half = store_x + 13.0;
    html! {
        <svg class="small-board" viewBox="-83 -24 166 48" aria-hidden="true">
            <rect x={(-half).to_string()} y="-24" width={(2.0 * half).to_string()} height="48" rx="14" />
            <path class="hollows" d={hollows} />
            for tone in 0..TONES {
                <path d={stones.iter().copied().skip(tone).step_by(TONES).map(dot).join("")} />
            }
        </svg>
    }
}

/// Stones in a spiral, which is stretched this much across and down.
fn heap(middle: Point, stones: u8, [across, down]: [f64; 2]) -> impl Iterator<Item = Point> {
    (0..stones).map(move |stone| {
        let out = if stones == 1 { 0.0 } else { (f64::from(stone) + 0.8).sqrt() };
        let (sine, cosine) = (GOLDEN_ANGLE * f64::from(stone)).sin_cos();
        middle.moved(across * out * cosine, down * out * sine)
    })
}

/// A line of no length, which its round ends make a disc.
fn dot(Point { x, y }: Point) -> String {
    format!("M{x:.1} {y:.1}h0")
}
