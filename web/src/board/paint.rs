//! A stage on a canvas, as `board.css` has it in the page.

use tchoukaillon_stage::{
    Arrow, ArrowShape, Badge, Hand, Hollow, Hop, Instant, Layout, Marks, Meaning, Place, Point,
    Rect, Side, Sighting, Size, Stage, Trail,
};
use web_sys::Path2d;

use super::lettering::Lettering;
use super::marks::HAND_EMBLEM;
use super::surfaces;
use super::tags::{Kind, Tag, tags};
use crate::i18n::Text;
use crate::platform::canvas::Canvas;

const SOLID: &[f64] = &[];
const DASHED: &[f64] = &[7.0, 5.0];
const DOTTED: &[f64] = &[2.0, 4.0];

/// Digits stand this far above the middle of their line, as a share of the font size.
const DIGIT_RISE: f64 = 0.06;

/// The wood, the bowls and their rings. The board's top left corner is the canvas's origin.
pub fn paint_board(canvas: &Canvas, layout: &Layout, marks: &Marks) {
    let Size { width, height } = layout.size;
    surfaces::wood(canvas, Rect { left: 0.0, top: 0.0, width, height }, layout.is_upright);
    marks.mover.into_iter().for_each(|side| mover(canvas, layout, side));
    layout.hollows.iter().for_each(|hollow| bowl(canvas, layout, hollow, marks.ring(hollow.place)));
}

/// All that lies on [the board](paint_board).
pub fn paint_instant(canvas: &Canvas, text: Text, stage: &Stage, instant: &Instant, marks: &Marks) {
    let (layout, position) = (&stage.layout, stage.scene.position_after(instant.steps));
    for hollow @ &Hollow { place, .. } in &layout.hollows {
        let ring = marks.ring(place);
        count(canvas, hollow.count, &Lettering::count(layout, hollow, position.count(place)), ring);
        letter(canvas, &Lettering::label(text, layout, hollow), "on-wood", 400, hollow.label);
    }
    if let Some(trail) = &marks.trail {
        hops(canvas, layout, trail, instant.steps == 0);
    }
    marks.arrow.iter().for_each(|it| arrow(canvas, layout, it));
    if let Some((shape, point)) = stage.hand().zip(instant.hand) {
        hand(canvas, shape, point, position.hand().count);
    }
    for &Sighting { id, point, scale } in &instant.stones {
        surfaces::stone(canvas, id, point, scale * layout.stone);
    }
    tags(text, layout, marks).iter().for_each(|each| tag(canvas, each));
    marks.badge.iter().for_each(|words| badge(canvas, layout, words));
}

fn mover(canvas: &Canvas, layout: &Layout, side: Side) {
    let Some((row, edge)) = layout.row_lettering(side).zip(layout.row_edge(side)) else { return };
    canvas.plate(row, canvas.number("board-corner") / 4.0, "mover");
    pill(canvas, edge, "ring");
}

fn bowl(canvas: &Canvas, layout: &Layout, hollow: &Hollow, ring: Option<Meaning>) {
    let (bowl, width) = (hollow.bowl, layout.ring_width());
    match hollow.place {
        Place::Gap => {}
        Place::Past => rim(canvas, bowl, "miss", 2.0, DASHED),
        Place::Pit(..) | Place::Store(_) | Place::Supply => surfaces::hollow(canvas, bowl),
    }
    if let Some(ring) = ring.filter(|&ring| ring != Meaning::Waiting) {
        let around = bowl.grown(width / 2.0);
        rim(canvas, around, colour_of(ring), width, if ring.is_dashed() { DASHED } else { SOLID });
    }
}

fn count(canvas: &Canvas, room: Rect, number: &Lettering, ring: Option<Meaning>) {
    let (plate, line) = (number.plate(room), canvas.number("fine-line"));
    let is_filled = ring.is_some_and(|ring| !matches!(ring, Meaning::Waiting | Meaning::Danger));
    match ring {
        Some(ring) if is_filled => pill(canvas, plate.grown(line), colour_of(ring)),
        Some(ring) => rim(canvas, plate.grown(line / 2.0), colour_of(ring), line, SOLID),
        None => {}
    }
    letter(canvas, number, if is_filled { "on-ring" } else { "on-wood" }, 700, room);
}

fn hops(canvas: &Canvas, layout: &Layout, trail: &Trail, has_arcs: bool) {
    let (hops, radius) = (trail.hops(layout), Hop::radius(layout));
    let colour = if trail.is_good { "ring" } else { "miss" };
    for Hop { from, control, to, .. } in hops.iter().filter(|_| has_arcs) {
        canvas.context.begin_path();
        canvas.context.move_to(from.x, from.y);
        canvas.context.quadratic_curve_to(control.x, control.y, to.x, to.y);
        canvas.line(colour, 2.0, DOTTED);
        canvas.context.stroke();
    }
    for (to, number) in hops.iter().filter_map(|hop| Some((hop.to, hop.number?))) {
        let disc = Rect::around(to, 2.0 * radius, 2.0 * radius);
        pill(canvas, disc, colour);
        let number = Lettering::fitted(number.to_string(), disc, 1.3 * radius);
        letter(canvas, &number, "on-ring", 700, disc);
    }
}

fn arrow(canvas: &Canvas, layout: &Layout, arrow: &Arrow) {
    let Some(ArrowShape { path, width }) = &arrow.shape(layout) else { return };
    canvas.line(if arrow.is_warning { "miss" } else { "ring" }, *width, SOLID);
    Path2d::new_with_path_string(path)
        .iter()
        .for_each(|path| canvas.context.stroke_with_path(path));
}

fn hand(canvas: &Canvas, Hand { palm, emblem, count }: Hand, point: Point, held: u64) {
    let context = &canvas.context;
    context.save();
    let _ = context.translate(point.x, point.y);
    pill(canvas, palm, "card");
    rim(canvas, palm, "ring", canvas.number("fine-line"), SOLID);
    let number = Lettering::fitted(held.to_string(), count, 0.85 * count.height);
    letter(canvas, &number, "ink", 700, count);
    let scale = emblem.width / 24.0;
    let _ = context.transform(scale, 0.0, 0.0, scale, emblem.left, emblem.top);
    canvas.line("ink", 1.7, SOLID);
    Path2d::new_with_path_string(HAND_EMBLEM)
        .iter()
        .for_each(|path| context.stroke_with_path(path));
    context.restore();
}

fn tag(canvas: &Canvas, &Tag { rect, ref lettering, kind }: &Tag) {
    let (ground, ink, edge) = match kind {
        Kind::Path => ("card", "ink", Some(("ring", SOLID))),
        Kind::Excess => ("miss", "on-ring", None),
        Kind::Worth { ring, is_proved } => match ring.map_or("plain-tag", colour_of) {
            colour if is_proved => (colour, "on-ring", None),
            colour => ("card", colour, Some((colour, DOTTED))),
        },
    };
    pill(canvas, rect, ground);
    edge.into_iter()
        .for_each(|(colour, dashes)| rim(canvas, rect, colour, canvas.number("fine-line"), dashes));
    letter(canvas, lettering, ink, 700, rect);
}

/// It slides along its own width as it nears an end, and so never leaves the board.
fn badge(canvas: &Canvas, layout: &Layout, Badge { place, words }: &Badge) {
    let Some(Point { x, y }) = layout.hollow(*place).map(|hollow| hollow.hand) else { return };
    let lettering = Lettering { words: words.clone(), size: 18.0 };
    canvas.pen("on-ring", 700, lettering.size, "center");
    let (width, height) = (canvas.measure(words) + 1.4 * lettering.size, 1.6 * lettering.size);
    let rect =
        Rect { left: x - width * x / layout.size.width, top: y - 0.66 * height, width, height };
    pill(canvas, rect, "ring");
    letter(canvas, &lettering, "on-ring", 700, rect);
}

fn colour_of(ring: Meaning) -> &'static str {
    if ring.is_warning() { "miss" } else { "ring" }
}

fn letter(canvas: &Canvas, lettering: &Lettering, colour: &str, weight: u32, room: Rect) {
    canvas.pen(colour, weight, lettering.size, "center");
    let Point { x, y } = room.centre();
    canvas.write(&lettering.words, x, y + DIGIT_RISE * lettering.size);
}

fn roundest(rect: Rect) -> f64 {
    rect.width.min(rect.height) / 2.0
}

fn pill(canvas: &Canvas, rect: Rect, colour: &str) {
    canvas.plate(rect, roundest(rect), colour);
}

fn rim(canvas: &Canvas, rect: Rect, colour: &str, width: f64, dashes: &[f64]) {
    canvas.outline(rect, roundest(rect));
    canvas.line(colour, width, dashes);
    canvas.context.stroke();
}
