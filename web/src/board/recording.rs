//! A storyboard as a GIF that stands alone.

use std::rc::Rc;

use tchoukaillon_app::animation::{Excess, Frame, Phase, Storyboard};
use tchoukaillon_gif::{Area, Recorder};
use tchoukaillon_stage::{Instant, Rect, Size, Stage};
use web_sys::ImageData;

use super::frames::{TITLE, board_size, frame_size, marks, paint_backdrop};
use super::paint::paint_instant;
use super::palette::palette;
use crate::i18n::Text;
use crate::platform::canvas::{Canvas, MARGIN};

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
        let Size { width, height } = frame_size(size);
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
        let marks = marks(*text, shot, phase);

        let same_counts = last.as_ref().filter(|last| last.instant.steps == instant.steps);
        let area =
            self.area(same_counts.and_then(|last| stage.difference(&last.instant, &instant)));
        let backdrop = last.map(|last| last.backdrop).or_else(|| self.backdrop(phase))?;
        canvas.restore(&backdrop, rect_of(&area));
        paint_instant(canvas, *text, stage, &instant, &marks);
        let image = canvas.image(rect_of(&area))?;
        self.last = Some(Drawn { phase, instant, backdrop });
        Some((area, image))
    }

    fn backdrop(&self, phase: Phase) -> Option<ImageData> {
        let shot = (&*self.storyboard, self.sizes.len());
        paint_backdrop(&self.canvas, self.text, &self.stage.layout, shot, phase)?;
        self.canvas.image(rect_of(&self.area(None)))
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
}

fn rect_of(Area { columns, rows }: &Area) -> Rect {
    let [left, top, width, height] =
        [columns.start, rows.start, columns.len(), rows.len()].map(|pixels| pixels as f64);
    Rect { left, top, width, height }
}
