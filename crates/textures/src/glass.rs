//! A row of glass stones, one of each colour. Each fills its square, and is cut round when drawn.

use crate::shapes::{mix, noise, ramp};

/// How much red, green and blue comes out of a stone: ruby, sapphire, amber, jade, milk and amethyst.
pub const TONES: [[f64; 3]; 6] = [
    [0.93, 0.25, 0.22],
    [0.17, 0.56, 0.93],
    [0.99, 0.74, 0.15],
    [0.15, 0.72, 0.52],
    [1.03, 1.02, 0.99],
    [0.62, 0.42, 0.91],
];

/// What the underside mirrors.
const WOOD: [f64; 3] = [0.95, 0.76, 0.52];

pub fn at(x: f64, y: f64) -> [f64; 3] {
    let along = x * TONES.len() as f64;
    let (tone, x, y) = (along as usize, 2.0 * along.fract() - 1.0, 2.0 * y - 1.0);
    let outside = x.hypot(y).max(1.0);
    let (x, y) = (x / outside, y / outside);
    let radius = x.hypot(y);

    // A stone is a lens: it gathers the light on its far side, and leaves its rim dark.
    let glow = ramp(0.85, 0.0, (0.85 * (x - 0.2)).hypot(1.15 * (y - 0.48)));
    let rim = ramp(0.62, 1.02, radius);
    let seed = tone as u64;
    let swirl = noise(seed, 1.3 * x + 5.0, 2.6 * y + 1.6 * noise(seed + 9, 1.4 * x, 1.4 * y));
    let depth = 1.45 - 1.0 * glow + 0.7 * rim + 0.2 * swirl;
    let light = 0.82 + 0.3 * glow - 0.3 * rim + 0.06 * y;

    // Its surface mirrors a window, the sky around that, and the wood below.
    let (across, up) = (0.82 * x - 0.57 * y, -0.57 * x - 0.82 * y);
    let window = ramp(1.1, 0.7, (across / 0.3).hypot((up - 0.56 + 0.7 * across * across) / 0.16));
    let sky = ramp(1.0, 0.88, (across / 0.74).hypot((up - 0.4) / 0.52)) * ramp(-0.15, 0.95, up);
    let spark = ramp(0.13, 0.03, (x - 0.43).hypot(y - 0.53));
    let white = (0.95 * window + 0.34 * sky + 0.45 * spark).min(1.0);
    let underside = 0.3 * ramp(0.8, 0.93, radius) * ramp(1.0, 0.94, radius) * ramp(0.0, -0.9, up);

    std::array::from_fn(|channel| {
        let body = (light * TONES[tone][channel].powf(depth)).min(1.0);
        mix(mix(body, WOOD[channel], underside), 1.0, white)
    })
}
