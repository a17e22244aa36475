//! A move as keyframes, one list for each stone that it moves.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::hand::LIFTED_SCALE;
use crate::{Place, Point, Position, Stage, Step, Stone, StoneId};

/// How far through its step a stone leaves the lane, and how far along it has come by then.
const RELEASE: (f64, f64) = (0.4, 0.7);

/// A stone touches down short of its spot, rolls a little past it, and rocks back. For each:
/// how far through the step, how many stones' widths past the spot, and how large it looks.
const SETTLING: [(f64, f64, f64); 2] = [(0.68, -0.35, 0.97), (0.85, 0.14, 1.02)];

/// Gathered stones wait for this share of their step, so that the landing before is seen.
const GATHER_DELAY: f64 = 0.3;

/// A long motion is flown this many steps at a time, with as many again made ready.
const LEG_STEPS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub stone: StoneId,
    /// In order of time, from the start of the motion to its end.
    pub keyframes: Vec<Keyframe>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    /// Milliseconds from the start of the motion.
    pub time: f64,
    pub point: Point,
    /// As [`Stone::scale`].
    pub scale: f64,
    /// False in a pit that is not drawn.
    pub is_visible: bool,
}

impl Keyframe {
    fn of(stone: Stone, time: f64) -> Self {
        let Stone { point, scale, place, .. } = stone;
        Self { time, point, scale, is_visible: place != Some(Place::Gap) }
    }
}

/// The part of a motion that is worth flying, once it shows `shown` steps.
///
/// A relay can have thousands of steps, and a browser slows under all their keyframes at once.
pub fn leg(from: usize, to: usize, shown: usize) -> (usize, usize) {
    let length = from.abs_diff(to).min(2 * LEG_STEPS);
    let done = (from.abs_diff(shown) / LEG_STEPS * LEG_STEPS).min(from.abs_diff(to) - length);
    if from < to {
        (from + done, from + done + length)
    } else {
        (from - done, from - done - length)
    }
}

impl Stage {
    /// The flights on the way from one number of steps to another, which may be smaller.
    pub fn flights(&self, from: usize, to: usize) -> Vec<Flight> {
        let flight = |(stone, keyframes): (StoneId, Vec<Keyframe>)| {
            let moves = keyframes.windows(2).any(|pair| pair[0].point != pair[1].point);
            moves.then(|| Flight { stone, keyframes: self.timed(keyframes, from, to) })
        };
        self.keyframes(from.min(to)..from.max(to)).into_iter().filter_map(flight).collect()
    }

    /// The same for the centre of [the hand](Stage::hand).
    pub fn hand_flight(&self, from: usize, to: usize) -> Vec<Keyframe> {
        let stop = |steps: usize| {
            let taken = &self.scene.steps[..steps.max(1).min(self.scene.steps.len())];
            let place = taken.iter().rev().find_map(Step::hand_over)?;
            let point = self.layout.hollow_or_gap(place)?.hand;
            Some(Keyframe { time: self.time_after(steps), point, scale: 1.0, is_visible: true })
        };
        self.timed((from.min(to)..=from.max(to)).filter_map(stop).collect(), from, to)
    }

    /// Makes keyframes last as long as a motion, and run in its direction from its start.
    fn timed(&self, mut keyframes: Vec<Keyframe>, from: usize, to: usize) -> Vec<Keyframe> {
        let end = self.time_after(from.max(to));
        let last = keyframes.last().filter(|last| last.time < end);
        keyframes.extend(last.map(|&last| Keyframe { time: end, ..last }));
        if to < from {
            keyframes.reverse();
        }
        for frame in &mut keyframes {
            frame.time = (frame.time - self.time_after(from)).abs();
        }
        keyframes
    }

    /// Some steps, for each stone that takes part in them, timed from the start of the move.
    fn keyframes(&self, steps: Range<usize>) -> BTreeMap<StoneId, Vec<Keyframe>> {
        let mut flights: BTreeMap<StoneId, Vec<Keyframe>> = BTreeMap::new();
        let mut position = self.scene.position_after(steps.start);
        let outset = self.time_after(steps.start);
        for (index, step) in self.scene.steps.iter().enumerate().take(steps.end).skip(steps.start) {
            let (start, end) = (self.time_after(index), self.time_after(index + 1));
            let (places, start) = match *step {
                Step::Lift(place) | Step::Drop { into: place, .. } => (vec![place], start),
                Step::Gather { ref from, into } => {
                    ([from, &[into][..]].concat(), start + (end - start) * GATHER_DELAY)
                }
            };
            let involved = |position: &Position| {
                let lying = places.iter().flat_map(|&place| self.stones_in(position, place));
                lying.chain(self.stones_in_hand(position)).collect::<Vec<Stone>>()
            };
            let leaving = involved(&position);
            position.take_step(step);
            let arriving = involved(&position);
            for from in leaving {
                let to = arriving.iter().find(|to| to.id == from.id && **to != from);
                let Some(&to) = to else { continue };
                let keyframes =
                    flights.entry(from.id).or_insert_with(|| vec![Keyframe::of(from, outset)]);
                if keyframes.last().is_some_and(|last| last.time < start) {
                    keyframes.push(Keyframe::of(from, start));
                }
                keyframes.extend(self.landing(from, to, start, end));
                keyframes.push(Keyframe::of(to, end));
            }
        }
        flights
    }

    /// A stone that is to land keeps to the lane until it is nearly over its hollow, and settles.
    fn landing(&self, from: Stone, to: Stone, start: f64, end: f64) -> Vec<Keyframe> {
        let layout = &self.layout;
        let target = to.place.filter(|_| to.place != from.place);
        let Some(hollow) = target.and_then(|place| layout.hollow_or_gap(place)) else {
            return Vec::new();
        };
        let keyframe = |when: f64, point: Point, scale: f64| Keyframe {
            time: start + (end - start) * when,
            point,
            scale,
            is_visible: true,
        };
        let ((when, along), lane) = (RELEASE, layout.flat(hollow.hand).y);
        let release =
            layout.flat(Point { y: lane, ..layout.flat(from.point.towards(to.point, along)) });
        let width = layout.stone / release.distance(to.point).max(layout.stone);
        let settling = SETTLING.iter().filter(|_| hollow.place != Place::Gap);
        let settling = settling.map(|&(when, past, scale)| {
            keyframe(when, release.towards(to.point, 1.0 + past * width), scale)
        });
        [keyframe(when, release, LIFTED_SCALE)].into_iter().chain(settling).collect()
    }
}
