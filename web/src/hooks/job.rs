use std::cell::RefCell;
use std::rc::Rc;

use tchoukaillon_state::work::{Job, Piece};
use yew::prelude::*;

use super::use_handle;
use crate::jobs::{OnPiece, Task};

/// Runs a job, and cancels it as soon as another takes its place.
#[hook]
pub fn use_task(job: Option<Job>, on_piece: OnPiece) {
    use_handle(job, |job| job.map(|job| Task::start(job, on_piece)));
}

/// What a job has made so far.
#[derive(Clone)]
pub struct Output {
    pub job: Job,
    /// Lists that came in several pieces are joined.
    pub piece: Rc<Piece>,
    pub percent: u8,
}

impl PartialEq for Output {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.piece, &other.piece)
    }
}

/// The output of `job`; until that starts to arrive, of the job before it.
#[hook]
pub fn use_job(job: Option<Job>) -> Option<Output> {
    let output: Rc<RefCell<Option<Output>>> = use_mut_ref(|| None);
    let redraw = use_force_update();
    let latest = Rc::clone(&output);
    use_handle(job, move |job| {
        let job = (*job)?;
        let so_far: RefCell<Vec<_>> = RefCell::default();
        let on_piece = move |(mut piece, percent): (Piece, u8)| {
            if let Piece::Terms(terms) = &mut piece {
                so_far.borrow_mut().append(terms);
                terms.clone_from(&so_far.borrow());
            }
            *latest.borrow_mut() = Some(Output { job, piece: Rc::new(piece), percent });
            redraw.force_update();
        };
        Some(Task::start(job, on_piece.into()))
    });
    output.borrow().clone()
}
