use std::iter;

use tchoukaillon_jobs::Cache;

use super::{Clip, Frame, Phase, Shot};

pub const MOST_SECONDS: u64 = 60;
pub const MOST_BYTES: usize = 10_000_000;
/// What X advises for a GIF.
pub const MOST_FRAMES_ON_X: usize = 350;

/// A flight with longer frames than this would stutter.
const LONGEST_FRAME_HUNDREDTHS: u16 = 8;

/// The pauses before the first move and after the last, at any pace.
const OPENING_HUNDREDTHS: u16 = 100;
const ENDING_HUNDREDTHS: u16 = 250;

/// A shorter clip has its own title and last frame, which may take this much more.
const SPARE_BYTES: usize = 200_000;

/// A clip that is within the limit on time, move by move and frame by frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Storyboard {
    pub clip: Clip,
    pub shots: Vec<(Shot, Vec<Frame>)>,
}

/// A limit that a clip passes, and the part of it that does not, if any.
#[derive(Clone, Debug, PartialEq)]
pub struct Excess {
    pub limit: Limit,
    pub fitting: Option<Box<Clip>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Size,
}

impl Storyboard {
    /// It looks at no more moves than could fit, however many the clip has.
    pub fn of(clip: Clip, cache: &Cache) -> Result<Self, Excess> {
        let mut shots = shots_that_fit(&clip, cache);
        let moves = shots.len() as u64;
        if moves < clip.moves() {
            let fitting = clip.shortened(moves).map(Box::new);
            return Err(Excess { limit: Limit::Time, fitting });
        }
        if clip.leads_up() {
            shots.reverse();
        }
        if let Some(first) = shots.first_mut().and_then(|(_, frames)| frames.first_mut()) {
            first.hundredths += OPENING_HUNDREDTHS;
        }
        if let Some(last) = shots.last_mut().and_then(|(_, frames)| frames.last_mut()) {
            last.phase = Phase::End;
            last.hundredths += ENDING_HUNDREDTHS;
        }
        Ok(Self { clip, shots })
    }

    /// As much of a clip as is within the limit on time, if even one move is.
    pub fn of_what_fits(clip: Clip, cache: &Cache) -> Option<Self> {
        Self::of(clip, cache).map_or_else(|over| Self::of(*over.fitting?, cache).ok(), Some)
    }

    /// A version that X takes, if this one has too many frames: with fewer frames a second, and
    /// only then with fewer moves.
    pub fn for_x(&self, cache: &Cache) -> Option<Self> {
        let has_too_many = |board: &Self| board.frames().count() > MOST_FRAMES_ON_X;
        let smaller = |Self { clip, .. }: &Self| {
            let clip = match clip.frame_hundredths {
                LONGEST_FRAME_HUNDREDTHS => clip.shortened(clip.moves() - 1)?,
                usual => Clip { frame_hundredths: usual + 1, ..clip.clone() },
            };
            Self::of_what_fits(clip, cache)
        };
        let first = has_too_many(self).then(|| smaller(self))?;
        iter::successors(first, smaller).find(|version| !has_too_many(version))
    }

    /// How long it lasts, to the nearest second.
    pub fn seconds(&self) -> u64 {
        (self.frames().map(|frame| u64::from(frame.hundredths)).sum::<u64>() + 50) / 100
    }

    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.shots.iter().flat_map(|(_, frames)| frames)
    }

    /// Checks the file as it is written, given its size after each move so far.
    pub fn check_size(&self, sizes: &[usize]) -> Result<(), Excess> {
        if sizes.last().is_none_or(|&size| size <= MOST_BYTES) {
            return Ok(());
        }
        let moves = sizes.partition_point(|&size| size + SPARE_BYTES <= MOST_BYTES);
        Err(Excess { limit: Limit::Size, fitting: self.clip.first(moves as u64).map(Box::new) })
    }
}

/// From whichever end of the clip matters more.
fn shots_that_fit(clip: &Clip, cache: &Cache) -> Vec<(Shot, Vec<Frame>)> {
    let mut left = 100 * MOST_SECONDS - u64::from(OPENING_HUNDREDTHS + ENDING_HUNDREDTHS);
    let take = |taken: u64| {
        let step =
            if clip.leads_up() { clip.steps.end - 1 - taken } else { clip.steps.start + taken };
        let shot = clip.subject.shot(step, cache)?;
        let frames = shot.frames(clip);
        left = left.checked_sub(frames.iter().map(|frame| u64::from(frame.hundredths)).sum())?;
        Some((shot, frames))
    };
    (0..clip.moves()).map_while(take).collect()
}
