//! The search for small gaps, a stretch of k at a time.

mod known;
mod progress;
mod stretch;

pub use known::{KnownGaps, Readiness, is_searched};
pub use progress::GapProgress;
pub use stretch::{Find, GapJob, Stretch};
