//! A storyboard as a GIF that stands alone.

use std::rc::Rc;

use tchoukaillon_app::animation::{Excess, Frame, Phase, Storyboard};
use tchoukaillon_gif::Recorder;
use tchoukaillon_stage::{Marks, Plan, Size, Stage};

use super::paint::paint;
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
    /// The file's size after each move that is done.
    sizes: Vec<usize>,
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
        let recorder = Recorder::new(width as u16, height as u16, &palette()?).ok()?;
        let canvas = Canvas::readable(width, height)?;
        Some(Self { storyboard, text, canvas, recorder, stage, frames_done: 0, sizes: Vec::new() })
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
        let frame = frames[self.frames_done];
        self.draw(frame);
        let pixels = self.canvas.pixels().ok_or(Failure::Refused)?;
        self.recorder.add(pixels, frame.hundredths).map_err(|_| Failure::Refused)?;
        self.frames_done = (self.frames_done + 1) % frames.len();
        self.sizes.extend((self.frames_done == 0).then(|| self.recorder.size()));
        self.storyboard.check_size(&self.sizes).map_err(Failure::Exceeds)
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        self.recorder.finish().map_err(|_| Failure::Refused)
    }

    fn draw(&self, Frame { phase, time, .. }: Frame) {
        let Self { storyboard, text, canvas, stage, .. } = self;
        let (clip, index) = (&storyboard.clip, self.sizes.len());
        let (shot, _) = &storyboard.shots[index];
        let has_landed = matches!(phase, Phase::Beat | Phase::End);
        let badge = text.shot_badge(shot.made).filter(|_| has_landed);
        canvas.head(&text.clip_title(clip), text.brand());
        canvas.context.save();
        let _ = canvas.context.translate(MARGIN, TITLE);
        paint(canvas, *text, stage, &stage.at(time), &Marks { badge, ..shot.marks(phase) });
        self.caption(&text.shot_caption(shot, phase), &text.clip_count(clip, index, has_landed));
        canvas.context.restore();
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

fn board_size(plan: &Plan) -> Size {
    let (width, height) = match plan {
        Plan::Row(_) => (WIDTH.max((plan.width() * NARROWEST_PIT).ceil()), 260.0),
        Plan::TwoRows(_) => (WIDTH, 360.0),
        Plan::Upright(_) => (576.0, 660.0),
    };
    Size { width, height }
}
