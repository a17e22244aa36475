//! The colours of an animation: the shades between each pair that a board mixes.

use tchoukaillon_stage::Rect;

use crate::platform::canvas::Canvas;

/// From one of the stylesheet's colours to another, in so many shades.
type Ramp = (&'static str, &'static str, u32);

const WOOD: Ramp = ("wood-light", "wood", 20);

/// The hollows' gradient, then the edges of shapes and of lettering.
const RAMPS: [Ramp; 14] = [
    WOOD,
    ("hollow-dark", "hollow", 16),
    ("hollow", "hollow-light", 14),
    ("hollow-light", "wood", 4),
    ("hollow-dark", "stone-dark", 4),
    ("paper", "wood", 5),
    ("paper", "ink", 12),
    ("paper", "muted", 5),
    ("wood", "on-wood", 7),
    ("wood", "ring", 6),
    ("ring", "on-ring", 7),
    ("wood", "miss", 5),
    ("miss", "on-ring", 5),
    ("card", "ink", 4),
];

/// A stone of each tone runs up to its gleam, and this far down towards the dark.
const TONES: u32 = 6;
const LIGHTER_SHADES: u32 = 8;
const DARKER_SHADES: u32 = 12;
const DARKEST: f64 = 0.6;

/// As RGBA pixels. The canvas does the mixing, so it is what a frame gets.
pub fn palette() -> Option<Vec<u8>> {
    let mut strip = Strip { canvas: Canvas::readable(255.0, 1.0)?, used: 0.0 };
    for (from, to, shades) in RAMPS.into_iter().chain([WOOD]) {
        strip.add(from, to, shades, 1.0);
    }
    // The wood again, under the row that is to move.
    strip.canvas.fill("mover");
    strip.canvas.context.fill_rect(strip.used, 0.0, -f64::from(WOOD.2), 1.0);
    for tone in (0..TONES).map(|tone| format!("tone-{tone}")) {
        strip.add(&tone, "gleam", LIGHTER_SHADES, 1.0);
        strip.add(&tone, "stone-dark", DARKER_SHADES, DARKEST);
    }
    Some(strip.canvas.image(Rect { left: 0.0, top: 0.0, width: strip.used, height: 1.0 })?.data().0)
}

/// A row of pixels, filled from the left.
struct Strip {
    canvas: Canvas,
    used: f64,
}

impl Strip {
    /// Adds shades from one colour to this share of the way to another.
    fn add(&mut self, from: &str, to: &str, shades: u32, reach: f64) {
        let context = &self.canvas.context;
        for shade in 0..shades {
            let share = reach * f64::from(shade) / f64::from(shades - 1);
            for (colour, alpha) in [(from, 1.0), (to, share)] {
                self.canvas.fill(colour);
                context.set_global_alpha(alpha);
                context.fill_rect(self.used, 0.0, 1.0, 1.0);
            }
            self.used += 1.0;
        }
        context.set_global_alpha(1.0);
    }
}
