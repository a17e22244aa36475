//! What a chart is, and how it is painted. Its coordinates are shares of the
//! plotted area, from the bottom left.

use web_sys::HtmlCanvasElement;

use super::axis::Axis;
use super::canvas::Canvas;
use crate::browser::window;

pub struct Chart {
    pub title: String,
    /// The chart in words.
    pub summary: String,
    pub file_name: String,
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<Mark>,
    /// How many columns and rows of values there are to read.
    pub cells: (usize, usize),
    /// The column at a share of the width, if columns are not evenly spaced.
    pub column_at: Option<Box<dyn Fn(f32) -> usize>>,
    pub read: Box<dyn Fn(usize, usize) -> Option<Reading>>,
}

pub struct Reading {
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
    /// A labelled stretch of the width.
    Band((f32, f32), &'static str),
}

/// A chart is replaced, never changed, so identity is equality.
impl PartialEq for Chart {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Chart {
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

/// The plotted area, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Area {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Area {
    pub fn point(self, x: f32, y: f32) -> (f64, f64) {
        (self.left + f64::from(x) * self.width, self.top + f64::from(1.0 - y) * self.height)
    }

    pub fn shares(self, x: f64, y: f64) -> (f32, f32) {
        (((x - self.left) / self.width) as f32, 1.0 - ((y - self.top) / self.height) as f32)
    }
}

pub fn show_chart(
    element: HtmlCanvasElement,
    chart: &Chart,
    (width, height): (u32, u32),
) -> Option<Area> {
    let canvas = Canvas::on(element, width.into(), height.into(), window().device_pixel_ratio())
        .filter(|_| width > 0)?;
    let bounds = Area { left: 0.0, top: 0.0, width: canvas.width, height: canvas.height };
    Some(paint(&canvas, chart, bounds, canvas.font_size() * 0.8))
}

pub fn save_chart(chart: &Chart, credit: &str) {
    if let Some(canvas) = Canvas::sheet(1200.0, 675.0, &chart.title, credit) {
        paint(&canvas, chart, Area { left: 32.0, top: 64.0, width: 1136.0, height: 580.0 }, 16.0);
        canvas.save(chart.file_name.clone());
    }
}

fn paint(canvas: &Canvas, chart: &Chart, bounds: Area, em: f64) -> Area {
    canvas.pen("muted", 400, em, "left");
    let gutter =
        chart.y.ticks.iter().map(|(_, label)| canvas.measure(label)).fold(0.0, f64::max) + 0.6 * em;
    let area = Area {
        left: bounds.left + gutter,
        top: bounds.top + 2.0 * em,
        width: (bounds.width - gutter - 0.5 * em).max(1.0),
        height: (bounds.height - 5.2 * em).max(1.0),
    };
    paint_axes(canvas, chart, bounds, area, em);
    canvas.context.begin_path();
    canvas.context.rect(area.left, area.top, area.width, area.height);
    canvas.context.clip();
    paint_marks(canvas, &chart.marks, area, em);
    area
}

fn paint_axes(canvas: &Canvas, chart: &Chart, bounds: Area, area: Area, em: f64) {
    let bottom = area.top + area.height;
    canvas.write(&chart.y.label, bounds.left, bounds.top + 0.7 * em);
    for (share, label) in &chart.y.ticks {
        let (_, y) = area.point(0.0, *share);
        canvas.fill("line");
        canvas.context.fill_rect(area.left, y.floor(), area.width, 1.0);
        canvas.pen("muted", 400, em, "right");
        canvas.write(label, area.left - 0.5 * em, y);
    }
    canvas.pen("muted", 400, em, "center");
    canvas.context.fill_rect(area.left, bottom, area.width, 1.0);
    canvas.write_within(
        &chart.x.label,
        area.left + area.width / 2.0,
        bottom + 2.5 * em,
        area.width,
    );
    let mut last = f64::MIN;
    for (share, label) in &chart.x.ticks {
        let ((x, _), width) = (area.point(*share, 0.0), canvas.measure(label));
        canvas.context.fill_rect(x.floor(), bottom, 1.0, 0.3 * em);
        if (x - last).abs() > width + em
            && x + width / 2.0 <= bounds.left + bounds.width
            && x >= width / 2.0
        {
            canvas.write(label, x, bottom + 1.1 * em);
            last = x;
        }
    }
}

fn paint_marks(canvas: &Canvas, marks: &[Mark], area: Area, em: f64) {
    let context = &canvas.context;
    // A dot is as large as the room between it and its neighbours allows.
    let radius = |index: usize, x: f32| {
        let gap = |other: usize| match marks.get(other) {
            Some(Mark::Dot(other, _)) => f64::from((x - other).abs()) * area.width,
            _ => area.width,
        };
        (gap(index.wrapping_sub(1)).min(gap(index + 1)) * 0.4).min(0.3 * em).max(1.0)
    };
    // Many dots share a pixel, and only the first needs painting.
    let columns = area.width as usize + 1;
    let mut dotted = vec![false; columns * (area.height as usize + 1)];
    let mut opacity = 1.0;
    canvas.fill("accent");
    for (index, mark) in marks.iter().enumerate() {
        let wanted = if let Mark::Block { strength, .. } = *mark { strength } else { 1.0 };
        if std::mem::replace(&mut opacity, wanted) != wanted {
            context.set_global_alpha(wanted.into());
        }
        match *mark {
            Mark::Dot(share, y) => {
                let (x, y) = area.point(share, y);
                let pixel =
                    dotted.get_mut((y - area.top) as usize * columns + (x - area.left) as usize);
                if pixel.is_some_and(|pixel| !std::mem::replace(pixel, true)) {
                    canvas.disc(x, y, radius(index, share));
                }
            }
            Mark::Block { x, y, strength } => {
                let (from, to) = (
                    area.point(x.0.min(x.1), y.0.max(y.1)),
                    area.point(x.0.max(x.1), y.0.min(y.1)),
                );
                // Whole pixels, so that neighbours leave no seam. Only a solid block may
                // overlap another, and none of those is too thin to show.
                let (left, top) = (from.0.round(), from.1.round());
                context.fill_rect(
                    left,
                    top,
                    (to.0.round() - left).max(strength.floor().into()),
                    (to.1.round() - top).max(1.5),
                );
            }
            Mark::Rule(height, label) => {
                let (x, y) = area.point(1.0, height);
                canvas.pen("mark", 700, 1.2 * em, "right");
                context.fill_rect(area.left, y, area.width, 1.0);
                canvas.write(label, x - 0.3 * em, y - 0.8 * em);
                canvas.fill("accent");
            }
            Mark::Band((from, to), label) => {
                let (left, right) =
                    (area.point(from, 0.0).0, area.point(to, 0.0).0.max(area.left + 2.0));
                canvas.pen("mark", 700, em, "left");
                context.fill_rect(right - 2.0, area.top, 2.0, area.height);
                context.fill_rect(left, area.top, right - left, 4.0);
                canvas.write(label, right + 0.4 * em, area.top + 0.7 * em);
                canvas.fill("accent");
            }
        }
    }
}
