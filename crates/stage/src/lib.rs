//! Where a board's hollows and stones are, and how the stones fly. It knows no rule.
//!
//! A game describes a [`Scene`]: the hollows, what they hold, and the [`Step`]s of
//! one move. A [`Stage`] is that scene at one size. The page and a saved picture
//! both draw it, and the browser is handed its [`Flight`]s.
//!
//! This crate is internal to the app, and its API may change in any release.

mod arrow;
mod flight;
mod geometry;
mod hand;
mod instant;
mod layout;
mod marking;
mod marks;
mod pace;
mod pile;
mod place;
mod plan;
mod position;
mod stage;
mod step;
mod trail;

pub use arrow::{Arrow, ArrowShape};
pub use flight::{Flight, Keyframe, leg};
pub use geometry::{Point, Rect, Size};
pub use hand::Hand;
pub use instant::{Instant, Sighting};
pub use layout::{Hollow, Layout};
pub use marks::{Badge, Marks, Meaning, Ring, Value, Worth};
pub use place::{Place, Side};
pub use plan::{FEWEST_PITS, MOST_PITS, Plan, STRETCH_PITS};
pub use position::{Heap, Position, StoneId};
pub use stage::{Change, Scene, Stage, Stone};
pub use step::Step;
pub use trail::{Hop, Trail};
