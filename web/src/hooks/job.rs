use std::cell::RefCell;
use std::rc::Rc;

use tchoukaillon::Board;
use tchoukaillon_jobs::{Job, Queued, Survey, SurveyJob};
use yew::prelude::*;

use super::use_shell;
use crate::platform::workers;

/// What a job has made so far.
pub struct Results<J: Job> {
    pub job: J,
    outputs: Vec<Rc<J::Output>>,
    pub percent: u64,
}

/// The same job always makes the same outputs.
impl<J: Job> PartialEq for Results<J> {
    fn eq(&self, other: &Self) -> bool {
        self.job == other.job && self.outputs.len() == other.outputs.len()
    }
}

impl<J: Job> Results<J> {
    pub fn outputs(&self) -> impl Iterator<Item = &J::Output> {
        self.outputs.iter().map(Rc::as_ref)
    }
}

/// Runs a job for as long as it is asked for. The last job's results stay until the next has any.
#[hook]
pub fn use_job<J: Queued>(job: Option<J>) -> Option<Rc<Results<J>>> {
    let results = use_state(|| None);
    let setter = results.setter();
    use_effect_with(job, move |job| {
        let running = job.map(|job| {
            let outputs = RefCell::new(Vec::new());
            workers::start(job, move |progress| {
                let percent = progress.percent();
                outputs.borrow_mut().push(Rc::new(progress.output));
                let outputs = outputs.borrow().clone();
                setter.set(Some(Rc::new(Results { job, outputs, percent })));
            })
        });
        || drop(running)
    });
    (*results).clone()
}

/// A board's survey, or `None` while a worker makes it.
#[hook]
pub fn use_survey(board: Board) -> Option<Survey> {
    let cache = Rc::clone(&use_shell().cache);
    // Kept here too, so that the cache forgetting it cannot start the job again.
    let made: UseStateHandle<Option<Survey>> = use_state(|| None);
    let survey =
        made.as_ref().filter(|made| made.covers(board)).cloned().or_else(|| cache.survey(board));
    let setter = made.setter();
    use_effect_with(survey.is_none().then_some(board), move |&unknown| {
        let running = unknown.map(|board| {
            workers::start(SurveyJob(board), move |progress| {
                cache.learn(progress.output.clone());
                setter.set(Some(progress.output));
            })
        });
        || drop(running)
    });
    survey
}
