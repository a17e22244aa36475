use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::before_next_frame;

/// A longer gap between frames is a sleeping tab, and does not count in full.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Is given the time at the last frame, and at this one.
pub type OnFrame = Rc<dyn Fn(f32, f32)>;

#[derive(Default)]
struct Clock {
    run: Option<u64>,
    elapsed: f32,
    rate: f32,
    last_frame: Option<f64>,
    /// At most one frame is ever asked for, so time cannot pass twice.
    awaits_frame: bool,
    on_frame: Option<OnFrame>,
}

/// Milliseconds since `run` last changed, passing at `rate`. While there is a
/// run, calls `on_frame` before each frame.
#[hook]
pub fn use_clock(run: Option<u64>, rate: f32, on_frame: OnFrame) -> f32 {
    let shared: Rc<RefCell<Clock>> = use_mut_ref(Clock::default);
    let mut clock = shared.borrow_mut();
    (clock.rate, clock.on_frame) = (rate, Some(on_frame));
    if mem::replace(&mut clock.run, run) != run {
        clock.elapsed = 0.0;
        // One run straight after another keeps the beat.
        clock.last_frame = run.and(clock.last_frame);
    }
    if run.is_some() && !mem::replace(&mut clock.awaits_frame, true) {
        await_frame(&shared);
    }
    clock.elapsed
}

fn await_frame(shared: &Rc<RefCell<Clock>>) {
    // Held weakly, so that the clock stops with its component.
    let weak = Rc::downgrade(shared);
    before_next_frame(move |now: f64| weak.upgrade().iter().for_each(|shared| tick(shared, now)));
}

fn tick(shared: &Rc<RefCell<Clock>>, now: f64) {
    let mut clock = shared.borrow_mut();
    clock.awaits_frame = clock.run.is_some();
    let Some(on_frame) = clock.run.and(clock.on_frame.clone()) else { return };
    let gap = now - clock.last_frame.replace(now).unwrap_or(now);
    let before = clock.elapsed;
    let after = before + gap.min(LONGEST_FRAME_MS) as f32 * clock.rate;
    clock.elapsed = after;
    drop(clock);
    await_frame(shared);
    on_frame(before, after);
}
