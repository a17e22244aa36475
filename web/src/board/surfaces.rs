//! Wood and glass on a canvas, from the textures and the sizes that `board.css` uses.

use gloo_utils::document;
use tchoukaillon_stage::{Point, Rect, StoneId};
use wasm_bindgen::JsCast;
use web_sys::HtmlImageElement;

use crate::platform::canvas::Canvas;

/// The board itself. Its grain runs along the lane.
pub fn wood(canvas: &Canvas, rect: Rect, is_upright: bool) {
    let (context, corner) = (&canvas.context, canvas.number("board-corner"));
    raised(canvas, rect, corner, "wood", corner);
    context.save();
    context.clip();
    context.save();
    let _ = context.set_global_composite_operation("overlay");
    if is_upright {
        let _ = context.transform(0.0, 1.0, 1.0, 0.0, 0.0, 0.0);
    }
    let lengthwise = if is_upright { rect.transposed() } else { rect };
    Texture::named("grain").inspect(|grain| grain.draw(canvas, grain.whole(), lengthwise));
    context.restore();
    Texture::named("edge").inspect(|edge| edge.stretch(canvas, rect, corner));
    context.restore();
}

pub fn hollow(canvas: &Canvas, bowl: Rect) {
    let corner = bowl.width.min(bowl.height) / 2.0;
    Texture::named("hollow").inspect(|hollow| hollow.stretch(canvas, bowl, corner));
}

pub fn stone(canvas: &Canvas, id: StoneId, centre: Point, diameter: f64) {
    let rect = Rect::around(centre, diameter, diameter);
    raised(canvas, rect, diameter / 2.0, "plain-stone", diameter);
    let Some(stones) = Texture::named("stones") else { return };
    let side = stones.whole().height;
    let own = Rect { left: side * id.tone() as f64, top: 0.0, width: side, height: side };
    canvas.context.save();
    canvas.context.clip();
    stones.draw(canvas, own, rect);
    canvas.context.restore();
}

/// A plate with the shadow of something this large. Its outline is left as the current path.
fn raised(canvas: &Canvas, rect: Rect, corner: f64, colour: &str, size: f64) {
    let context = &canvas.context;
    // A shadow is measured in the canvas's own pixels.
    let pixels = |share: &str| canvas.number(share) * size * canvas.scale;
    context.save();
    context.set_shadow_color(&canvas.property("shadow"));
    context.set_shadow_offset_x(pixels("shadow-right"));
    context.set_shadow_offset_y(pixels("shadow-down"));
    context.set_shadow_blur(pixels("shadow-blur"));
    canvas.plate(rect, corner, colour);
    context.restore();
}

/// One of the images at the top of `index.html`.
struct Texture(HtmlImageElement);

impl Texture {
    fn named(name: &str) -> Option<Self> {
        Some(Self(document().get_element_by_id(&format!("texture-{name}"))?.dyn_into().ok()?))
    }

    fn whole(&self) -> Rect {
        let [width, height] = [self.0.natural_width(), self.0.natural_height()].map(f64::from);
        Rect { left: 0.0, top: 0.0, width, height }
    }

    fn draw(&self, canvas: &Canvas, from: Rect, to: Rect) {
        let _ = canvas
            .context
            .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0,
                from.left,
                from.top,
                from.width,
                from.height,
                to.left,
                to.top,
                to.width,
                to.height,
            );
    }

    /// As `border-image` does it: the corners keep their shape, and what is between is stretched.
    fn stretch(&self, canvas: &Canvas, rect: Rect, corner: f64) {
        let slice = canvas.number("slice") / 100.0 * self.whole().width;
        for (from, to) in ninths(self.whole(), slice).zip(ninths(rect, corner)) {
            self.draw(canvas, from, to);
        }
    }
}

/// A rectangle's corners, sides and middle. They meet on whole pixels, so that no seam shows.
fn ninths(rect: Rect, corner: f64) -> impl Iterator<Item = Rect> {
    let thirds = |start: f64, end: f64| {
        let [a, b, c, d] = [start, start + corner, end - corner, end].map(f64::round);
        [(a, b - a), (b, c - b), (c, d - c)]
    };
    let (columns, rows) = (thirds(rect.left, rect.right()), thirds(rect.top, rect.bottom()));
    rows.into_iter().flat_map(move |(top, height)| {
        columns.map(|(left, width)| Rect { left, top, width, height })
    })
}
