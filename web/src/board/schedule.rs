//! One motion in time, as the browser's animations.

use std::rc::Rc;

use itertools::Itertools;
use tchoukaillon_app::Showing;
use tchoukaillon_app::player::MotionId;
use tchoukaillon_stage::{self as stage, Change, Flight, Stage};
use web_sys::Element;
use yew::Callback;

use super::stones::{Stones, transform};
use crate::platform::animation::{Animation, Clock, Keyframe};

/// In milliseconds at normal speed: the look at a move before it starts, and the beat after it.
const LOOK_MS: f64 = 480.0;
const BEAT_MS: f64 = 520.0;

/// Hurried stones take this long to land: enough to outlast a double tap.
const HURRIED_MS: f64 = 450.0;

/// Of the changes within one frame, only the last would be seen.
const FRAME_MS: f64 = 16.0;

/// What a [`Schedule`] depends on in a motion. Both ranges are in steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    id: MotionId,
    whole: (usize, usize),
    leg: (usize, usize),
    looks_first: bool,
}

impl Span {
    pub fn of(showing: &Showing) -> Option<Self> {
        let motion = showing.motion?;
        let (from, to) = (showing.scene.steps_for(motion.from), showing.scene.steps_for(motion.to));
        let leg = stage::leg(from, to, showing.steps());
        Some(Self { id: motion.id, whole: (from, to), leg, looks_first: motion.looks_first })
    }
}

/// Times are from the start of the motion, except those within its leg.
#[derive(PartialEq)]
pub struct Schedule {
    pub id: MotionId,
    pub stage: Rc<Stage>,
    pub flights: Vec<Flight>,
    hand: Vec<stage::Keyframe>,
    changes: Vec<Change>,
    leg_start: f64,
    leg_duration: f64,
    /// When the last stone lands.
    landing: f64,
    end: f64,
}

impl Schedule {
    pub fn of(stage: &Rc<Stage>, Span { id, whole: (from, to), leg, looks_first }: Span) -> Self {
        let between = |a: usize, b: usize| (stage.time_after(a) - stage.time_after(b)).abs();
        let look = if looks_first { LOOK_MS } else { 0.0 };
        let landing = look + between(from, to);
        Self {
            id,
            stage: Rc::clone(stage),
            flights: stage.flights(leg.0, leg.1),
            hand: stage.hand_flight(leg.0, leg.1),
            changes: stage.changes(leg.0, leg.1),
            leg_start: look + between(from, leg.0),
            leg_duration: between(leg.0, leg.1),
            landing,
            end: landing + if to == stage.scene.steps.len() { BEAT_MS } else { 0.0 },
        }
    }

    /// With reduced motion the stones change places at once, and rest there a moment.
    pub fn calm(stage: &Rc<Stage>, Span { id, whole: (from, to), looks_first, .. }: Span) -> Self {
        let look = if looks_first { LOOK_MS } else { 0.0 };
        let last = stage.changes(from, to).pop().map(|last| Change { time: 0.0, ..last });
        Self {
            id,
            stage: Rc::clone(stage),
            flights: Vec::new(),
            hand: Vec::new(),
            changes: last.into_iter().collect(),
            leg_start: look,
            leg_duration: 0.0,
            landing: look,
            end: look + BEAT_MS,
        }
    }

    /// The rate at which the stones would land in a hurry, from this instant.
    pub fn haste(&self, elapsed: f64) -> f64 {
        (self.landing - elapsed) / HURRIED_MS
    }

    pub fn fly(&self, stones: &Stones, hand: Option<Element>, clock: Clock) -> Vec<Animation> {
        let keyframe = |frame: &stage::Keyframe| Keyframe {
            offset: (frame.time / self.leg_duration).min(1.0),
            transform: transform(frame.point, frame.scale),
            opacity: frame.is_visible.into(),
        };
        let fly = |element: &Element, keyframes: &[stage::Keyframe]| {
            let keyframes: Vec<Keyframe> = keyframes.iter().map(keyframe).collect();
            clock.animate(element, &keyframes, self.leg_start, self.leg_duration)
        };
        let stone = |flight: &Flight| Some(fly(stones.element(flight.stone)?, &flight.keyframes));
        let hand = hand.filter(|_| self.hand.len() > 1).map(|hand| fly(&hand, &self.hand));
        self.flights.iter().filter_map(stone).chain(hand).collect()
    }

    /// One for each change still to be seen. If the page fell behind, the first catches it up.
    pub fn alarms(&self, layer: &Element, clock: Clock, on: &Callback<Change>) -> Vec<Animation> {
        let due = |change: &Change| (self.leg_start + change.time).max(clock.elapsed);
        let frame =
            |change: &Change| ((due(change) - clock.elapsed) / clock.rate / FRAME_MS).ceil();
        let last_in_frame = |a, b| if frame(a) == frame(b) { Ok(b) } else { Err((a, b)) };
        let alarm = |&change: &Change| {
            let on = on.clone();
            clock.at(layer, due(&change), move || on.emit(change))
        };
        self.changes.iter().coalesce(last_in_frame).map(alarm).collect()
    }

    pub fn ending(&self, layer: &Element, clock: Clock, on_end: Callback<()>) -> Animation {
        clock.at(layer, self.end, move || on_end.emit(()))
    }
}
