use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use tchoukaillon_state::work::{Queue, Request, Response};

/// How long to work before letting frames and messages through.
const STINT_MS: f64 = 8.0;

/// Works through a queue in short stints.
pub struct Pump {
    queue: RefCell<Queue>,
    is_scheduled: Cell<bool>,
    respond: fn(Response),
}

impl Pump {
    pub fn new(respond: fn(Response)) -> Rc<Self> {
        Rc::new(Self { queue: RefCell::default(), is_scheduled: Cell::new(false), respond })
    }

    pub fn accept(self: &Rc<Self>, request: Request) {
        self.queue.borrow_mut().accept(request);
        self.schedule();
    }

    fn schedule(self: &Rc<Self>) {
        if !self.is_scheduled.replace(true) {
            let pump = Rc::clone(self);
            Timeout::new(0, move || pump.work()).forget();
        }
    }

    fn work(self: &Rc<Self>) {
        self.is_scheduled.set(false);
        let started = Date::now();
        while Date::now() - started < STINT_MS {
            let Some(response) = self.queue.borrow_mut().advance() else { return };
            (self.respond)(response);
        }
        self.schedule();
    }
}
