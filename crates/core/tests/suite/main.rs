//! The crate's tests, as one program, since each program is compiled and linked on its own.
#![allow(clippy::unwrap_used, reason = "a broken case should fail its test")]

mod array;
mod boards;
mod clues;
mod common;
mod first_release;
mod gaps;
mod pasting;
mod rows;
mod sequences;
#[cfg(feature = "serde")]
mod serde;
mod thresholds;
mod typing;
