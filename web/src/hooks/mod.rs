//! The hooks that no library has.

mod address_bar;
mod autoplay;
mod context;
mod furigana;
mod gestures;
mod job;
mod keys;
mod link;
mod measure;
mod media;
mod pointing;
mod printing;
mod ready;
mod refusals;
mod saving;
mod scrolling;
mod search;

pub use address_bar::use_address_bar;
pub use autoplay::use_autoplay;
pub use context::{Dispatcher, Model, use_dispatcher, use_shell, use_text};
pub use furigana::{Furigana, use_furigana};
pub use gestures::{Gesture, use_gestures};
pub use job::{Results, use_job, use_survey};
pub use keys::use_player_keys;
pub use link::{on_plain_click, use_link};
pub use measure::use_measured;
pub use media::{use_media_query, use_reduced_motion};
pub use pointing::use_pointing;
pub use printing::{Printing, use_printing};
pub use ready::use_when_ready;
pub use refusals::use_refusals;
pub use saving::use_saving;
pub use scrolling::{Axis, use_scroll, use_scrolled_frame};
pub use search::use_search;
