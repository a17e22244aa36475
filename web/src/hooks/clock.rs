use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::before_next_frame;

/// A longer gap between frames is a sleeping tab, and does not count in full.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Default)]
struct Clock {
    run: Option<u64>,
    elapsed: f32,
    rate: f32,
    last_frame: Option<f64>,
    /// At most one frame is ever asked for, so time cannot pass twice.
    awaits_frame: bool,
}

impl Clock {
    fn tick(&mut self, now: f64) {
        let last = mem::replace(&mut self.last_frame, self.run.and(Some(now))).unwrap_or(now);
        self.elapsed += (now - last).min(LONGEST_FRAME_MS) as f32 * self.rate;
        self.awaits_frame = false;
    }
}

/// Milliseconds since `run` last changed, passing at `rate`. Redraws the
/// component on every frame while there is a run.
#[hook]
pub fn use_clock(run: Option<u64>, rate: f32) -> f32 {
    let shared: Rc<RefCell<Clock>> = use_mut_ref(Clock::default);
    let redraw = use_force_update();
    let mut clock = shared.borrow_mut();
    clock.rate = rate;
    if mem::replace(&mut clock.run, run) != run {
        clock.elapsed = 0.0;
        // One run straight after another keeps the beat.
        clock.last_frame = run.and(clock.last_frame);
    }
    if run.is_some() && !mem::replace(&mut clock.awaits_frame, true) {
        let shared = Rc::clone(&shared);
        before_next_frame(move |now: f64| {
            shared.borrow_mut().tick(now);
            redraw.force_update();
        });
    }
    clock.elapsed
}
