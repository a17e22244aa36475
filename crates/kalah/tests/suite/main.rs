//! The crate's tests, as one program, since each program is compiled and linked on its own.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a broken case should fail its test")]

mod analysis;
mod avalanche;
mod common;
mod computer;
mod habits;
mod merits;
mod reasons;
mod review;
mod rules;
mod turn_summary;
