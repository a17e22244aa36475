//! A board as a PNG that stands alone.

use std::rc::Rc;

use tchoukaillon_app::Showing;
use tchoukaillon_stage::{Hollow, Place, Plan, Point, Rect, Size, Stage, Stone};
use web_sys::CanvasGradient;

use super::lettering::Lettering;
use crate::i18n::Text;
use crate::platform::canvas::Canvas;

const MARGIN: f64 = 32.0;
const TITLE: f64 = 68.0;
const FOOT: f64 = 48.0;

/// The board is this wide, unless that would make its pits narrower than that.
const WIDTH: f64 = 1136.0;
const NARROWEST_PIT: f64 = 38.0;

pub struct Picture {
    pub showing: Showing,
    pub title: String,
    pub note: String,
    pub file_name: String,
}

impl Picture {
    /// Saves the board as it will be once any motion is over.
    pub fn save(self, text: Text) {
        let plan = &self.showing.scene.plan;
        let size @ Size { height, .. } = match plan {
            Plan::Row(_) => Size { width: WIDTH.max(plan.width() * NARROWEST_PIT), height: 360.0 },
            Plan::TwoRows(_) => Size { width: WIDTH, height: 520.0 },
            Plan::Upright(_) => Size { width: 720.0, height: 860.0 },
        };
        let sheet = Canvas::sheet(
            size.width + 2.0 * MARGIN,
            TITLE + height + FOOT,
            &self.title,
            text.brand(),
        );
        let Some(canvas) = sheet else { return };
        let _ = canvas.context.translate(MARGIN, TITLE);
        canvas.pen("muted", 400, 15.0, "left");
        canvas.write(&self.note, 0.0, height + FOOT / 2.0);
        paint(
            &canvas,
            text,
            &Stage::new(Rc::clone(&self.showing.scene), size),
            self.showing.final_steps(),
        );
        canvas.save(self.file_name);
    }
}

fn paint(canvas: &Canvas, text: Text, stage: &Stage, steps: usize) {
    let layout = &stage.layout;
    let Size { width, height } = layout.size;
    slab(
        canvas,
        Rect { left: 0.0, top: 0.0, width, height },
        28.0,
        &[(0.0, "wood-light"), (1.0, "wood")],
    );
    let position = stage.scene.position_after(steps);
    for hollow @ &Hollow { place, bowl, .. } in &layout.hollows {
        if place != Place::Gap {
            let shades = [(0.0, "hollow-dark"), (0.4, "hollow"), (1.0, "hollow-light")];
            slab(canvas, bowl, bowl.width.min(bowl.height) / 2.0, &shades);
        }
        letter(canvas, &Lettering::count(layout, hollow, position.count(place)), 700, hollow.count);
        letter(canvas, &Lettering::label(text, layout, hollow), 400, hollow.label);
    }
    for stone in stage.stones(steps) {
        glass(canvas, stone, stone.scale * layout.stone / 2.0);
    }
}

fn letter(canvas: &Canvas, Lettering { words, size }: &Lettering, weight: u32, room: Rect) {
    canvas.pen("on-wood", weight, *size, "center");
    canvas.write(words, room.centre().x, room.centre().y);
}

fn slab(canvas: &Canvas, rect: Rect, radius: f64, shades: &[(f32, &str)]) {
    shade(
        canvas,
        &canvas.context.create_linear_gradient(0.0, rect.top, 0.0, rect.bottom()),
        shades,
    );
    canvas.outline(rect, radius);
    canvas.context.fill();
}

fn glass(canvas: &Canvas, Stone { id, point, .. }: Stone, radius: f64) {
    canvas.fill("stone-shadow");
    canvas.disc(point.x + radius * 0.06, point.y + radius * 0.16, radius * 1.02);
    let Point { x, y } = point.moved(-0.35 * radius, -0.4 * radius);
    if let Ok(gleam) =
        canvas.context.create_radial_gradient(x, y, radius * 0.08, x, y, radius * 2.1)
    {
        shade(
            canvas,
            &gleam,
            &[(0.0, "gleam"), (0.3, &format!("tone-{}", id.tone())), (1.0, "stone-dark")],
        );
        canvas.disc(point.x, point.y, radius);
    }
}

fn shade(canvas: &Canvas, gradient: &CanvasGradient, stops: &[(f32, &str)]) {
    for &(offset, colour) in stops {
        let _ = gradient.add_color_stop(offset, &canvas.property(colour));
    }
    canvas.context.set_fill_style_canvas_gradient(gradient);
}
