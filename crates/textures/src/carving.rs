//! Light and shade on carved wood, lit from the top of the screen and a little from the left.
//!
//! Each texture is a circle. Its quarters become the corners of a shape, and the lines
//! between them are stretched into the sides.

use crate::shapes::{mix, ramp};

/// Where the flat of the board ends and a hollow begins, as a share of the radius.
const BRINK: f64 = 0.95;

pub fn hollow(x: f64, y: f64) -> f64 {
    let (x, y, radius, lit_side) = from_centre(x, y);
    let wall = (radius / BRINK).min(1.0).powi(3);
    // The wall on the side of the light faces away from it, and throws a shadow on the floor.
    let shadow = ramp(0.45, 1.2, (x - 0.11).hypot(y - 0.34));
    let inside = -0.4 - 0.2 * wall - 0.17 * wall * lit_side - 0.25 * shadow;
    let gleam = ramp(0.55, 0.84, radius) * ramp(0.96, 0.84, radius) * ramp(-0.3, -1.0, lit_side);
    let lip = (0.1 - 0.42 * lit_side) * ramp(1.0, BRINK + 0.015, radius);
    mix(inside + 0.13 * gleam, lip, ramp(BRINK - 0.02, BRINK + 0.015, radius))
}

/// The board's rounded edge, and the side of it that faces the player.
pub fn edge(x: f64, y: f64) -> f64 {
    let (x, y, radius, lit_side) = from_centre(x, y);
    let face = x.hypot(if y > 0.0 { y + 0.17 * ramp(0.0, 0.5, y) } else { y });
    let bevel = ramp(0.72, 0.98, face) * (0.05 + 0.3 * lit_side);
    let shine = 0.3 * ramp(0.8, 0.91, face) * ramp(0.99, 0.91, face);
    let side = -0.4 - 0.2 * ramp(0.85, 1.0, radius);
    mix(bevel + shine, side, ramp(0.955, 1.02, face)) * ramp(1.012, 0.992, radius)
}

/// A point from the centre, its distance, and from -1 to 1 how far it lies towards the light.
fn from_centre(x: f64, y: f64) -> (f64, f64, f64, f64) {
    let (x, y) = (2.0 * x - 1.0, 2.0 * y - 1.0);
    let radius = x.hypot(y);
    (x, y, radius, -(0.34 * x + 0.94 * y) / radius)
}
