//! Hands a motion to the browser, which flies the stones and says when each one lands.

use std::rc::Rc;

use tchoukaillon_app::Showing;
use tchoukaillon_app::player::{Control, MotionId};
use tchoukaillon_stage::{Change, Place, Scene, Stage, Step};
use web_sys::Element;
use yew::prelude::*;
use yew_hooks::use_latest;

use super::schedule::{Schedule, Span};
use super::stones::Stones;
use crate::hooks::{use_reduced_motion, use_shell};
use crate::platform::animation::Clock;
use crate::platform::sound::{self, Click};

/// Keeps the stones of `layer` where `showing` has them, and plays its motion.
#[hook]
pub fn use_stones(
    layer: &NodeRef,
    hand: &NodeRef,
    stage: &Rc<Stage>,
    showing: &Showing,
    has_hooks: bool,
    on_control: &Callback<Control>,
) {
    let shell = use_shell();
    let is_calm = use_reduced_motion();
    let schedule = use_memo((Rc::clone(stage), Span::of(showing), is_calm), |(stage, span, _)| {
        span.map(
            |span| if is_calm { Schedule::calm(stage, span) } else { Schedule::of(stage, span) },
        )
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

    let latest = use_latest((on_control.clone(), shell.has_sound, showing.parts()));
    // A new speed, size, leg or end starts the animations again, from the instant that they had reached.
    let reached = use_mut_ref(|| None::<(MotionId, Rc<Scene>, Clock)>);
    let (layer, hand) = (layer.clone(), hand.clone());
    let is_hurried = showing.motion.is_some_and(|motion| motion.is_hurried);
    use_effect_with((schedule, shell.settings.speed, is_hurried), move |(schedule, speed, _)| {
        let before = reached.take();
        let start = |(schedule, layer): (&Schedule, Element)| {
            let (id, scene) = (schedule.id, Rc::clone(&schedule.stage.scene));
            let same = before.filter(|(other, shown, _)| *other == id && *shown == scene);
            let Clock { elapsed, rate } = same.map_or(Clock::STOPPED, |(.., clock)| clock);
            let haste = if is_hurried { schedule.haste(elapsed).max(rate) } else { 0.0 };
            let clock = Clock { elapsed, rate: speed.factor().max(haste) };

            let (heard, listener) = (Rc::clone(&scene), latest.clone());
            let on_change = Callback::from(move |change: Change| {
                let (on_control, has_sound, shown) = &*listener.current();
                if *has_sound && change.parts != *shown {
                    click(&heard, change).into_iter().for_each(sound::play);
                }
                on_control.emit(Control::Reached(id, change.parts));
            });
            let on_end = Callback::from(move |()| latest.current().0.emit(Control::Ended(id)));
            let mut animations = schedule.fly(&stones.borrow(), hand.cast(), clock);
            animations.extend(schedule.alarms(&layer, clock, &on_change));
            (id, scene, clock, schedule.ending(&layer, clock, on_end), animations)
        };
        let started = Option::as_ref(schedule).zip(layer.cast::<Element>()).map(start);
        move || {
            reached.replace(started.map(|(id, scene, clock, ending, _)| {
                (id, scene, Clock { elapsed: ending.elapsed(), ..clock })
            }));
        }
    });
}

fn click(scene: &Scene, change: Change) -> Option<Click> {
    match *scene.steps.get(change.steps.checked_sub(1)?)? {
        Step::Lift(_) if change.steps == 1 => None,
        Step::Drop { into: Place::Gap, .. } => None,
        Step::Drop { into: Place::Store(_), .. } | Step::Gather { .. } => Some(Click::Store),
        // A later lift comes at the instant of a landing.
        Step::Drop { .. } | Step::Lift(_) => Some(Click::Pit),
    }
}
