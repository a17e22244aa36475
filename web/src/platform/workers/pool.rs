//! Which slice runs where.
//!
//! A worker that falls silent is replaced by another, which is given twice as long. So a
//! slow slice is never run on the page. Heavy work comes there only while no worker can start.
//! If workers start but keep failing, the pool stalls until the user asks it to try again.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tchoukaillon_jobs::{AnyJob, AnyOutput, JobId, Progress, Queue, Queued, Slice};

use super::message::{Command, Reply};
use super::remote::{Heard, Remote};
use crate::platform::navigator;

/// The pool gives up once this many workers in a row have been lost with a slice in hand.
const MOST_FAILURES: u32 = 3;

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

/// A job under way. Dropping this cancels it.
pub struct Running(JobId);

/// Starts a job. Its outputs arrive in order, and never before this returns.
pub fn start<J: Queued>(job: J, on_progress: impl Fn(Progress<J::Output>) + 'static) -> Running {
    let on_progress = move |any: Progress| any.of::<J>().into_iter().for_each(&on_progress);
    update(|pool| {
        let id = pool.queue.add(job.into());
        pool.listeners.insert(id, Rc::new(on_progress));
        Running(id)
    })
}

/// `on_change` hears whether jobs are waiting for workers that have been given up.
pub fn watch_for_stalls(on_change: impl Fn(bool) + 'static) {
    POOL.with_borrow_mut(|pool| pool.on_stall = Some(Rc::new(on_change)));
}

/// Goes on with the jobs of a pool that has stalled.
pub fn try_again() {
    update(|pool| pool.failures = 0);
}

impl Drop for Running {
    fn drop(&mut self) {
        // Dropped outside the borrow, in case the listener holds another job.
        let _listener = update(|pool| {
            pool.queue.cancel(self.0);
            pool.listeners.remove(&self.0)
        });
    }
}

#[derive(Default)]
struct Pool {
    queue: Queue,
    listeners: HashMap<JobId, Rc<dyn Fn(Progress)>>,
    workers: HashMap<u32, Worker>,
    started: u32,
    /// How many workers have been given up in the middle of a slice.
    lost: u32,
    /// How many of those have come since the last slice was finished.
    failures: u32,
    on_stall: Option<Rc<dyn Fn(bool)>>,
    /// Whether the last worker to be started has failed to, or is overdue.
    cannot_start: bool,
    page_turn: Option<Timeout>,
}

struct Worker {
    remote: Remote,
    duty: Duty,
}

#[derive(PartialEq)]
enum Duty {
    Starting,
    Idle,
    Running(Slice),
}

impl Pool {
    fn hand_out(&mut self) {
        // The next job gets a fresh start.
        if self.workers.is_empty() && !self.has_heavy_work() {
            self.failures = 0;
        }
        for worker in self.workers.values_mut().filter(|worker| worker.duty == Duty::Idle) {
            let Some(slice) = self.queue.take(|job| !job.is_light()) else { break };
            worker.remote.send(&Command::Slice(slice.clone()));
            worker.duty = Duty::Running(slice);
        }
        if self.wants_worker() {
            self.add_worker();
        }
        if self.page_turn.is_none() && self.queue.has_work(self.runs_on_page()) {
            self.page_turn = Some(Timeout::new(0, run_on_page));
        }
    }

    fn has_heavy_work(&self) -> bool {
        self.queue.has_work(|job| !job.is_light())
    }

    fn is_stalled(&self) -> bool {
        self.failures >= MOST_FAILURES && self.workers.is_empty() && !self.cannot_start
    }

    /// Only a job that divides is worth a second worker.
    fn wants_worker(&self) -> bool {
        let is_starting = self.workers.values().any(|worker| worker.duty == Duty::Starting);
        let needs_one =
            |job: &AnyJob| !job.is_light() && (self.workers.is_empty() || job.slices() > 1);
        !(is_starting || self.cannot_start)
            && self.failures < MOST_FAILURES
            && self.workers.len() < navigator::cores()
            && self.queue.has_work(needs_one)
    }

    fn add_worker(&mut self) {
        self.started += 1;
        let number = self.started;
        match Remote::start(self.lost, move |heard| hear(number, heard)) {
            Ok(remote) => {
                drop(self.workers.insert(number, Worker { remote, duty: Duty::Starting }))
            }
            Err(_) => self.cannot_start = true,
        }
    }

    fn runs_on_page(&self) -> impl Fn(&AnyJob) -> bool + use<> {
        let is_alone =
            self.cannot_start && self.workers.values().all(|worker| worker.duty == Duty::Starting);
        move |job| is_alone || job.is_light()
    }

    /// Takes in what is heard of a worker, and gives the slice that it finished.
    fn hear(&mut self, number: u32, heard: Heard) -> Option<(Slice, AnyOutput)> {
        let worker = self.workers.get_mut(&number)?;
        match (std::mem::replace(&mut worker.duty, Duty::Idle), heard) {
            (Duty::Running(slice), Heard::Reply(Reply::Done(output))) => {
                self.failures = 0;
                return Some((slice, output));
            }
            (Duty::Starting, Heard::Reply(Reply::Ready)) => self.cannot_start = false,
            // It is kept, since it may only be on a slow link.
            (Duty::Starting, Heard::Silence) => {
                (worker.duty, self.cannot_start) = (Duty::Starting, true)
            }
            (duty, _) => {
                self.workers.remove(&number);
                self.cannot_start |= duty == Duty::Starting;
                if let Duty::Running(slice) = duty {
                    self.queue.give_back(&slice);
                    self.lost += 1;
                    self.failures += 1;
                }
            }
        }
        None
    }
}

fn update<T>(change: impl FnOnce(&mut Pool) -> T) -> T {
    let (result, news) = POOL.with_borrow_mut(|pool| {
        let was_stalled = pool.is_stalled();
        let result = change(pool);
        pool.hand_out();
        (result, pool.on_stall.clone().filter(|_| pool.is_stalled() != was_stalled))
    });
    // Told outside the borrow, since a redraw may start or drop a job.
    if let Some(on_stall) = news {
        on_stall(POOL.with_borrow(Pool::is_stalled));
    }
    result
}

fn hear(number: u32, heard: Heard) {
    if let Some((slice, output)) = update(|pool| pool.hear(number, heard)) {
        report(&slice, output);
    }
}

fn run_on_page() {
    let slice = update(|pool| {
        pool.page_turn = None;
        pool.queue.take(pool.runs_on_page())
    });
    if let Some(slice) = slice {
        report(&slice, slice.job.run(slice.index));
    }
}

fn report(slice: &Slice, output: AnyOutput) {
    for progress in POOL.with_borrow_mut(|pool| pool.queue.complete(slice, output)) {
        // Looked up each time, since a listener may cancel its own job.
        if let Some(listener) = POOL.with_borrow(|pool| pool.listeners.get(&slice.id).cloned()) {
            listener(progress);
        }
    }
}
