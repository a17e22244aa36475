//! The plan of a saved animation: which moves, frame by frame, and within which limits.
//!
//! A page offers [`Clip`]s. One that is short enough becomes a [`Storyboard`], with a
//! [`Shot`] for each move. Whoever draws its [`Frame`]s needs to know no rule.

mod clip;
mod offered;
mod shot;
mod storyboard;
mod subject;

pub use clip::{Clip, Pace, Selection};
pub use shot::{Frame, Phase, Shot, Story};
pub use storyboard::{Excess, Limit, MOST_BYTES, MOST_FRAMES_ON_X, MOST_SECONDS, Storyboard};
pub use subject::{Advice, Subject};
