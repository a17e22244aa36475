//! How a frame of an animation is laid out, in the file and in its preview.

use tchoukaillon_app::animation::{Phase, Shot, Storyboard};
use tchoukaillon_stage::{Layout, Marks, Plan, Size};

use super::paint::paint_board;
use crate::i18n::{Sentence, Text};
use crate::platform::canvas::{Canvas, MARGIN};

pub const TITLE: f64 = 64.0;
const FOOT: f64 = 96.0;

/// The picture is 800 pixels wide, unless that would make its pits narrower than this.
const WIDTH: f64 = 800.0 - 2.0 * MARGIN;
const NARROWEST_PIT: f64 = 22.0;

/// The room that the caption leaves for the credit.
const CREDIT: f64 = 110.0;

pub fn board_size(plan: &Plan) -> Size {
    let (width, height) = match plan {
        Plan::Row(_) => (WIDTH.max((plan.width() * NARROWEST_PIT).ceil()), 260.0),
        Plan::TwoRows(_) => (WIDTH, 360.0),
        Plan::Upright(_) => (576.0, 660.0),
    };
    Size { width, height }
}

/// The size of a whole frame round a board of this size.
pub fn frame_size(board: Size) -> Size {
    Size { width: board.width + 2.0 * MARGIN, height: TITLE + board.height + FOOT }
}

pub fn marks(text: Text, shot: &Shot, phase: Phase) -> Marks {
    Marks { badge: text.shot_badge(shot.made).filter(|_| phase.has_landed()), ..shot.marks(phase) }
}

/// The captions and the empty board, for the move with this index. It leaves the canvas's origin
/// at the board's corner.
pub fn paint_backdrop(
    canvas: &Canvas,
    text: Text,
    layout: &Layout,
    (Storyboard { clip, shots }, index): (&Storyboard, usize),
    phase: Phase,
) -> Option<()> {
    let (shot, _) = shots.get(index)?;
    canvas.context.set_transform(canvas.scale, 0.0, 0.0, canvas.scale, 0.0, 0.0).ok()?;
    canvas.head(&text.clip_title(clip), &text.brand());
    canvas.context.translate(MARGIN, TITLE).ok()?;
    paint_board(canvas, layout, &shot.marks(phase));
    let count = text.clip_count(clip, index, phase.has_landed());
    caption(canvas, layout.size, &text.shot_caption(shot, phase), &count);
    Some(())
}

fn caption(canvas: &Canvas, Size { width, height }: Size, sentence: &Sentence, count: &str) {
    canvas.pen("muted", 400, 15.0, "right");
    canvas.write(count, width, height + 26.0);
    let room = width - canvas.measure(count) - 16.0;
    canvas.pen("ink", 700, 19.0, "left");
    canvas.write_within(&sentence.lead, 0.0, height + 26.0, room);
    canvas.pen("muted", 400, 15.0, "left");
    canvas.write_lines(&sentence.rest, 0.0, height + 54.0, width - CREDIT);
}
