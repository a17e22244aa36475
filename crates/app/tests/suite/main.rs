//! The crate's tests, as one program, since each program is compiled and linked on its own.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a broken case should fail its test")]

mod animation;
mod axis;
mod coach;
mod common;
mod course;
mod frame;
mod furigana;
mod kalah;
mod kalah_links;
mod keeping;
mod learn;
mod links;
mod listings;
mod moved_work;
mod my_data;
mod pages;
mod player;
mod problems;
mod ready_pits;
mod saved;
mod scenes;
mod scrolling;
mod sequences;
mod taps;
mod try_it;
mod why;
mod your_games;
