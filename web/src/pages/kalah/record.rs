//! The moves of a game as one picture: a small board for each, and one for the outcome.

use tchoukaillon::Pit;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::timeline::Timeline;
use tchoukaillon_kalah::{Position, Side};
use tchoukaillon_stage::{Point, Rect};

use crate::components::{Tone, paint_cell};
use crate::i18n::{Text, grouped};
use crate::platform::canvas::{Canvas, MARGIN, Png};

const ACROSS: usize = 4;
const CELL: f64 = 28.0;
/// From one small board to the next.
const COLUMN: f64 = 8.0 * CELL + MARGIN;
const LINE: f64 = 100.0;
const TOP: f64 = 116.0;

pub fn picture((text, app): (Text, App)) -> Option<Png> {
    let Page::Kalah(model) = &app.page else { return None };
    let (played, game) = (model.played(), model.played().game());
    let steps = Timeline(played.moves()).pictured(played.player().step());
    let (first, end) = (steps.start as usize, steps.end as usize);
    let rules = text.rules_title(game.start().rules());
    let title = text.moves_range(rules, grouped(steps.start + 1), grouped(steps.end));
    let lines = (end - first + 1).div_ceil(ACROSS) as f64;
    let (width, height) = (MARGIN + COLUMN * ACROSS as f64, TOP + LINE * lines);
    let canvas = Canvas::sheet(width, height, &title, &text.brand())?;
    canvas.pen("muted", 400, 13.0, "left");
    canvas.write_within(&text.record_key(), MARGIN, 64.0, width - 2.0 * MARGIN);

    for (place, step) in (first..=end).enumerate() {
        let (column, line) = ((place % ACROSS) as f64, (place / ACROSS) as f64);
        let corner = Point { x: MARGIN + COLUMN * column, y: TOP + LINE * line };
        let position = game.position_after(step);
        let sown = game.moves().nth(step).filter(|_| step < end).map(|played| played.pit);
        let cost = model.review().and_then(|review| review.cost(step));
        let label = match sown {
            Some(pit) => text.judged_entry(step as u64 + 1, pit, cost),
            None => text.standing(position, None),
        };
        canvas.pen("muted", 400, 13.0, "left");
        canvas.write_within(&label, corner.x + 2.0, corner.y - 11.0, 8.0 * CELL);
        let tone = if cost.is_some() { Tone::Mistaken } else { Tone::Played };
        small_board(&canvas, corner, position, sown.map(|pit| (pit, tone)));
    }
    Some(canvas.png("tchoukaillon-kalah-moves.png".into()))
}

fn small_board(canvas: &Canvas, corner: Point, position: Position, sown: Option<(Pit, Tone)>) {
    let cell = |column: usize, row: f64, rows: f64, stones: u8, tone: Tone| {
        let Point { x: left, y: top } = corner.moved(CELL * column as f64, CELL * row);
        let rect = Rect { left, top, width: CELL, height: CELL * rows };
        paint_cell(canvas, rect, &stones.to_string(), tone);
    };
    for side in Side::ALL {
        let counts = position.counts(side);
        let column = |distance: usize| match side {
            Side::Near => counts.len() + 1 - distance,
            Side::Far => distance,
        };
        let row = if side == Side::Far { 0.0 } else { 1.0 };
        cell(column(0), 0.0, 2.0, position.store(side), Tone::Plain);
        for (pit, &stones) in Pit::all().zip(counts) {
            let mark = sown.filter(|&(other, _)| other == pit && position.mover() == Some(side));
            cell(column(pit.get() as usize), row, 1.0, stones, mark.map_or(Tone::Plain, |m| m.1));
        }
    }
}
