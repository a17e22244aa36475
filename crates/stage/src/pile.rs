//! How stones lie together in a hollow: each rolls to the lowest spot that is left.
//!
//! Lengths and heights here are in stones' diameters, from the middle of the hollow.

use crate::{Hollow, Place, Point};

/// From a hollow's brink to the centre of a stone that lies against its wall.
const WALL: f64 = 0.5;
/// The wall slopes, so a wide hollow has a floor smaller by this share of its width on each side.
const SLOPE: f64 = 0.045;

/// A stone that comes nearer than this to another lies on top of it.
const TOUCHING: f64 = 1.02;

/// A stone that covers another lies this much higher, and by this much more if it hides it.
const LAYER: f64 = 0.9;
const CROWN: f64 = 3.0;

/// How much the floor rises towards its ends. No stone in a pit covers another until the floor
/// is full, so they can be counted. A store is steeper, and heaps up in its middle.
const PIT_DEPTH: f64 = 0.7;
const STORE_DEPTH: f64 = 1.4;

/// The floor is lowest this far from its middle, so that a few stones gather round it.
const DIP: f64 = 0.3;

/// A hollow this many times as tall as it is wide fills from the bottom, like a bar.
const BAR_FROM: f64 = 3.5;

/// A pit whose floor reaches no farther than this to each side fills in pairs,
/// since a stone in the middle would take the room of two.
const NARROW: f64 = 1.3;

/// How many spots are tried for each square of floor.
const SPOTS: f64 = 44.0;

/// Strides that scatter points evenly over a square, from the plastic ratio.
const SCATTER: Point = Point { x: 0.754_877_666_246_693, y: 0.569_840_290_998_053 };

/// Where each stone comes to rest, in pixels, in the order in which they arrive.
pub(crate) fn pile(hollow: &Hollow, stone: f64) -> impl Iterator<Item = Point> {
    let Hollow { place, bowl, .. } = *hollow;
    let is_wide = bowl.width > bowl.height;
    let [across, along] = [bowl.width.min(bowl.height), bowl.width.max(bowl.height)];
    let half = |length: f64| ((length / 2.0 - SLOPE * across) / stone - WALL).max(0.01);
    let floor = Floor {
        half_width: half(across),
        half_length: half(along),
        shape: match place.pit() {
            Some(_) if bowl.height > BAR_FROM * bowl.width => Shape::Bar,
            Some(_) => Shape::Pit,
            None => Shape::Store,
        },
    };
    let mut spots: Vec<Spot> = floor.spots(seed(place)).collect();
    std::iter::from_fn(move || {
        let lowest = *spots.iter().min_by(|a, b| a.height().total_cmp(&b.height()))?;
        spots.iter_mut().for_each(|spot| spot.rest_on(lowest));
        let Point { x, y } = if is_wide { lowest.point.transposed() } else { lowest.point };
        Some(bowl.centre().moved(x * stone, y * stone))
    })
}

/// No two neighbours look alike.
fn seed(place: Place) -> u32 {
    2 * place.pit().map_or(0, |pit| (pit.get() % 50) as u32 + 1) + place.side() as u32
}

/// Somewhere that a stone could lie.
#[derive(Clone, Copy)]
struct Spot {
    point: Point,
    floor: f64,
    /// How high the stones there already lie.
    stones: f64,
}

impl Spot {
    fn height(&self) -> f64 {
        self.floor + self.stones
    }

    /// A stone has been put at `other`. One put here would lie higher, the more it covered that.
    fn rest_on(&mut self, other: Self) {
        let (x, y) = (self.point.x - other.point.x, self.point.y - other.point.y);
        let overlap = 1.0 - (x * x + y * y) / (TOUCHING * TOUCHING);
        if overlap > 0.0 {
            self.stones = self.stones.max(other.stones + LAYER + CROWN * overlap.powi(3));
        }
    }
}

/// Where the centre of a stone may be: a rectangle with round ends, whose length runs along `y`.
struct Floor {
    half_width: f64,
    half_length: f64,
    shape: Shape,
}

#[derive(PartialEq)]
enum Shape {
    Pit,
    Bar,
    Store,
}

impl Floor {
    /// They are scattered a little beyond the walls and pushed back, so that some lie against one.
    fn spots(&self, seed: u32) -> impl Iterator<Item = Spot> {
        let (across, along) = (self.half_width + 0.15, 1.06 * self.half_length);
        let count = (SPOTS * 4.0 * across * (self.half_length + 0.15)) as u32;
        (0..count).map(move |index| {
            let scattered =
                |stride: f64| 2.0 * (f64::from(index + 997 * seed) * stride).fract() - 1.0;
            self.spot(across * scattered(SCATTER.x), along * scattered(SCATTER.y))
        })
    }

    fn spot(&self, x: f64, y: f64) -> Spot {
        let Self { half_width, half_length, ref shape } = *self;
        let y = y.clamp(-half_length, half_length);
        let into_end = (y.abs() - half_length + half_width).max(0.0);
        let reach = (half_width.powi(2) - into_end.powi(2)).max(0.0).sqrt();
        let x = x.clamp(-reach, reach);

        let outwards = (((x * x + y * y).sqrt() - DIP).abs() / half_length.max(1.0)).min(1.0);
        let floor = match shape {
            Shape::Pit => PIT_DEPTH * outwards,
            Shape::Bar => PIT_DEPTH * (1.0 - y / half_length) / 2.0,
            Shape::Store => STORE_DEPTH * outwards * outwards,
        };
        let comes_last = *shape != Shape::Store && half_width < NARROW && x.abs() < reach.min(0.5);
        Spot { point: Point { x, y }, floor, stones: if comes_last { PIT_DEPTH } else { 0.0 } }
    }
}
