//! The soft shapes that the textures are made of.

/// 0 at `from` and before it, 1 at `to` and beyond, and a smooth slope between.
pub fn ramp(from: f64, to: f64, at: f64) -> f64 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Smooth hills between -1 and 1, about one apart. Each seed gives another landscape.
pub fn noise(seed: u64, x: f64, y: f64) -> f64 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (ramp(left, left + 1.0, x), ramp(top, top + 1.0, y));
    let line = |y: f64| mix(random(seed, left, y), random(seed, left + 1.0, y), across);
    mix(line(top), line(top + 1.0), down)
}

fn random(seed: u64, x: f64, y: f64) -> f64 {
    let stir = |state: u64, part: u64| {
        let product = (state ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 29)
    };
    let state = [seed, x as i64 as u64, y as i64 as u64, 0].into_iter().fold(1, stir);
    2.0 * state as f64 / u64::MAX as f64 - 1.0
}
