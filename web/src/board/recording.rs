//! A storyboard as a GIF that stands alone.

use std::rc::Rc;

use tchoukaillon_app::animation::{Excess, Frame, Phase, Shot, Storyboard};
use tchoukaillon_gif::{Area, Recorder};
use tchoukaillon_stage::{Instant, Marks, Plan, Rect, Size, Stage};
use web_sys::ImageData;

use super::paint::{paint_board, paint_instant};
use super::palette::palette;
use crate::i18n::{Sentence, Text};
use crate::platform::canvas::{Canvas, MARGIN};

const TITLE: f64 = 64.0;
const FOOT: f64 = 96.0;

/// The picture is 800 pixels wide, unless that would make its pits narrower than this.
const WIDTH: f64 = 800.0 - 2.0 * MARGIN;
const NARROWEST_PIT: f64 = 22.0;

/// The room that the caption leaves for the credit.
const CREDIT: f64 = 110.0;

/// A GIF that is made one frame at a time.
pub struct Recording {
    storyboard: Rc<Storyboard>,
    text: Text,
    canvas: Canvas,
    recorder: Recorder,
    /// The move that is being drawn, and how many of its frames are done.
    stage: Stage,
    frames_done: usize,
    last: Option<Drawn>,
    /// The file's size after each move that is done.
    sizes: Vec<usize>,
}

/// What the next frame can reuse of one, if it is of the same phase.
struct Drawn {
    phase: Phase,
    instant: Instant,
    /// The captions and the empty board.
    backdrop: ImageData,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    Exceeds(Excess),
    /// The browser refused a canvas or a file.
    Refused,
}

impl Recording {
    pub fn start(storyboard: Rc<Storyboard>, text: Text) -> Option<Self> {
        let (first, _) = storyboard.shots.first()?;
        let size = board_size(&first.scene.plan);
        let stage = Stage::new(Rc::clone(&first.scene), size);
        let (width, height) = (size.width + 2.0 * MARGIN, TITLE + size.height + FOOT);
        let palette = palette(&stage.layout, &first.marks(Phase::Look))?;
        let recorder = Recorder::new(width as u16, height as u16, &palette).ok()?;
        let canvas = Canvas::readable(width, height)?;
        Some(Self {
            storyboard,
            text,
            canvas,
            recorder,
            stage,
            frames_done: 0,
            last: None,
            sizes: Vec::new(),
        })
    }

    pub fn is_done(&self) -> bool {
        self.sizes.len() == self.storyboard.shots.len()
    }

    pub fn percent(&self) -> u64 {
        let moves_done = self.storyboard.shots.iter().take(self.sizes.len());
        let done: usize = moves_done.map(|(_, frames)| frames.len()).sum();
        (100 * (done + self.frames_done) / self.storyboard.frames().count()) as u64
    }

    /// Adds the next frame, if there is one.
    pub fn advance(&mut self) -> Result<(), Failure> {
        let Some((shot, frames)) = self.storyboard.shots.get(self.sizes.len()) else {
            return Ok(());
        };
        if self.frames_done == 0 {
            self.stage = Stage::new(Rc::clone(&shot.scene), self.stage.layout.size);
        }
        let (frame, all) = (frames[self.frames_done], frames.len());
        let (area, image) = self.draw(frame).ok_or(Failure::Refused)?;
        self.recorder.add(area, &image.data(), frame.hundredths).map_err(|_| Failure::Refused)?;
        self.frames_done = (self.frames_done + 1) % all;
        self.sizes.extend((self.frames_done == 0).then(|| self.recorder.size()));
        self.storyboard.check_size(&self.sizes).map_err(Failure::Exceeds)
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        self.recorder.finish().map_err(|_| Failure::Refused)
    }

    /// Gives the part of a frame that may differ from the last. Reading a whole one is slow.
    fn draw(&mut self, Frame { phase, time, .. }: Frame) -> Option<(Area, ImageData)> {
        let last = self.last.take().filter(|last| last.phase == phase);
        let Self { storyboard, text, canvas, stage, .. } = &*self;
        let (shot, instant) = (&storyboard.shots[self.sizes.len()].0, stage.at(time));
        let badge = text.shot_badge(shot.made).filter(|_| phase.has_landed());
        let marks = Marks { badge, ..shot.marks(phase) };

        let same_counts = last.as_ref().filter(|last| last.instant.steps == instant.steps);
        let area =
            self.area(same_counts.and_then(|last| stage.difference(&last.instant, &instant)));
        let backdrop = last.map(|last| last.backdrop).or_else(|| self.backdrop(shot, phase))?;
        canvas.restore(&backdrop, rect_of(&area));
        paint_instant(canvas, *text, stage, &instant, &marks);
        let image = canvas.image(rect_of(&area))?;
        self.last = Some(Drawn { phase, instant, backdrop });
        Some((area, image))
    }

    /// It leaves the canvas's origin at the board's corner.
    fn backdrop(&self, shot: &Shot, phase: Phase) -> Option<ImageData> {
        let (canvas, text, clip) = (&self.canvas, self.text, &self.storyboard.clip);
        canvas.context.reset_transform().ok()?;
        canvas.head(&text.clip_title(clip), &text.brand());
        canvas.context.translate(MARGIN, TITLE).ok()?;
        paint_board(canvas, &self.stage.layout, &shot.marks(phase));
        let count = text.clip_count(clip, self.sizes.len(), phase.has_landed());
        self.caption(&text.shot_caption(shot, phase), &count);
        canvas.image(rect_of(&self.area(None)))
    }

    /// The pixels that cover a part of the board, or else the whole picture.
    fn area(&self, part: Option<Rect>) -> Area {
        let (width, height) = (self.canvas.width as usize, self.canvas.height as usize);
        let pixels = |from: f64, to: f64, most: usize| from as usize..most.min(to.ceil() as usize);
        match part {
            Some(part) => Area {
                columns: pixels(MARGIN + part.left, MARGIN + part.right(), width),
                rows: pixels(TITLE + part.top, TITLE + part.bottom(), height),
            },
            None => Area { columns: 0..width, rows: 0..height },
        }
    }

    fn caption(&self, Sentence { lead, rest }: &Sentence, count: &str) {
        let (canvas, Size { width, height }) = (&self.canvas, self.stage.layout.size);
        canvas.pen("muted", 400, 15.0, "right");
        canvas.write(count, width, height + 26.0);
        let room = width - canvas.measure(count) - 16.0;
        canvas.pen("ink", 700, 19.0, "left");
        canvas.write_within(lead, 0.0, height + 26.0, room);
        canvas.pen("muted", 400, 15.0, "left");
        canvas.write_lines(rest, 0.0, height + 54.0, width - CREDIT);
    }
}

fn rect_of(Area { columns, rows }: &Area) -> Rect {
    let [left, top, width, height] =
        [columns.start, rows.start, columns.len(), rows.len()].map(|pixels| pixels as f64);
    Rect { left, top, width, height }
}

fn board_size(plan: &Plan) -> Size {
    let (width, height) = match plan {
        Plan::Row(_) => (WIDTH.max((plan.width() * NARROWEST_PIT).ceil()), 260.0),
        Plan::TwoRows(_) => (WIDTH, 360.0),
        Plan::Upright(_) => (576.0, 660.0),
    };
    Size { width, height }
}
