//! How stones lie together: a sunflower spiral, which looks scattered and fills evenly.

use std::iter;

use tchoukaillon::Pit;

use super::Column;

/// A stone's diameter.
pub const STONE_SIZE: f32 = 0.235;

/// The cosine and sine of the golden angle.
const GOLDEN_TURN: Point = Point { x: -0.737_368_9, y: 0.675_490_3 };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(super) fn plus(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// Points that keep about `spacing` apart, from the centre outwards.
fn spiral(spacing: f32, turns: u64) -> impl Iterator<Item = (f32, Point)> {
    let turn = |p: &Point| {
        let Point { x: cos, y: sin } = GOLDEN_TURN;
        Some(Point { x: p.x * cos - p.y * sin, y: p.x * sin + p.y * cos })
    };
    let directions = iter::successors(Some(GOLDEN_TURN), turn).skip((turns % 21) as usize);
    directions.zip(0_u16..).map(move |(direction, index)| {
        let radius = 0.56 * spacing * (f32::from(index) + 0.4).sqrt();
        (radius, Point::default().towards(direction, radius))
    })
}

/// Where the first `count` stones of a hollow lie. A full layer starts another on top.
pub(super) fn in_hollow(column: &Column, count: u64) -> Vec<Point> {
    let seed = column.place.pit().map_or(0, Pit::get);
    let layer = |layer: u64| {
        let inset = STONE_SIZE + 0.01 + 0.1 * layer.min(3) as f32;
        let (half_x, half_y) =
            ((column.hollow_width - inset) / 2.0, (column.hollow_height - inset) / 2.0);
        let corner = half_x.min(half_y);
        let is_inside = move |point: &Point| {
            let dx = (point.x.abs() - half_x + corner).max(0.0);
            let dy = (point.y.abs() - half_y + corner).max(0.0);
            dx * dx + dy * dy <= corner * corner
        };
        spiral(STONE_SIZE, seed + 4 * layer)
            .take_while(move |&(radius, _)| radius <= half_x.max(half_y))
            .map(|(_, point)| point)
            .filter(is_inside)
    };
    let centre = Point { x: column.x, y: 0.0 };
    (0..count).flat_map(layer).take(count as usize).map(|point| point.plus(centre)).collect()
}

/// Where stones lie in the hand, around its centre. A large handful is held tighter.
pub(super) fn in_hand(count: usize) -> impl Iterator<Item = Point> {
    let spacing = STONE_SIZE * (2.9 / (count as f32).sqrt()).min(0.9);
    spiral(spacing, 0).map(|(_, point)| point).take(count)
}
