use std::mem;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::palette::{Palette, Pixel, UNCHANGED};

/// A GIF that is being written. Pixels come as a canvas gives them: RGBA, row by row.
pub struct Recorder {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The last frame as it was given, and as it is seen.
    given: Vec<Pixel>,
    seen: Vec<u8>,
}

/// Some whole pixels of the picture. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Recorder {
    /// The first 255 pixels of `colours` are the palette.
    pub fn new(width: u16, height: u16, colours: &[u8]) -> Result<Self, EncodingError> {
        let palette = Palette::new(colours.as_chunks().0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (width, height) = (usize::from(width), usize::from(height));
        let (given, seen) =
            (vec![Pixel::default(); width * height], vec![UNCHANGED; width * height]);
        Ok(Self { encoder, palette, width, given, seen })
    }

    /// Adds a frame that shows for this many hundredths of a second.
    /// It has these opaque pixels in `area`, and is like the last one elsewhere.
    pub fn add(&mut self, area: Area, pixels: &[u8], hundredths: u16) -> Result<(), EncodingError> {
        let changes = self.take_in(area, pixels);
        let columns = span(changes.iter().map(|change| change.column));
        let rows = span(changes.iter().map(|change| change.row));
        let mut patch = vec![UNCHANGED; columns.len() * rows.len()];
        for Change { column, row, index } in changes {
            patch[(row - rows.start) * columns.len() + column - columns.start] = index;
        }
        self.encoder.write_frame(&Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: patch.into(),
            ..Frame::default()
        })
    }

    /// How many bytes the file would have, if it ended here.
    pub fn size(&self) -> usize {
        self.encoder.get_ref().len() + 1
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// Puts these pixels in the last frame, and says what that changes.
    fn take_in(&mut self, Area { columns, rows }: Area, pixels: &[u8]) -> Vec<Change> {
        let mut changes = Vec::new();
        for (row, line) in rows.zip(pixels.as_chunks().0.chunks(columns.len())) {
            for (column, &pixel) in columns.clone().zip(line) {
                let at = row * self.width + column;
                if mem::replace(&mut self.given[at], pixel) == pixel {
                    continue;
                }
                let index = self.palette.index(pixel);
                if mem::replace(&mut self.seen[at], index) != index {
                    changes.push(Change { column, row, index });
                }
            }
        }
        changes
    }
}

/// A pixel that takes another colour of the palette.
struct Change {
    column: usize,
    row: usize,
    index: u8,
}

/// Never empty, since a frame that changes nothing still needs one pixel.
fn span(places: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
}
