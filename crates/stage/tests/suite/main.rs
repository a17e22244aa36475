//! The crate's tests, as one program, since each program is compiled and linked on its own.
#![allow(clippy::unwrap_used, reason = "a broken case should fail its test")]

mod common;
mod flights;
mod instants;
mod piles;
mod two_rows;
