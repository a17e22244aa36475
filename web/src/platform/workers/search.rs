//! A search of a Kalah position.
//!
//! It keeps a table between its slices, so it has a worker of its own. Ending that worker
//! is the only way to give the table's memory back. If the worker is lost, the search starts
//! again in another, and says nothing until it has caught up.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use tchoukaillon_kalah::{Engine, Request};
use wasm_bindgen_futures::spawn_local;

use super::message::{Command, Found, Reply};
use super::remote::{Heard, Remote};
use crate::platform::random;

/// Positions in a slice: some tens of milliseconds in a worker, and a few on the page.
pub(super) const WORKER_SLICE: u64 = 100_000;
const PAGE_SLICE: u64 = 5_000;

/// A search that loses this many workers has failed.
const MOST_LOST: u32 = 3;

/// A search under way. Dropping this ends it.
pub struct Searching {
    _search: Rc<Supervisor>,
}

/// No worker would see the search through. Nothing more is heard of it.
pub struct SearchFailed;

struct Supervisor {
    request: Request,
    on_news: Box<dyn Fn(Result<Found, SearchFailed>)>,
    worker: RefCell<Option<Remote>>,
    /// Whether any worker has been able to start.
    has_begun: Cell<bool>,
    lost: Cell<u32>,
    /// The slices that this worker has searched, and the most that any has.
    slices: Cell<u64>,
    farthest: Cell<u64>,
}

/// Starts a search. `on_news` hears each new answer, and never before this returns.
pub fn search(
    request: Request,
    on_news: impl Fn(Result<Found, SearchFailed>) + 'static,
) -> Searching {
    let search = Rc::new(Supervisor {
        request,
        on_news: Box::new(on_news),
        worker: RefCell::default(),
        has_begun: Cell::default(),
        lost: Cell::default(),
        slices: Cell::default(),
        farthest: Cell::default(),
    });
    if search.request.is_quick() {
        search.run_on_page();
    } else {
        search.start_worker();
    }
    Searching { _search: search }
}

impl Supervisor {
    fn start_worker(self: &Rc<Self>) {
        let search = Rc::downgrade(self);
        let hear = move |heard| {
            if let Some(search) = search.upgrade() {
                search.hear(heard);
            }
        };
        self.slices.set(0);
        match Remote::start(self.lost.get(), hear) {
            Ok(worker) => drop(self.worker.replace(Some(worker))),
            Err(_) => self.lose_worker(),
        }
    }

    fn hear(self: &Rc<Self>, heard: Heard) {
        match heard {
            Heard::Reply(Reply::Ready) => {
                self.has_begun.set(true);
                if let Some(worker) = &*self.worker.borrow() {
                    worker.send(&Command::Search(self.request.clone()));
                }
            }
            Heard::Reply(Reply::Searched(found)) => {
                self.slices.update(|slices| slices + 1);
                let is_new = self.slices.get() > self.farthest.get();
                self.farthest.update(|farthest| farthest.max(self.slices.get()));
                if let Some(found) = found.filter(|found| is_new || found.is_final) {
                    self.worker.borrow_mut().take_if(|_| found.is_final);
                    (self.on_news)(Ok(*found));
                }
            }
            Heard::Reply(Reply::Done(_)) | Heard::Silence | Heard::Failure => self.lose_worker(),
        }
    }

    /// The page takes over only from a worker that never began. One that is lost in mid-search
    /// may be short of memory, as the page would be.
    fn lose_worker(self: &Rc<Self>) {
        self.worker.take();
        self.lost.update(|lost| lost + 1);
        if !self.has_begun.get() {
            self.run_on_page();
        } else if self.lost.get() < MOST_LOST {
            self.start_worker();
        } else {
            (self.on_news)(Err(SearchFailed));
        }
    }

    fn run_on_page(self: &Rc<Self>) {
        let (wanted, search) = (Rc::downgrade(self), Rc::downgrade(self));
        let report = move |found| {
            if let Some((search, found)) = search.upgrade().zip(found) {
                (search.on_news)(Ok(found));
            }
        };
        spawn_local(run(
            self.request.clone(),
            PAGE_SLICE,
            move || wanted.strong_count() > 0,
            report,
        ));
    }
}

/// Searches slice by slice, and reports after each, with the answer if that has changed.
/// Between slices the thread is free.
pub(super) async fn run(
    request: Request,
    slice: u64,
    is_wanted: impl Fn() -> bool,
    report: impl Fn(Option<Found>),
) {
    let mut engine = Engine::new(request, random::seed());
    let mut reported = None;
    while is_wanted() {
        engine.advance(slice);
        let found = Found { response: engine.response(), is_final: engine.is_finished() };
        let has_changed = reported.replace(found.clone()).as_ref() != Some(&found);
        report(has_changed.then_some(found));
        if engine.is_finished() {
            return;
        }
        TimeoutFuture::new(0).await;
    }
}
