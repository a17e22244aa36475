//! Handing out slices by turns, so that a long job never keeps a short one waiting.

use std::collections::{BTreeSet, HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::{AnyJob, AnyOutput, Queued};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId(u64);

/// One slice of a job, with all that is needed to run it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slice {
    pub id: JobId,
    pub job: AnyJob,
    pub index: u64,
}

/// The next output of a job, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress<T = AnyOutput> {
    pub output: T,
    /// How many slices are now done, this one included, and how many there are.
    pub done: u64,
    pub slices: u64,
}

impl Progress {
    /// The same, as the output of the job that made it.
    pub fn of<J: Queued>(self) -> Option<Progress<J::Output>> {
        Some(Progress { output: J::output(self.output)?, done: self.done, slices: self.slices })
    }
}

impl<T> Progress<T> {
    pub fn is_last(&self) -> bool {
        self.done == self.slices
    }

    pub fn percent(&self) -> u64 {
        self.done * 100 / self.slices
    }
}

#[derive(Debug, Default)]
pub struct Queue {
    entries: VecDeque<Entry>,
    issued: u64,
}

#[derive(Debug)]
struct Entry {
    id: JobId,
    job: AnyJob,
    slices: u64,
    /// The first slice never yet handed out.
    fresh: u64,
    /// Slices that were handed out, and came back undone.
    returned: BTreeSet<u64>,
    /// Outputs that wait for an earlier one.
    early: HashMap<u64, AnyOutput>,
    reported: u64,
}

impl Entry {
    fn has_work(&self) -> bool {
        self.fresh < self.slices || !self.returned.is_empty()
    }
}

impl Queue {
    /// Adds a job, whose turn is next.
    pub fn add(&mut self, job: AnyJob) -> JobId {
        self.issued += 1;
        let (id, slices) = (JobId(self.issued), job.slices());
        let (returned, early) = Default::default();
        self.entries.push_front(Entry { id, job, slices, fresh: 0, returned, early, reported: 0 });
        id
    }

    pub fn cancel(&mut self, id: JobId) {
        self.entries.retain(|entry| entry.id != id);
    }

    /// Whether a slice of such a job is waiting to be handed out.
    pub fn has_work(&self, accepts: impl Fn(&AnyJob) -> bool) -> bool {
        self.entries.iter().any(|entry| entry.has_work() && accepts(&entry.job))
    }

    /// Hands out a slice of the first such job whose turn it is.
    pub fn take(&mut self, accepts: impl Fn(&AnyJob) -> bool) -> Option<Slice> {
        let turn = self.entries.iter().position(|entry| entry.has_work() && accepts(&entry.job))?;
        let mut entry = self.entries.remove(turn)?;
        let index = entry.returned.pop_first().unwrap_or(entry.fresh);
        entry.fresh = entry.fresh.max(index + 1);
        let slice = Slice { id: entry.id, job: entry.job.clone(), index };
        self.entries.push_back(entry);
        Some(slice)
    }

    /// Takes back a slice that will not be finished where it went.
    pub fn give_back(&mut self, slice: &Slice) {
        if let Some(entry) = self.entry(slice.id) {
            entry.returned.insert(slice.index);
        }
    }

    /// Records a slice's output, and gives all that can now be reported in order.
    pub fn complete(&mut self, slice: &Slice, output: AnyOutput) -> Vec<Progress> {
        let Some(entry) = self.entry(slice.id) else { return Vec::new() };
        entry.early.insert(slice.index, output);
        let mut reports = Vec::new();
        while let Some(output) = entry.early.remove(&entry.reported) {
            entry.reported += 1;
            reports.push(Progress { output, done: entry.reported, slices: entry.slices });
        }
        self.entries.retain(|entry| entry.reported < entry.slices);
        reports
    }

    fn entry(&mut self, id: JobId) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.id == id)
    }
}
