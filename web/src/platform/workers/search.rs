//! A search of a Kalah position.
//!
//! It keeps a table between its slices, so it has a worker of its own. Ending that worker
//! is the only way to give the table's memory back.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use tchoukaillon_kalah::{Engine, Level, Request};
use wasm_bindgen_futures::spawn_local;

use super::message::{Command, Found, Reply};
use super::remote::{PATIENCE_MS, Remote};

/// Positions in a slice: some tens of milliseconds in a worker, and a few on the page.
pub(super) const WORKER_SLICE: u64 = 100_000;
const PAGE_SLICE: u64 = 5_000;

/// A search under way. Dropping this ends it.
pub struct Searching {
    _search: Rc<Search>,
}

struct Search {
    request: Request,
    on_found: Box<dyn Fn(Found)>,
    worker: RefCell<Option<Remote>>,
    deadline: RefCell<Option<Timeout>>,
    /// What the worker last said.
    latest: RefCell<Option<Found>>,
}

/// Starts a search. `on_found` hears each new answer, and never before this returns.
pub fn search(request: Request, on_found: impl Fn(Found) + 'static) -> Searching {
    let search = Rc::new(Search {
        request,
        on_found: Box::new(on_found),
        worker: RefCell::default(),
        deadline: RefCell::default(),
        latest: RefCell::default(),
    });
    match request {
        // These are over before a worker could start.
        Request::Choose { level: Level::Easy | Level::Medium, .. } => search.run_on_page(),
        Request::Choose { level: Level::Best, .. } | Request::Analyse(_) => search.start_worker(),
    }
    Searching { _search: search }
}

impl Search {
    fn start_worker(self: &Rc<Self>) {
        let search = Rc::downgrade(self);
        let hear = move |reply| {
            if let Some(search) = search.upgrade() {
                search.hear(reply);
            }
        };
        let Ok(worker) = Remote::start(hear.clone()) else { return self.run_on_page() };
        self.worker.replace(Some(worker));
        self.deadline.replace(Some(Timeout::new(PATIENCE_MS, move || hear(None))));
    }

    fn hear(self: &Rc<Self>, reply: Option<Reply>) {
        self.deadline.take();
        match reply {
            Some(Reply::Ready) => {
                self.worker
                    .borrow()
                    .iter()
                    .for_each(|worker| worker.send(&Command::Search(self.request)));
            }
            Some(Reply::Found(found)) => {
                self.worker.borrow_mut().take_if(|_| found.is_final);
                self.latest.replace(Some(Found::clone(&found)));
                (self.on_found)(*found);
            }
            Some(Reply::Done(_)) | None => {
                self.worker.take();
                // A worker that fails in mid-search is short of memory, as the page would be.
                match self.latest.take() {
                    Some(found) => (self.on_found)(Found { is_final: true, ..found }),
                    None => self.run_on_page(),
                }
            }
        }
    }

    fn run_on_page(self: &Rc<Self>) {
        let (wanted, search) = (Rc::downgrade(self), Rc::downgrade(self));
        let report = move |found| {
            if let Some(search) = search.upgrade() {
                (search.on_found)(found);
            }
        };
        spawn_local(run(self.request, PAGE_SLICE, move || wanted.strong_count() > 0, report));
    }
}

/// Searches slice by slice, and reports each change. Between slices the thread is free.
pub(super) async fn run(
    request: Request,
    slice: u64,
    is_wanted: impl Fn() -> bool,
    report: impl Fn(Found),
) {
    let mut engine = Engine::new(request);
    let mut reported = None;
    while is_wanted() {
        engine.advance(slice);
        let found = Found { reply: engine.reply(), is_final: engine.is_finished() };
        if reported.replace(found.clone()).as_ref() != Some(&found) {
            report(found);
        }
        if engine.is_finished() {
            return;
        }
        TimeoutFuture::new(0).await;
    }
}
