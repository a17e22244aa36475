use std::rc::Rc;

use tchoukaillon::Board;
use tchoukaillon_stage::{Marks, Meaning, Scene};

use super::Clip;
use crate::kalah;
use crate::pages::{build, try_it, watch};

/// In milliseconds at the page's speed: the look at a move, and the beat after it.
const ONE_ROW_RESTS: [f64; 2] = [640.0, 360.0];
/// On two rows the eye has farther to go, and the sides take turns.
const TWO_ROW_RESTS: [f64; 2] = [900.0, 600.0];

/// One move of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub scene: Rc<Scene>,
    pub(super) is_backwards: bool,
    pub(super) marks: Marks,
    pub(super) marks_after: Marks,
    pub(super) coming: Story,
    pub made: Story,
}

/// What a caption can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Watch(watch::Story),
    Build(build::Story),
    Built(Board),
    Try(try_it::Story),
    Kalah(kalah::Story),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub phase: Phase,
    /// Where the stones are, in milliseconds from the start of the scene's move.
    pub time: f64,
    pub hundredths: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Look,
    Flight,
    Beat,
    /// The pause after the last move.
    End,
}

impl Phase {
    pub fn has_landed(self) -> bool {
        matches!(self, Self::Beat | Self::End)
    }
}

impl Shot {
    /// One sentence stands through a whole move, since more could not be read.
    pub fn story(&self, phase: Phase) -> Story {
        let is_capture =
            matches!(self.made, Story::Kalah(kalah::Story::Made(played, _)) if played.captured > 0);
        match phase {
            Phase::End => self.made,
            Phase::Beat if is_capture => self.made,
            Phase::Look | Phase::Flight | Phase::Beat => self.coming,
        }
    }

    pub fn marks(&self, phase: Phase) -> Marks {
        // The hops count a relay's first handful only.
        let trail = self.marks.trail.clone().filter(|_| !self.scene.is_relay());
        match phase {
            Phase::Look => self.marks.clone(),
            Phase::Flight if self.is_backwards => self.marks.clone(),
            Phase::Flight => {
                let mut marks = Marks { trail, ..self.marks.clone() };
                marks.rings.retain(|ring| ring.meaning == Meaning::Waiting);
                marks
            }
            Phase::Beat => Marks { trail, ..self.marks_after.clone() },
            Phase::End => self.marks_after.clone(),
        }
    }

    pub(super) fn frames(&self, &Clip { pace, frame_hundredths, .. }: &Clip) -> Vec<Frame> {
        let duration = self.scene.duration();
        let hundredths = |milliseconds: f64| milliseconds / pace.factor() / 10.0;
        let frame = |phase: Phase, share: f64, hundredths: u16| {
            let time = duration * if self.is_backwards { 1.0 - share } else { share };
            Frame { phase, time, hundredths }
        };
        let rests = if self.scene.plan.has_two_rows() { TWO_ROW_RESTS } else { ONE_ROW_RESTS };
        let [look, beat] = rests.map(|rest| hundredths(rest).round() as u16);
        let strides = (hundredths(duration) / f64::from(frame_hundredths)).round();
        let flight = (1..strides as u32)
            .map(|stride| frame(Phase::Flight, f64::from(stride) / strides, frame_hundredths));
        let (first, last) = (frame(Phase::Look, 0.0, look), frame(Phase::Beat, 1.0, beat));
        [first].into_iter().chain(flight).chain([last]).collect()
    }
}
