use crate::step::handfuls;
use crate::{Layout, Place, Point, Step};

/// The way that a handful goes, counted hop by hop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    /// Where it starts, then each place that it reaches, with the stones dropped by then.
    stops: Vec<(Place, u64)>,
    /// Whether it ends where the player would want it to.
    pub is_good: bool,
}

/// One hop of a [`Trail`], as a quadratic curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    pub from: Point,
    pub control: Point,
    pub to: Point,
    /// `None` into a gap, where nothing is counted.
    pub number: Option<u64>,
}

impl Trail {
    /// The first handful of a move. The later ones of a relay would bury its numbers.
    pub fn of(steps: &[Step], is_good: bool) -> Self {
        let mut stops: Vec<(Place, u64)> = Vec::new();
        let mut dropped = 0;
        for step in handfuls(steps).next().unwrap_or_default() {
            dropped += step.parts();
            let Some(place) = step.hand_over() else { continue };
            stops.pop_if(|(last, _)| *last == place);
            stops.push((place, dropped));
        }
        Self { stops, is_good }
    }

    pub fn hops(&self, layout: &Layout) -> Vec<Hop> {
        let hop = |pair: &[(Place, u64)]| {
            let (place, number) = pair[1];
            let from = layout.hollow_or_gap(pair[0].0)?;
            // What runs past the store leaves the board, even when no hollow is drawn for it.
            let edge = Point { x: layout.size.width - 0.3 * layout.pitch, ..from.gate };
            let to = layout.hollow_or_gap(place).map_or(edge, |hollow| hollow.gate);
            let middle = layout.flat(from.gate.towards(to, 0.5));
            let rise = 2.0 * (layout.flat(from.hand).y - middle.y);
            let tallest = 0.9 * from.gate.distance(to);
            let control = layout.flat(middle.moved(0.0, rise.clamp(-tallest, tallest)));
            Some(Hop {
                from: from.gate,
                control,
                to,
                number: (place != Place::Gap).then_some(number),
            })
        };
        self.stops.windows(2).filter_map(hop).collect()
    }
}

impl Hop {
    /// The radius of the disc that holds a hop's number.
    pub fn radius(layout: &Layout) -> f64 {
        let share = if layout.is_upright { 0.03 } else { 0.048 };
        (0.47 * layout.pitch).min(share * layout.size.height)
    }
}
