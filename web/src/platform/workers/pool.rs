//! Which slice runs where.
//!
//! A worker that falls silent is replaced by another, which is given twice as long. So a
//! slow slice is never run on the page. Heavy work comes there only while no worker can start.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tchoukaillon_jobs::{AnyJob, AnyOutput, JobId, Progress, Queue, Queued, Slice};

use super::message::{Command, Reply};
use super::remote::{Heard, Remote};
use crate::platform::navigator;

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

/// A job under way. Dropping this cancels it.
pub struct Running(JobId);

/// Starts a job. Its outputs arrive in order, and never before this returns.
pub fn start<J: Queued>(job: J, on_progress: impl Fn(Progress<J::Output>) + 'static) -> Running {
    let on_progress = move |any: Progress| any.of::<J>().into_iter().for_each(&on_progress);
    POOL.with_borrow_mut(|pool| {
        let id = pool.queue.add(job.into());
        pool.listeners.insert(id, Rc::new(on_progress));
        pool.hand_out();
        Running(id)
    })
}

impl Drop for Running {
    fn drop(&mut self) {
        // Dropped outside the borrow, in case the listener holds another job.
        let _listener = POOL.with_borrow_mut(|pool| {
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

    /// Only a job that divides is worth a second worker.
    fn wants_worker(&self) -> bool {
        let is_starting = self.workers.values().any(|worker| worker.duty == Duty::Starting);
        let needs_one =
            |job: &AnyJob| !job.is_light() && (self.workers.is_empty() || job.slices() > 1);
        !(is_starting || self.cannot_start)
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
                }
            }
        }
        None
    }
}

fn update<T>(change: impl FnOnce(&mut Pool) -> T) -> T {
    POOL.with_borrow_mut(|pool| {
        let result = change(pool);
        pool.hand_out();
        result
    })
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
