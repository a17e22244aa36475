//! Work that could hold up a frame: walks, listings, exports and searches.
//!
//! A [`Job`] is cut into numbered slices of some milliseconds. Each can be run by
//! itself, anywhere, so a job can be stopped between slices, taken up again, and
//! shared among workers. The [`Queue`] hands out the slices of [`AnyJob`], and puts
//! their outputs back in order. The [`Cache`] keeps what is known about large boards.
//!
//! This crate is internal to the app, and its API may change in any release.

mod any;
mod array;
mod cache;
mod export;
pub mod gaps;
pub mod growth;
mod job;
pub mod profile;
mod queue;
pub mod range;
mod survey;
mod terms;

pub use any::{AnyJob, AnyOutput, Queued};
pub use array::Block;
pub use cache::Cache;
pub use export::{B_FILE_LINE, Export, Format, Table, has_long_line};
pub use job::Job;
pub use queue::{JobId, Progress, Queue, Slice};
pub use survey::{Survey, SurveyJob};
pub use terms::TermsJob;
