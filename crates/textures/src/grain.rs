//! A plank, with its grain running from left to right.

use crate::shapes::{noise, ramp};

/// The tree's rings in one breadth of the plank.
const RINGS: f64 = 24.0;

/// A grey to overlay on the wood's colour, which one half leaves as it is.
pub fn at(x: f64, y: f64) -> f64 {
    let y = y + 0.03 * noise(1, 2.6 * x, 2.2 * y) + 0.006 * noise(2, 8.0 * x, 9.0 * y);
    // The saw passes the heart of the trunk at a slant, which cuts its rings into long arches.
    let radius = (y - 0.13 - 0.05 * x).hypot(0.10 + 0.24 * x + 0.02 * noise(3, 3.0 * x, 0.0));
    let fibres = noise(4, 9.0 * x, 230.0 * y);
    let years = RINGS * radius + 1.1 * noise(5, 11.0 * radius, 0.0) + 0.07 * fibres;
    // Each year's wood darkens slowly, and ends at once.
    let season = years.rem_euclid(1.0);
    let late_wood = ramp(0.25, 0.86, season).powi(2) * ramp(1.0, 0.86, season);
    let boldness = 0.7 + 0.4 * noise(6, 3.0 * x, years.floor());
    let pores = ramp(0.5, 0.95, noise(7, 64.0 * x, 270.0 * y)) * (0.35 + late_wood);
    let bands = noise(8, 1.5 * x, 7.0 * y) + 0.6 * noise(9, 3.0 * x, 42.0 * y);
    let sheen = 0.07 * (0.5 - y) - 0.16 * (x - 0.42).powi(2);
    0.55 + sheen + 0.04 * bands + 0.032 * fibres - 0.15 * boldness * late_wood - 0.09 * pores
}
