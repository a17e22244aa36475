//! Kalah's page: playing, setting up, asking, and reviewing.

mod analysis;
mod animation;
mod anything;
mod paste;
mod play;
mod practice;
mod reasons;
mod review;
mod setup;
mod support;
