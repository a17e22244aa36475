//! A board as a picture that stands alone.

use tchoukaillon_state::stage::{Frame, Place, STONE_SIZE, Stage};
use web_sys::CanvasGradient;

use super::canvas::Canvas;
use crate::text::{Text, grouped};

const MARGIN: f64 = 32.0;
const TITLE: f64 = 68.0;

/// The board is this wide, unless that would make its pits narrower than that.
const WIDTH: f64 = 1136.0;
const NARROWEST_PIT: f64 = 38.0;

pub fn save_board(
    text: Text,
    stage: &Stage,
    frame: &Frame,
    [title, note]: [&str; 2],
    name: String,
) {
    let pitch = (WIDTH / f64::from(stage.layout.width)).max(NARROWEST_PIT);
    let pixels = |length: f32| f64::from(length) * pitch;
    let em = (pitch * 0.17).max(14.0);
    let (width, height) = (pixels(stage.layout.width), pixels(stage.layout.height) + 4.4 * em);
    let Some(canvas) =
        Canvas::sheet(width + 2.0 * MARGIN, TITLE + height + 48.0, title, text.brand())
    else {
        return;
    };
    let (right, middle) = (MARGIN + width, TITLE + height / 2.0);
    canvas.pen("muted", 400, 15.0, "left");
    canvas.write(note, MARGIN, TITLE + height + 24.0);

    let wood = canvas.context.create_linear_gradient(0.0, TITLE, 0.0, TITLE + height);
    shade(&canvas, &wood, &[(0.0, "wood-light"), (1.0, "wood")]);
    rounded(&canvas, (MARGIN + width / 2.0, middle), (width, height), 1.6 * em);

    for (column, &count) in stage.layout.columns.iter().zip(&frame.counts) {
        let x = right - pixels(column.x);
        let (label, count) = match column.place {
            Place::Pit(pit) if pitch > 80.0 => {
                (text.pit_prefix().to_owned() + &text.say(pit), grouped(count))
            }
            Place::Pit(pit) => (text.say(pit), grouped(count)),
            Place::Store if stage.endless => (text.store().into(), "∞".into()),
            Place::Store => (text.store().into(), grouped(count)),
            Place::Past => (text.past().into(), grouped(count)),
            Place::Gap => ("…".into(), "…".into()),
        };
        canvas.pen("on-wood", 400, 0.85 * em, "center");
        canvas.write_within(&label, x, TITLE + 1.2 * em, pixels(column.hollow_width));
        canvas.pen("on-wood", 700, 1.2 * em, "center");
        canvas.write_within(&count, x, TITLE + height - 1.15 * em, pixels(column.hollow_width));
        if column.place != Place::Gap {
            let size = (pixels(column.hollow_width), pixels(column.hollow_height));
            let hollow = canvas.context.create_linear_gradient(
                0.0,
                middle - size.1 / 2.0,
                0.0,
                middle + size.1 / 2.0,
            );
            shade(
                &canvas,
                &hollow,
                &[(0.0, "hollow-dark"), (0.4, "hollow"), (1.0, "hollow-light")],
            );
            rounded(&canvas, (x, middle), size, size.0.min(size.1) / 2.0);
        }
    }

    let highest = frame.stones.iter().map(|stone| stone.level).max().unwrap_or(0);
    let on_level = |level: u32| frame.stones.iter().filter(move |stone| stone.level == level);
    let radius = pixels(STONE_SIZE) / 2.0;
    for stone in (0..=highest).flat_map(on_level) {
        let (x, y) = (right - pixels(stone.point.x), middle + pixels(stone.point.y));
        canvas.fill("stone-shadow");
        canvas.disc(x + radius * 0.06, y + radius * 0.16, radius * 1.02);
        let (gleam_x, gleam_y) = (x - radius * 0.35, y - radius * 0.4);
        if let Ok(glass) = canvas.context.create_radial_gradient(
            gleam_x,
            gleam_y,
            radius * 0.08,
            gleam_x,
            gleam_y,
            radius * 2.1,
        ) {
            shade(
                &canvas,
                &glass,
                &[(0.0, "gleam"), (0.3, &format!("tone-{}", stone.tone())), (1.0, "on-wood")],
            );
            canvas.disc(x, y, radius);
        }
    }
    canvas.save(name);
}

fn shade(canvas: &Canvas, gradient: &CanvasGradient, stops: &[(f32, &str)]) {
    for &(offset, colour) in stops {
        let _ = gradient.add_color_stop(offset, &canvas.property(colour));
    }
    canvas.context.set_fill_style_canvas_gradient(gradient);
}

fn rounded(canvas: &Canvas, (x, y): (f64, f64), (width, height): (f64, f64), radius: f64) {
    canvas.context.begin_path();
    let _ = canvas.context.round_rect_with_f64(
        x - width / 2.0,
        y - height / 2.0,
        width,
        height,
        radius,
    );
    canvas.context.fill();
}
