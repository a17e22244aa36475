use itertools::Itertools;

use crate::step::handfuls;
use crate::{Hollow, Layout, Place, Point, Step};

/// How far into the lane an arrow runs, as a share of the way from a pit to the lane's middle.
const INTO_LANE: f64 = 0.62;

/// The way that a pit's stones go on two rows, as one line from that pit to where they end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    stops: Vec<Place>,
    /// Whether it is a mistake, or a threat.
    pub is_warning: bool,
}

/// An arrow on a layout.
#[derive(Clone, Debug, PartialEq)]
pub struct ArrowShape {
    /// The shaft and the head, as SVG path data to be stroked.
    pub path: String,
    pub width: f64,
}

impl Arrow {
    /// The first handful of a move. A lap ends just short of where it began.
    pub fn of(steps: &[Step], is_warning: bool) -> Self {
        let handful = handfuls(steps).next().unwrap_or_default();
        Self { stops: handful.iter().filter_map(Step::hand_over).unique().collect(), is_warning }
    }

    pub fn shape(&self, layout: &Layout) -> Option<ArrowShape> {
        let corners = self.corners(layout)?;
        let (&start, (&tip, &before)) = (corners.first()?, corners.iter().rev().next_tuple()?);
        let width = 1.3 * layout.ring_width();
        let at = |Point { x, y }: Point| format!("{x:.1} {y:.1}");
        let bend = |(from, corner, to): (Point, Point, Point)| {
            let near = |other: Point| {
                corner.towards(other, (2.0 * width / corner.distance(other)).min(0.4))
            };
            format!("L{}Q{} {}", at(near(from)), at(corner), at(near(to)))
        };
        let bends: String = corners.iter().copied().tuple_windows().map(bend).collect();
        let neck = tip.towards(before, 1.7 * width / tip.distance(before));
        let barb = |sign: f64| at(neck.moved(sign * (tip.y - neck.y), sign * (neck.x - tip.x)));
        let (start, tip) = (at(start), at(tip));
        let path = format!("M{start}{bends}L{tip}M{}L{tip}L{}", barb(1.0), barb(-1.0));
        Some(ArrowShape { path, width })
    }

    /// Out of the pit, along its side of the lane, round by any store, and into the last hollow.
    fn corners(&self, layout: &Layout) -> Option<Vec<Point>> {
        let hollows: Option<Vec<_>> = self.stops.iter().map(|&it| layout.hollow(it)).collect();
        let hollows = hollows?;
        let (first, last) = (hollows.first()?, hollows.last()?);
        let mut corners = vec![first.gate];
        let beside = |pit: &Hollow| pit.gate.towards(pit.hand, INTO_LANE);
        let across = |store: &Hollow, pit: &Hollow| {
            layout.flat(Point { x: layout.flat(store.gate).x, ..layout.flat(beside(pit)) })
        };
        corners.push(beside(first));
        for (from, to) in hollows.iter().tuple_windows() {
            match (from.place.pit(), to.place.pit()) {
                (Some(_), Some(_)) => corners.push(beside(to)),
                (Some(_), None) => corners.push(across(to, from)),
                (None, _) => corners.extend([across(from, to), beside(to)]),
            }
        }
        corners.extend(last.place.pit().map(|_| last.gate));
        Some(corners)
    }
}
