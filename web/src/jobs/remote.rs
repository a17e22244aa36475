//! Both ends of the line to the worker.
//!
//! The worker is handed the page's own compiled module, so it costs no second
//! download and cannot belong to another release.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tchoukaillon_state::work::Request;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, Worker};

use super::pump::Pump;
use super::{abandon_worker, deliver, is_worker_awaited};
use crate::browser::document;

/// A slice takes milliseconds, so a worker that is silent for this long is gone.
const PATIENCE_MS: u32 = 3_000;

pub struct Remote {
    worker: Worker,
    is_alive: Cell<bool>,
    watchdog: Rc<Cell<Option<Timeout>>>,
    _listeners: [EventListener; 2],
}

impl Remote {
    pub fn start() -> Result<Self, JsValue> {
        // This module's JavaScript half, whose name holds the build's hash.
        let script = document().get_element_by_id("bindings");
        let bindings = script.and_then(|script| script.get_attribute("src")).unwrap_or_default();
        // The loader's own name has no hash, so the query keeps an old copy out.
        let worker = Worker::new(&format!("worker.js?{bindings}"))?;
        worker.post_message(&Array::of2(&bindings.into(), &wasm_bindgen::module()))?;

        let watchdog: Rc<Cell<Option<Timeout>>> = Rc::default();
        let heard = Rc::clone(&watchdog);
        let on_message = EventListener::new(&worker, "message", move |event| {
            watch(&heard);
            decode(event).map_or_else(abandon_worker, deliver);
        });
        let on_error = EventListener::new(&worker, "error", |_| abandon_worker());
        Ok(Self { worker, is_alive: Cell::new(true), watchdog, _listeners: [on_message, on_error] })
    }

    pub fn is_alive(&self) -> bool {
        self.is_alive.get()
    }

    /// A message that fails to go is caught by the watchdog.
    pub fn send(&self, request: Request) {
        watch(&self.watchdog);
        let _ = self.worker.post_message(&encode(&request));
    }

    pub fn stop(&self) {
        self.is_alive.set(false);
        self.worker.terminate();
    }
}

fn watch(watchdog: &Cell<Option<Timeout>>) {
    watchdog.set(Some(Timeout::new(PATIENCE_MS, || {
        if is_worker_awaited() {
            abandon_worker();
        }
    })));
}

/// The worker's whole life: take requests, and post what they make.
pub fn serve() {
    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }
    let pump = Pump::new(|response| drop(scope().post_message(&encode(&response))));
    let accept =
        move |event: &Event| decode(event).into_iter().for_each(|request| pump.accept(request));
    EventListener::new(&scope(), "message", accept).forget();
}

/// A `u64` crosses as a `BigInt`, which is exact.
fn encode(message: &impl Serialize) -> JsValue {
    message
        .serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))
        .unwrap_or_default()
}

fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).ok()
}
