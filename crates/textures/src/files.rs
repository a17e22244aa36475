//! Samples a texture into a file. Its `x` and `y` run from 0 to 1, from the top left corner.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use jpeg_encoder::{ColorType, SamplingFactor};

pub type Result = std::result::Result<(), Box<dyn Error>>;

/// Shadows on wood are warm, and so is the shine of its oil.
const SHADOW: [u8; 3] = [62, 22, 0];
const SHINE: [u8; 3] = [255, 238, 205];

/// How many strengths of each there are.
const LEVELS: u8 = 100;

pub fn grey(name: &str, size: (u16, u16), texture: fn(f64, f64) -> f64) -> Result {
    let pixels: Vec<u8> = samples(size, texture).map(byte).collect();
    jpeg(name, size, 66, &pixels, ColorType::Luma)
}

pub fn coloured(name: &str, size: (u16, u16), texture: fn(f64, f64) -> [f64; 3]) -> Result {
    let pixels: Vec<u8> = samples(size, texture).flatten().map(byte).collect();
    jpeg(name, size, 86, &pixels, ColorType::Rgb)
}

/// A square to lay over wood of any colour: full shadow at -1, clear at 0 and full shine at 1.
pub fn shading(name: &str, side: u16, texture: fn(f64, f64) -> f64) -> Result {
    let (levels, clear) = (0..=2 * LEVELS, f64::from(LEVELS));
    let colour = |level: u8| if level < LEVELS { SHADOW } else { SHINE };
    let opacity = |level: u8| byte(f64::from(level.abs_diff(LEVELS)) / clear);
    let level = |light: f64| (clear * (1.0 + light.clamp(-1.0, 1.0))).round() as u8;

    let mut encoder = png::Encoder::new(File::create(path(name))?, side.into(), side.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::High);
    encoder.set_palette(levels.clone().flat_map(colour).collect::<Vec<u8>>());
    encoder.set_trns(levels.map(opacity).collect::<Vec<u8>>());
    let pixels: Vec<u8> = samples((side, side), texture).map(level).collect();
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}

fn jpeg(name: &str, size: (u16, u16), quality: u8, pixels: &[u8], kind: ColorType) -> Result {
    let mut encoder = jpeg_encoder::Encoder::new_file(path(name), quality)?;
    encoder.set_sampling_factor(SamplingFactor::F_1_1);
    encoder.set_optimized_huffman_tables(true);
    Ok(encoder.encode(pixels, size.0, size.1, kind)?)
}

fn samples<T>((width, height): (u16, u16), texture: fn(f64, f64) -> T) -> impl Iterator<Item = T> {
    let centres = |all: u16| (0..all).map(move |pixel| (f64::from(pixel) + 0.5) / f64::from(all));
    centres(height).flat_map(move |y| centres(width).map(move |x| texture(x, y)))
}

fn byte(share: f64) -> u8 {
    (255.0 * share).round() as u8
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/static").join(name)
}
