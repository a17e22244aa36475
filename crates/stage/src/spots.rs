//! How stones lie together in a hollow.

use std::iter;

use crate::geometry::alternate;
use crate::{Hollow, Point, Rect};

const GOLDEN_ANGLE: f64 = 2.399_963;

/// A hollow this many times as tall as it is wide fills from the bottom, like a bar.
const BAR_FROM: f64 = 3.5;

/// Packed stones that outgrow their hollow are drawn this much smaller, at most so many times.
const SHRINKING: f64 = 0.8;
const MOST_SHRINKINGS: usize = 6;

/// One way for stones to lie in a hollow.
#[derive(Debug, PartialEq)]
pub(crate) struct Spots {
    /// Their size, as a share of the usual one.
    pub scale: f64,
    /// In the order in which they are taken.
    pub points: Vec<Point>,
}

/// Stones of the usual size, up to the hollow's capacity. A full layer starts another on top.
pub(crate) fn heaped(hollow: &Hollow, stone: f64) -> Spots {
    let seed = hollow.place.pit().map_or(0.0, |pit| (pit.get() % 21) as f64);
    let layer = |layer: u32| {
        let inset = stone * (0.56 + 0.2 * f64::from(layer % 3));
        let room = Room::inside(hollow.bowl, inset);
        if hollow.bowl.width < 2.9 * stone {
            room.zigzag(stone, hollow.bowl.height > BAR_FROM * hollow.bowl.width)
        } else {
            room.sunflower(stone, seed + 4.0 * f64::from(layer))
        }
    };
    Spots { scale: 1.0, points: (0..).flat_map(layer).take(hollow.place.capacity()).collect() }
}

/// Single layers, in which every stone can be counted: each of smaller stones than the last.
pub(crate) fn packed(hollow: &Hollow, stone: f64) -> Vec<Spots> {
    let capacity = hollow.place.capacity();
    let layer = |scale: f64| {
        let mut points = Room::inside(hollow.bowl, 0.52 * scale * stone).honeycomb(scale * stone);
        points.truncate(capacity);
        Spots { scale, points }
    };
    let next = |last: &Spots| (last.points.len() < capacity).then(|| layer(last.scale * SHRINKING));
    iter::successors(Some(layer(1.0)), next).take(1 + MOST_SHRINKINGS).collect()
}

/// Where the centre of a stone may be: a rectangle with fully rounded ends.
struct Room {
    centre: Point,
    half_width: f64,
    half_height: f64,
}

impl Room {
    fn inside(bowl: Rect, inset: f64) -> Self {
        let half = |length: f64| (length / 2.0 - inset).max(0.0);
        Self { centre: bowl.centre(), half_width: half(bowl.width), half_height: half(bowl.height) }
    }

    /// How far from the middle a stone may lie, at a distance `y` above or below it.
    fn reach_at(&self, y: f64) -> f64 {
        let corner = self.half_width.min(self.half_height);
        let into_corner = (y.abs() - self.half_height + corner).max(0.0);
        self.half_width - corner + (corner.powi(2) - into_corner.powi(2)).max(0.0).sqrt()
    }

    fn holds(&self, Point { x, y }: Point) -> bool {
        y.abs() <= self.half_height && x.abs() <= self.reach_at(y)
    }

    /// Staggered lines along the room's length, filled from the middle. Never empty.
    fn honeycomb(&self, stone: f64) -> Vec<Point> {
        let (stride, gap) = (1.03 * stone, 0.9 * stone);
        let lines = (self.half_width.min(self.half_height) / gap) as i32 + 1;
        let reach = (self.half_width.max(self.half_height) / stride) as i32 + 1;
        let shifted = |(across, along): (f64, f64)| -> Vec<Point> {
            let spot = |line: i32, index: i32| {
                let stagger = 0.5 * f64::from(line.rem_euclid(2));
                let y = (f64::from(index) + along + stagger) * stride;
                let spot = Point { x: (f64::from(line) + across) * gap, y };
                if self.half_width > self.half_height { spot.transposed() } else { spot }
            };
            let line = |line| (-reach..=reach).map(move |index| spot(line, index));
            (-lines..=lines).flat_map(line).filter(|&spot| self.holds(spot)).collect()
        };
        // A stone in the very middle always fits, and wins a tie by coming last.
        let shifts = [(0.5, 0.25), (0.5, 0.0), (0.0, 0.5), (0.0, 0.0)];
        let mut spots = shifts.map(shifted).into_iter().max_by_key(Vec::len).unwrap_or_default();
        spots.sort_by(|a, b| a.x.hypot(a.y).total_cmp(&b.x.hypot(b.y)));
        spots.into_iter().map(|Point { x, y }| self.centre.moved(x, y)).collect()
    }

    /// Left and right by turns, for a bowl too narrow for anything else. Never empty.
    fn zigzag(&self, stone: f64, from_bottom: bool) -> Vec<Point> {
        let sway = self.half_width.min(0.5 * stone);
        let rise = (stone.powi(2) - (2.0 * sway).powi(2)).max(0.0).sqrt().max(0.56 * stone);
        let reach = (self.half_height / rise) as i32;
        let mut levels: Vec<i32> = (-reach..=reach).rev().collect();
        if !from_bottom {
            levels.sort_by_key(|level| level.abs());
        }
        let point = |level: i32| {
            let y = f64::from(level) * rise;
            let side = alternate(level.unsigned_abs() as usize);
            self.centre.moved(side * sway.min(self.reach_at(y)), y)
        };
        levels.into_iter().map(point).collect()
    }

    /// A sunflower's spiral, which looks scattered and fills evenly. Never empty.
    fn sunflower(&self, stone: f64, turns: f64) -> Vec<Point> {
        let polar = |index: u32| {
            let index = f64::from(index);
            (0.59 * stone * (index + 0.4).sqrt(), (index + turns) * GOLDEN_ANGLE)
        };
        let points: Vec<Point> = (0..)
            .map(polar)
            .take_while(|&(radius, _)| radius <= self.half_width.max(self.half_height))
            .map(|(radius, angle)| (radius * angle.cos(), radius * angle.sin()))
            .filter(|&(x, y)| self.holds(Point { x, y }))
            .map(|(x, y)| self.centre.moved(x, y))
            .collect();
        if points.is_empty() { vec![self.centre] } else { points }
    }
}
