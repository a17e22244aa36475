//! Draws the board's textures. The page, a PNG and a GIF all use the same files.
//!
//! Run `cargo run -p tchoukaillon-textures` after a change, and commit what it writes.

mod carving;
mod files;
mod glass;
mod grain;
mod shapes;

fn main() -> files::Result {
    files::grey("grain.jpg", (640, 560), grain::at)?;
    files::coloured("stones.jpg", (128 * glass::TONES.len() as u16, 128), glass::at)?;
    files::shading("hollow.png", 224, carving::hollow)?;
    files::shading("edge.png", 112, carving::edge)
}
