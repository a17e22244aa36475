//! The search behind the analysis and the computer.
//!
//! It deals in *shares*. The *stake* is what is still to be won, and the mover's
//! share is the part of it that best play gets. Neither depends on the stores.
//! Under Kalah's rules the stake is the stones in the pits. Under Basic rules it
//! is a fixed number that the winner takes whole, and estimates fall between.
//!
//! No position comes twice in a game, under any rules: a move either puts a stone
//! in a store for good, or brings stones nearer to one within their own row.

mod alpha_beta;
mod bound;
mod deepening;
mod node;
mod packed;
mod pass;
mod reaching;
mod sowing;
mod table;

pub(crate) use alpha_beta::AlphaBeta;
pub(crate) use deepening::Deepening;
pub(crate) use reaching::Reaching;
