//! A board as a PNG that stands alone.

use std::rc::Rc;

use tchoukaillon_app::Showing;
use tchoukaillon_stage::{Marks, Plan, Size, Stage};

use super::paint::{paint_board, paint_instant};
use crate::i18n::Text;
use crate::platform::canvas::{Canvas, MARGIN, Png};

const TITLE: f64 = 68.0;
const FOOT: f64 = 48.0;
/// Under the board of a picture with a note: two lines, and the credit below them.
const NOTED_FOOT: f64 = 84.0;

/// The board is this wide, unless that would make its pits narrower than that.
const WIDTH: f64 = 1136.0;
const NARROWEST_PIT: f64 = 38.0;

pub struct Picture {
    pub showing: Showing,
    pub marks: Marks,
    pub title: String,
    pub note: String,
    pub file_name: String,
}

impl Picture {
    pub fn png(self, text: Text) -> Option<Png> {
        let plan = &self.showing.scene.plan;
        let size @ Size { width, height } = match plan {
            Plan::Row(_) => Size { width: WIDTH.max(plan.width() * NARROWEST_PIT), height: 360.0 },
            Plan::TwoRows(_) => Size { width: WIDTH, height: 520.0 },
            Plan::Upright(_) => Size { width: 720.0, height: 860.0 },
        };
        let foot = if self.note.is_empty() { FOOT } else { NOTED_FOOT };
        let canvas =
            Canvas::sheet(width + 2.0 * MARGIN, TITLE + height + foot, &self.title, &text.brand())?;
        let _ = canvas.context.translate(MARGIN, TITLE);
        canvas.pen("muted", 400, 15.0, "left");
        canvas.write_lines(&self.note, 0.0, height + 22.0, width);
        let stage = Stage::new(Rc::clone(&self.showing.scene), size);
        paint_board(&canvas, &stage.layout, &self.marks);
        paint_instant(
            &canvas,
            text,
            &stage,
            &stage.at_rest(self.showing.final_steps()),
            &self.marks,
        );
        Some(canvas.png(self.file_name))
    }
}
