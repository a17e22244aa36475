//! Hands a motion to the browser, which flies the stones and says when each one lands.

use std::rc::Rc;

use tchoukaillon_app::Showing;
use tchoukaillon_app::player::{Control, MotionId};
use tchoukaillon_stage::{Change, Flight, Place, Scene, Stage, Step};
use web_sys::Element;
use yew::prelude::*;
use yew_hooks::{use_latest, use_media_query};

use super::stones::{Stones, transform};
use crate::hooks::use_shell;
use crate::platform::animation::{Animation, Clock, Keyframe};
use crate::platform::sound::{self, Click};

/// In milliseconds at normal speed: the look at a move before it starts, and the beat after it.
const LOOK_MS: f64 = 480.0;
const BEAT_MS: f64 = 520.0;

/// Hurried stones take this long to land: enough to outlast a double tap.
const HURRIED_MS: f64 = 450.0;

/// One motion in time.
#[derive(PartialEq)]
struct Schedule {
    id: MotionId,
    stage: Rc<Stage>,
    flights: Vec<Flight>,
    changes: Vec<Change>,
    /// How long it waits before the flights, how long they take, and how long it waits after.
    look: f64,
    flying: f64,
    beat: f64,
}

impl Schedule {
    fn of(
        stage: &Rc<Stage>,
        id: MotionId,
        (from, to): (u64, u64),
        looks_first: bool,
        is_calm: bool,
    ) -> Self {
        let (from, to) = (stage.scene.steps_for(from), stage.scene.steps_for(to));
        let moving = Self {
            id,
            stage: Rc::clone(stage),
            flights: stage.flights(from, to),
            changes: stage.changes(from, to),
            look: if looks_first { LOOK_MS } else { 0.0 },
            flying: (stage.time_after(to) - stage.time_after(from)).abs(),
            beat: if to == stage.scene.steps.len() { BEAT_MS } else { 0.0 },
        };
        if !is_calm {
            return moving;
        }
        // With reduced motion the stones change places at once, and rest there a moment.
        let changes = moving.changes.last().map(|&last| Change { time: 0.0, ..last });
        Self {
            flights: Vec::new(),
            changes: changes.into_iter().collect(),
            flying: 0.0,
            beat: BEAT_MS,
            ..moving
        }
    }

    /// The rate at which the stones would land in a hurry, from this instant.
    fn haste(&self, elapsed: f64) -> f64 {
        (self.look + self.flying - elapsed) / HURRIED_MS
    }

    /// The last animation is the one that ends the motion.
    fn start(
        &self,
        layer: &Element,
        stones: &Stones,
        clock: Clock,
        on_change: &Callback<Option<Change>>,
    ) -> Vec<Animation> {
        let fly = |flight: &Flight| {
            let keyframe = |frame: &tchoukaillon_stage::Keyframe| Keyframe {
                offset: (frame.time / self.flying).min(1.0),
                transform: transform(frame.point, frame.is_lifted),
                opacity: frame.is_visible.into(),
            };
            let keyframes: Vec<Keyframe> = flight.keyframes.iter().map(keyframe).collect();
            Some(clock.animate(stones.element(flight.stone)?, &keyframes, self.look, self.flying))
        };
        let alarm = |time: f64, change: Option<Change>| {
            let on_change = on_change.clone();
            clock.at(layer, self.look + time, move || on_change.emit(change))
        };
        let to_come = self.changes.iter().filter(|change| self.look + change.time >= clock.elapsed);
        let changes = to_come.map(|&change| alarm(change.time, Some(change)));
        let flights: Vec<Animation> = self.flights.iter().filter_map(fly).collect();
        flights.into_iter().chain(changes).chain([alarm(self.flying + self.beat, None)]).collect()
    }
}

/// Keeps the stones of `layer` where `showing` has them, and plays its motion.
#[hook]
pub fn use_stones(
    layer: &NodeRef,
    stage: &Rc<Stage>,
    showing: &Showing,
    has_hooks: bool,
    on_control: &Callback<Control>,
) {
    let shell = use_shell();
    let is_calm = use_media_query("(prefers-reduced-motion: reduce)");
    let motion =
        showing.motion.map(|motion| (motion.id, (motion.from, motion.to), motion.looks_first));
    let schedule = use_memo((Rc::clone(stage), motion, is_calm), |(stage, motion, is_calm)| {
        motion.map(|(id, parts, looks_first)| Schedule::of(stage, id, parts, looks_first, *is_calm))
    });

    let stones = use_mut_ref(Stones::default);
    let (node, drawn) = (layer.clone(), Rc::clone(&stones));
    use_effect_with(
        (Rc::clone(stage), showing.steps(), Rc::clone(&schedule)),
        move |(stage, steps, schedule)| {
            let flights = Option::as_ref(schedule).map_or(&[][..], |schedule| &schedule.flights);
            if let Some(layer) = node.cast::<Element>() {
                drawn.borrow_mut().draw(&layer, &stage.stones(*steps), flights, has_hooks);
            }
        },
    );

    let latest = use_latest((on_control.clone(), shell.has_sound));
    // A new speed, size or end starts the animations again, from the instant that they had reached.
    let reached = use_mut_ref(|| None::<(MotionId, Rc<Scene>, f64)>);
    let node = layer.clone();
    let is_hurried = showing.motion.is_some_and(|motion| motion.is_hurried);
    use_effect_with((schedule, shell.settings.speed, is_hurried), move |(schedule, speed, _)| {
        let before = reached.take();
        let started =
            Option::as_ref(schedule).zip(node.cast::<Element>()).map(|(schedule, layer)| {
                let (id, scene) = (schedule.id, Rc::clone(&schedule.stage.scene));
                let same = before.filter(|(other, shown, _)| *other == id && *shown == scene);
                let elapsed = same.map_or(0.0, |(.., elapsed)| elapsed);
                let haste = if is_hurried { schedule.haste(elapsed) } else { 0.0 };
                let clock = Clock { elapsed, rate: speed.factor().max(haste) };
                let heard = Rc::clone(&scene);
                let on_change =
                    Callback::from(move |change: Option<Change>| {
                        let (on_control, has_sound) = &*latest.current();
                        if let Some(click) =
                            change.and_then(|change| click(&heard, change)).filter(|_| *has_sound)
                        {
                            sound::play(click);
                        }
                        on_control.emit(change.map_or(Control::Ended(id), |change| {
                            Control::Reached(id, change.parts)
                        }));
                    });
                (id, scene, schedule.start(&layer, &stones.borrow(), clock, &on_change))
            });
        move || {
            reached.replace(started.and_then(|(id, scene, animations)| {
                Some((id, scene, animations.last()?.elapsed()))
            }));
        }
    });
}

fn click(scene: &Scene, change: Change) -> Option<Click> {
    match *scene.steps.get(change.steps.checked_sub(1)?)? {
        Step::Lift(_) | Step::Drop { into: Place::Gap, .. } => None,
        Step::Drop { into: Place::Store(_), .. } | Step::Gather { .. } => Some(Click::Store),
        Step::Drop { .. } => Some(Click::Pit),
    }
}
