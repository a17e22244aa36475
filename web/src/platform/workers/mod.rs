//! Running jobs: light ones on the page between its other tasks, and the rest in workers.

mod message;
mod pool;
mod remote;
mod search;
mod serve;

pub use message::Found;
pub use pool::{start, try_again, watch_for_stalls};
pub use search::search;
pub use serve::serve;
