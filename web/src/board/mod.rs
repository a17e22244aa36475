//! Draws a stage, in the page, as a PNG and as a GIF. It knows no rule: it reports a
//! picked hollow, and how far a motion has come, and nothing else.

mod flying;
mod frames;
mod hollow;
mod hops;
mod lettering;
mod marks;
mod paint;
mod palette;
mod picture;
mod preview;
mod recording;
mod schedule;
mod stones;
mod surfaces;
mod tags;
mod view;
mod walking;

pub use picture::Picture;
pub use preview::AnimationPreview;
pub use recording::{Failure, Recording};
pub use view::BoardView;
