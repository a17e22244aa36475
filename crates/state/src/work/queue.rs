//! Running several jobs by turns, so that a long one never keeps a short one waiting.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Job, Piece, Slice};

/// Each job goes by a number that its requester chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Start(u32, Job),
    Cancel(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    pub id: u32,
    pub piece: Piece,
    /// The percentage done: 100 with the last piece only.
    pub percent: u8,
}

#[derive(Default)]
pub struct Queue {
    jobs: VecDeque<(u32, Box<dyn Iterator<Item = Slice>>)>,
}

impl Queue {
    pub fn accept(&mut self, request: Request) {
        match request {
            Request::Start(id, job) => self.jobs.push_front((id, job.slices())),
            Request::Cancel(id) => self.jobs.retain(|(running, _)| *running != id),
        }
    }

    /// Runs one slice of the job whose turn it is. `None` when there is no work.
    pub fn advance(&mut self) -> Option<Response> {
        let (id, mut slices) = self.jobs.pop_front()?;
        let (piece, percent) = slices.next()?;
        if percent < 100 {
            self.jobs.push_back((id, slices));
        }
        Some(Response { id, piece, percent })
    }
}
