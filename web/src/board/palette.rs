//! The colours of an animation: those of the wood and of the glass, and the edges of the marks.

use tchoukaillon_gif::commonest;
use tchoukaillon_stage::{Layout, Marks, Point, Rect, Size, StoneId};

use super::paint::paint_board;
use super::surfaces;
use crate::platform::canvas::Canvas;

/// From one of the stylesheet's colours to another, in so many shades.
const RAMPS: [(&str, &str, u32); 10] = [
    ("paper", "ink", 10),
    ("paper", "muted", 4),
    ("paper", "shadow", 8),
    ("wood", "shadow", 6),
    ("wood", "on-wood", 7),
    ("wood", "ring", 6),
    ("ring", "on-ring", 6),
    ("wood", "miss", 4),
    ("miss", "on-ring", 4),
    ("card", "ink", 3),
];

/// With the ramps, these fill a GIF's 255 colours.
const WOOD_COLOURS: usize = 57;
const GLASS_COLOURS: usize = 140;

/// The diameter of the stones whose colours are taken.
const SAMPLE: f64 = 48.0;

/// As RGBA pixels. They are taken from a canvas, so they are what a frame gets.
pub fn palette(layout: &Layout, marks: &Marks) -> Option<Vec<u8>> {
    let wood = commonest(&wood(layout, marks)?, WOOD_COLOURS);
    Some([ramps()?, wood, commonest(&glass()?, GLASS_COLOURS)].concat())
}

fn ramps() -> Option<Vec<u8>> {
    let shades = RAMPS.into_iter().flat_map(|(from, to, shades)| {
        (0..shades).map(move |shade| [(from, 1.0), (to, f64::from(shade) / f64::from(shades - 1))])
    });
    pixels(Size { width: shades.clone().count() as f64, height: 1.0 }, |canvas| {
        for (layers, x) in shades.zip(0..) {
            for (colour, alpha) in layers {
                canvas.fill(colour);
                canvas.context.set_global_alpha(alpha);
                canvas.context.fill_rect(x.into(), 0.0, 1.0, 1.0);
            }
        }
    })
}

fn wood(layout: &Layout, marks: &Marks) -> Option<Vec<u8>> {
    let bare = Marks { mover: marks.mover, ..Marks::default() };
    pixels(layout.size, |canvas| paint_board(canvas, layout, &bare))
}

fn glass() -> Option<Vec<u8>> {
    pixels(Size { width: SAMPLE * StoneId::TONES as f64, height: SAMPLE }, |canvas| {
        for tone in 0..StoneId::TONES {
            let centre = Point { x: SAMPLE * (tone as f64 + 0.5), y: SAMPLE / 2.0 };
            surfaces::stone(canvas, StoneId(tone), centre, SAMPLE);
        }
    })
}

fn pixels(Size { width, height }: Size, paint: impl FnOnce(&Canvas)) -> Option<Vec<u8>> {
    let canvas = Canvas::readable(width, height)?;
    paint(&canvas);
    Some(canvas.image(Rect { left: 0.0, top: 0.0, width, height })?.data().0)
}
