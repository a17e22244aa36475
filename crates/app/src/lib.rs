//! What the app is doing, without a DOM.
//!
//! An address reads into a [`Route`](route::Route), which opens a [`Page`](pages::Page).
//! Each page has a model and an action enum of its own. The [`Shell`] holds what
//! outlasts a page. [`App::reduce`] takes every action, and the address follows.
//!
//! This crate is internal to the app, and its API may change in any release.

pub mod animation;
mod app;
pub mod axis;
pub mod camera;
pub mod catalogue;
pub mod course;
pub mod kalah;
pub mod pages;
pub mod panel;
pub mod player;
pub mod reminder;
mod replaced;
pub mod route;
pub mod saved;
pub mod scrolling;
pub mod settings;
mod shell;
mod showing;
pub mod solitaire;
pub mod timeline;
pub mod why;

pub use app::{Action, App};
pub use shell::{Notice, Sheet, Shell};
pub use showing::Showing;
