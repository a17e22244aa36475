//! The app's messages in each language, from the Fluent files in `web/locales`.
//!
//! Each message is a method of [`Messages`]. Fluent's numbers are floats, so a count goes in as
//! text, from [`grouped`], with [`plural`] beside it where the wording depends on the count.
//!
//! This crate is internal to the app, and its API may change in any release.

pub mod furigana;
mod lang;
mod numbers;

#[allow(
    unused_imports,
    clippy::all,
    clippy::unwrap_used,
    reason = "the build has checked every message"
)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use generated::{L10n as Lang, L10nLanguage as Messages};
pub use numbers::{compact, decimal, grouped, plural, rounded};

/// A message that takes no values, as in `Messages::play`.
pub type Message = fn(&Messages) -> String;
