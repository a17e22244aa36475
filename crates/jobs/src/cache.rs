use std::cell::RefCell;
use std::collections::VecDeque;

use tchoukaillon::{Board, FirstMove};

use crate::Survey;

/// A first move within this many runs of the store is quicker found than looked up.
const NEAR_RUNS: usize = 2_000;

const KEPT: usize = 32;

/// What long walks have found lately.
///
/// It only saves time. A look-up never waits on what the cache holds, so a full one
/// cannot make it loop.
#[derive(Debug, Default)]
pub struct Cache {
    surveys: RefCell<VecDeque<Survey>>,
    far_moves: RefCell<VecDeque<(Board, FirstMove)>>,
}

impl Cache {
    /// A board's first move. It walks if it must, since a key press cannot wait for a worker.
    pub fn first_move(&self, board: Board) -> Option<FirstMove> {
        let near = board.runs().take(NEAR_RUNS).find_map(FirstMove::in_run);
        let known = || {
            self.far_moves
                .borrow()
                .iter()
                .find(|(other, _)| *other == board)
                .map(|&(_, first)| first)
        };
        let walk = || board.first_move().inspect(|&first| keep(&self.far_moves, (board, first)));
        near.or_else(known).or_else(walk)
    }

    /// A board's survey, unless that would take a [`SurveyJob`](crate::SurveyJob).
    pub fn survey(&self, board: Board) -> Option<Survey> {
        let known = self.surveys.borrow().iter().find(|survey| survey.covers(board)).cloned();
        let walk = || Survey::is_light(board).then(|| Survey::of(board));
        known.or_else(|| walk().inspect(|survey| self.learn(survey.clone())))
    }

    pub fn learn(&self, survey: Survey) {
        keep(&self.surveys, survey);
    }
}

/// Any two caches give the same answers.
impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn keep<T>(latest: &RefCell<VecDeque<T>>, entry: T) {
    let mut latest = latest.borrow_mut();
    latest.push_front(entry);
    latest.truncate(KEPT);
}
