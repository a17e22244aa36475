//! Draws a stage, in the page and as a PNG. It knows no rule: it reports a picked
//! hollow, and how far a motion has come, and nothing else.

mod flying;
mod hollow;
mod hops;
mod lettering;
mod marks;
mod picture;
mod schedule;
mod stones;
mod tags;
mod view;
mod walking;

pub use picture::Picture;
pub use view::BoardView;
