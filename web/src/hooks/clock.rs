use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

/// A longer gap between frames is a sleeping tab, and does not count in full.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Default)]
struct Clock {
    run: Option<u64>,
    elapsed: f32,
    last_frame: Option<f64>,
    next_frame: Option<AnimationFrame>,
}

/// Milliseconds since `run` last changed, passing at `rate`. Redraws the
/// component on every frame while there is a run.
#[hook]
pub fn use_clock(run: Option<u64>, rate: f32) -> f32 {
    let shared: Rc<RefCell<Clock>> = use_mut_ref(Clock::default);
    let redraw = use_force_update();
    let mut clock = shared.borrow_mut();
    if clock.run != run {
        // One run straight after another keeps the beat.
        *clock = Clock { run, last_frame: run.and(clock.last_frame), ..Clock::default() };
    }
    if run.is_some() {
        let shared = Rc::downgrade(&shared);
        clock.next_frame = Some(request_animation_frame(move |now| {
            let Some(shared) = shared.upgrade() else { return };
            let last = shared.borrow_mut().last_frame.replace(now).unwrap_or(now);
            shared.borrow_mut().elapsed += (now - last).min(LONGEST_FRAME_MS) as f32 * rate;
            redraw.force_update();
        }));
    }
    clock.elapsed
}
