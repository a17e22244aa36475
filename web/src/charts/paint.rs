use gloo_utils::window;
use itertools::Itertools;
use web_sys::HtmlCanvasElement;

use super::chart::{Chart, LabelPlace, Mark};
use crate::platform::canvas::{Canvas, Png};

/// The plotted area, in pixels.
#[derive(Clone, Copy, Default, PartialEq)]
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
    // Opaque, so that the labels keep their contrast if an extension darkens the page behind.
    canvas.fill("card");
    canvas.context.fill_rect(0.0, 0.0, canvas.width, canvas.height);
    let bounds = Area { left: 0.0, top: 0.0, width: canvas.width, height: canvas.height };
    Some(paint(&canvas, chart, bounds, canvas.font_size() * 0.8))
}

pub fn chart_png(chart: &Chart, credit: &str) -> Option<Png> {
    let canvas = Canvas::sheet(1200.0, 740.0, &chart.title, credit)?;
    canvas.pen("muted", 400, 15.0, "left");
    for (line, number) in canvas.wrap(&chart.summary, 1136.0).iter().zip(0..) {
        canvas.write(line, 32.0, 664.0 + 20.0 * f64::from(number));
    }
    paint(&canvas, chart, Area { left: 32.0, top: 64.0, width: 1136.0, height: 580.0 }, 16.0);
    Some(canvas.png(chart.file_name.clone()))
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
    if let Some(tints) = &chart.tints {
        paint_key(
            canvas,
            tints.each_ref().map(String::as_str),
            (area.left + area.width, bounds.top + 0.7 * em),
            em,
        );
    }
    canvas.context.begin_path();
    canvas.context.rect(area.left, area.top, area.width, area.height);
    canvas.context.clip();
    paint_marks(canvas, &chart.marks, area, em);
    area
}

fn paint_axes(canvas: &Canvas, chart: &Chart, bounds: Area, area: Area, em: f64) {
    let bottom = area.top + area.height;
    canvas.write(&chart.y.label, bounds.left, bounds.top + 0.7 * em);
    let mut last = f64::MIN;
    for (share, label) in &chart.y.ticks {
        let (_, y) = area.point(0.0, *share);
        if (y - last).abs() < 1.2 * em {
            continue;
        }
        last = y;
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
    let (mut last, mut last_width) = (f64::MIN, 0.0);
    for (share, label) in &chart.x.ticks {
        let ((x, _), width) = (area.point(*share, 0.0), canvas.measure(label));
        canvas.context.fill_rect(x.floor(), bottom, 1.0, 0.3 * em);
        if (x - last).abs() > width.midpoint(last_width) + em
            && x + width / 2.0 <= bounds.left + bounds.width
            && x >= width / 2.0
        {
            canvas.write(label, x, bottom + 1.1 * em);
            (last, last_width) = (x, width);
        }
    }
}

/// A ramp of the tints between their two meanings, which ends at `right`.
fn paint_key(canvas: &Canvas, [weakest, strongest]: [&str; 2], (right, y): (f64, f64), em: f64) {
    const SWATCHES: u32 = 5;
    canvas.pen("muted", 400, em, "right");
    let left = right - canvas.measure(strongest) - (f64::from(SWATCHES) + 0.4) * em;
    canvas.write(strongest, right, y);
    canvas.write(weakest, left - 0.4 * em, y);
    canvas.fill("accent");
    for swatch in (0..SWATCHES).map(f64::from) {
        canvas.context.set_global_alpha((swatch / f64::from(SWATCHES - 1)).max(0.06));
        canvas.context.fill_rect(left + swatch * em, y - 0.4 * em, em, 0.8 * em);
    }
}

fn paint_steps(
    canvas: &Canvas,
    points: &[(f32, f32)],
    (label, side): (&str, LabelPlace),
    area: Area,
    em: f64,
) {
    let corners = points.iter().dedup_by(|a, b| a.1 == b.1).chain(points.last());
    canvas.pen("mark", 700, em, "right");
    for ((left, from), (right, to)) in corners.map(|&(x, y)| area.point(x, y)).tuple_windows() {
        canvas.context.fill_rect(left, from - 0.5, right - left, 1.0);
        canvas.context.fill_rect(right - 0.5, from.min(to), 1.0, (to - from).abs());
    }
    if let Some((x, y)) = points.last().map(|&(x, y)| area.point(x, y)) {
        canvas.write(label, x, y + if side == LabelPlace::Above { -0.8 * em } else { 0.9 * em });
    }
    canvas.fill("accent");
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
            Mark::Steps(ref points, ref label, side) => {
                paint_steps(canvas, points, (label, side), area, em)
            }
            Mark::Band(from, ref label) => {
                let right = area.left + area.width;
                let left = area.point(from, 0.0).0.min(right - 2.0);
                canvas.pen("mark", 700, em, "right");
                context.fill_rect(left, area.top, 2.0, area.height);
                context.fill_rect(left, area.top, right - left, 4.0);
                canvas.write(label, left - 0.4 * em, area.top + 0.7 * em);
                canvas.fill("accent");
            }
        }
    }
}
