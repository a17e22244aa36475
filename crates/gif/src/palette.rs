use std::collections::HashMap;

use color_quant::NeuQuant;

/// The index that no colour takes. It lets the frame before show through.
pub const UNCHANGED: u8 = u8::MAX;

/// Red, green, blue and an alpha that is ignored.
pub type Pixel = [u8; 4];

/// Roughly how much the eye minds an error in red, green and blue.
const WEIGHTS: [u32; 3] = [3, 4, 2];

/// Colours are chosen from about this many pixels of a picture.
const SAMPLES: usize = 20_000;

/// This many colours that stand for the opaque pixels of a picture. Both are RGBA.
pub fn commonest(pixels: &[u8], colours: usize) -> Vec<u8> {
    let opaque = pixels.as_chunks().0.iter().filter(|&&[_, _, _, alpha]| alpha == u8::MAX);
    let opaque: Vec<u8> = opaque.flatten().copied().collect();
    let stride = (opaque.len() / size_of::<Pixel>() / SAMPLES).max(1);
    NeuQuant::new(stride as i32, colours, &opaque).color_map_rgba()
}

pub struct Palette {
    colours: Vec<Pixel>,
    matched: HashMap<Pixel, u8>,
}

impl Palette {
    pub fn new(colours: &[Pixel]) -> Self {
        let colours = colours.iter().copied().take(UNCHANGED.into()).collect();
        Self { colours, matched: HashMap::new() }
    }

    /// As a GIF stores it, long enough to reach [`UNCHANGED`].
    pub fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.colours.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        table.resize(3 * (usize::from(UNCHANGED) + 1), 0);
        table
    }

    /// The index of the nearest colour.
    pub fn index(&mut self, pixel: Pixel) -> u8 {
        *self.matched.entry(pixel).or_insert_with(|| {
            let nearest = self.colours.iter().zip(0..).min_by_key(|&(&c, _)| distance(c, pixel));
            nearest.map_or(0, |(_, index)| index)
        })
    }
}

fn distance(one: Pixel, other: Pixel) -> u32 {
    let error = |channel: usize| u32::from(one[channel].abs_diff(other[channel]));
    (0..3).map(|channel| WEIGHTS[channel] * error(channel).pow(2)).sum()
}
