//! Getting jobs done off the frame: in the worker if it will, in the page if not.

mod pump;
mod remote;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use pump::Pump;
use remote::Remote;
pub use remote::serve;
use tchoukaillon_state::work::{Job, Piece, Request, Response};
use yew::Callback;

/// Receives each piece of a job, with the percentage done.
pub type OnPiece = Callback<(Piece, u8)>;

thread_local! {
    static JOBS: Jobs = Jobs {
        last_id: Cell::new(0),
        running: RefCell::default(),
        local: Pump::new(deliver),
        remote: OnceCell::new(),
    };
}

struct Jobs {
    last_id: Cell<u32>,
    running: RefCell<Vec<Running>>,
    local: Rc<Pump>,
    /// Started by the first heavy job. `None` if the browser refused.
    remote: OnceCell<Option<Remote>>,
}

struct Running {
    id: u32,
    job: Job,
    on_piece: OnPiece,
    is_remote: bool,
    delivered: usize,
    /// A job that starts over makes the same pieces again, and these were already delivered.
    repeats: usize,
}

/// A job under way. Dropping it cancels the job, and nothing more of it is delivered.
pub struct Task(u32);

impl Task {
    pub fn start(job: Job, on_piece: OnPiece) -> Self {
        JOBS.with(|jobs| {
            let id = jobs.last_id.get() + 1;
            jobs.last_id.set(id);
            let is_remote = !job.is_light() && jobs.remote().is_some();
            jobs.running.borrow_mut().push(Running {
                id,
                job,
                on_piece,
                is_remote,
                delivered: 0,
                repeats: 0,
            });
            jobs.request(Request::Start(id, job), is_remote);
            Self(id)
        })
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        JOBS.with(|jobs| {
            if let Some(running) = jobs.remove(self.0) {
                jobs.request(Request::Cancel(self.0), running.is_remote);
            }
        });
    }
}

impl Jobs {
    fn remote(&self) -> Option<&Remote> {
        self.remote.get_or_init(|| Remote::start().ok()).as_ref().filter(|remote| remote.is_alive())
    }

    fn request(&self, request: Request, is_remote: bool) {
        match is_remote.then(|| self.remote()).flatten() {
            Some(remote) => remote.send(request),
            None => self.local.accept(request),
        }
    }

    fn remove(&self, id: u32) -> Option<Running> {
        let mut running = self.running.borrow_mut();
        let index = running.iter().position(|running| running.id == id)?;
        Some(running.remove(index))
    }
}

fn deliver(Response { id, piece, percent }: Response) {
    let on_piece = JOBS.with(|jobs| {
        let mut running = jobs.remove(id)?;
        let is_new = running.repeats == 0;
        running.repeats = running.repeats.saturating_sub(1);
        running.delivered += usize::from(is_new);
        let on_piece = is_new.then(|| running.on_piece.clone());
        jobs.running.borrow_mut().extend((percent < 100).then_some(running));
        on_piece
    });
    if let Some(on_piece) = on_piece {
        on_piece.emit((piece, percent));
    }
}

fn is_worker_awaited() -> bool {
    JOBS.with(|jobs| jobs.running.borrow().iter().any(|running| running.is_remote))
}

/// Gives up on the worker for good, and carries its jobs on in the page.
fn abandon_worker() {
    JOBS.with(|jobs| {
        jobs.remote().into_iter().for_each(Remote::stop);
        for running in jobs.running.borrow_mut().iter_mut().filter(|running| running.is_remote) {
            running.is_remote = false;
            running.repeats = running.delivered;
            jobs.local.accept(Request::Start(running.id, running.job));
        }
    });
}
