//! The page's end of a worker, and the only owner of its deadlines.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::document;
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Worker;

use super::message::{Command, Reply, decode, encode};

/// A slice takes some milliseconds, and a worker starts in a few hundred.
const PATIENCE_SECONDS: u32 = 4;

/// One worker, which stops when this is dropped.
///
/// It is handed the page's own compiled module, so it costs no second download and
/// cannot belong to another release.
pub struct Remote {
    worker: Worker,
    deadline: Rc<Deadline>,
    _listeners: [EventListener; 2],
}

pub enum Heard {
    Reply(Reply),
    /// It owes a reply, and has let its deadline pass.
    Silence,
    /// It has thrown an error, or said something that cannot be read.
    Failure,
}

/// Runs for as long as the worker owes a reply.
struct Deadline {
    hear: Box<dyn Fn(Heard)>,
    seconds: u32,
    clock: Cell<Option<Interval>>,
}

impl Remote {
    /// For each worker that was `lost` before it, this one has twice the time.
    pub fn start(lost: u32, hear: impl Fn(Heard) + 'static) -> Result<Self, JsValue> {
        // This module's JavaScript half, whose name holds the build's hash.
        let script = document().get_element_by_id("bindings");
        let bindings = script.and_then(|script| script.get_attribute("src")).unwrap_or_default();
        // The loader's own name has no hash, so the query keeps an old copy out.
        let worker = Worker::new(&format!("worker.js?{bindings}"))?;
        worker.post_message(&Array::of2(&bindings.into(), &wasm_bindgen::module()))?;

        let seconds = PATIENCE_SECONDS << lost.min(8);
        let deadline = Rc::new(Deadline { hear: Box::new(hear), seconds, clock: Cell::default() });
        deadline.set();
        let (on_message, on_error) = (Rc::clone(&deadline), Rc::clone(&deadline));
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message.tell(decode(event).map_or(Heard::Failure, Heard::Reply));
            }),
            EventListener::new(&worker, "error", move |_| on_error.tell(Heard::Failure)),
        ];
        Ok(Self { worker, deadline, _listeners })
    }

    /// A message that fails to go is noticed by the silence that follows.
    pub fn send(&self, command: &Command) {
        let _ = self.worker.post_message(&encode(command));
        self.deadline.set();
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.deadline.clock.take();
        self.worker.terminate();
    }
}

impl Deadline {
    /// It counts ticks and reads no clock. So the time that a page spends frozen, as in the
    /// back-forward cache, is not held against its worker, yet one that died there is noticed.
    fn set(self: &Rc<Self>) {
        let (deadline, mut ticks) = (Rc::clone(self), 0);
        self.clock.set(Some(Interval::new(1_000, move || {
            ticks += 1;
            if ticks == deadline.seconds {
                deadline.tell(Heard::Silence);
            }
        })));
    }

    fn tell(self: &Rc<Self>, heard: Heard) {
        match &heard {
            Heard::Reply(reply) if reply.promises_more() => self.set(),
            _ => self.clock.set(None),
        }
        (self.hear)(heard);
    }
}
