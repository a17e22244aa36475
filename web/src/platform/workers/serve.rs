use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::DedicatedWorkerGlobalScope;

use super::message::{Command, Found, Reply, decode, encode};
use super::search::{self, WORKER_SLICE};

/// A worker's whole life: it runs each command that it is sent.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let reply = move |reply: Reply| drop(scope().post_message(&encode(&reply)));
    let run = move |command: Command| match command {
        Command::Slice(slice) => reply(Reply::Done(slice.job.run(slice.index))),
        // It is wanted until the page ends this worker.
        Command::Search(request) => {
            let report = move |found: Option<Found>| reply(Reply::Searched(found.map(Box::new)));
            spawn_local(search::run(request, WORKER_SLICE, || true, report));
        }
    };
    EventListener::new(&scope(), "message", move |event| decode(event).into_iter().for_each(run))
        .forget();
    reply(Reply::Ready);
}
