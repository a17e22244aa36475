//! What a chart is. Its coordinates are shares of the plotted area, from the bottom left.

use tchoukaillon_app::axis::Axis;

use crate::i18n::{Text, grouped};

pub struct Chart {
    pub title: String,
    /// The chart in words.
    pub summary: String,
    pub file_name: String,
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<Mark>,
    /// What the weakest tint and the strongest mean, if tints mean something.
    pub tints: Option<[String; 2]>,
    /// How many columns and rows of values there are to read.
    pub cells: (usize, usize),
    /// The column at a share of the width, if columns are not evenly spaced.
    pub column_at: Option<Box<dyn Fn(f32) -> usize>>,
    pub read: Box<dyn Fn(usize, usize) -> Option<Readout>>,
}

pub struct Readout {
    pub x: f32,
    pub y: f32,
    pub text: String,
}

pub enum Mark {
    Dot(f32, f32),
    /// A rectangle in the accent colour, with an opacity.
    Block {
        x: (f32, f32),
        y: (f32, f32),
        strength: f32,
    },
    /// A labelled line across the chart at this height.
    Rule(f32, &'static str),
    /// A labelled line that keeps the height of each of these points until the next.
    Steps(Vec<(f32, f32)>, String, LabelPlace),
    /// A labelled stretch of the width, from this share of it to the right edge.
    Band(f32, String),
}

/// Where a line has its label.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelPlace {
    Above,
    Below,
}

/// A chart is replaced, never changed, so identity is equality.
impl PartialEq for Chart {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Chart {
    /// Until all its values have arrived, it claims nothing about them.
    pub fn so_far(self, text: Text, percent: u64) -> Self {
        if percent < 100 {
            Self { summary: text.still_plotting(grouped(percent)), ..self }
        } else {
            self
        }
    }

    /// Rows are counted from the top.
    pub fn cell_at(&self, (x, y): (f32, f32)) -> (usize, usize) {
        let (columns, rows) = self.cells;
        let column =
            self.column_at.as_ref().map_or((x * columns as f32) as usize, |column_at| column_at(x));
        (
            column.min(columns.saturating_sub(1)),
            (((1.0 - y) * rows as f32) as usize).min(rows.saturating_sub(1)),
        )
    }
}
