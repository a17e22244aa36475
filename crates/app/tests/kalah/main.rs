//! Kalah's page: playing, setting up, asking, and reviewing.
#![allow(clippy::unwrap_used, clippy::panic)]

mod analysis;
mod animation;
mod anything;
#[path = "../common/mod.rs"]
mod common;
mod play;
mod review;
mod setup;
mod support;
