//! Which message says what the model has found. The messages are in `web/locales`.

mod animation;
mod background;
mod board;
mod build;
mod catalogue;
mod clues;
mod errors;
mod kalah;
mod kalah_analysis;
mod kalah_caption;
mod kalah_reasons;
mod kalah_review;
mod kalah_setup;
mod learn;
mod making;
mod panel;
mod saved;
mod say;
mod sequences;
mod shell;
mod table;
mod try_it;
mod watch;

use std::ops::Deref;

pub use say::{Moves, Pits, Say, Steps, Stones};
use tchoukaillon_wording::{Lang, Message, Messages};
pub use tchoukaillon_wording::{compact, decimal, grouped, plural, rounded};

/// The wording of one language: its [`Messages`], and the choices among them that are made here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub Lang);

impl Deref for Text {
    type Target = Messages;

    fn deref(&self) -> &Messages {
        self.0.messages()
    }
}

/// What the page says under a board: a headline, and the reason for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub lead: String,
    pub rest: String,
}

impl Sentence {
    fn of(text: Text, [lead, rest]: [Message; 2]) -> Self {
        Self::new(lead(&text), rest(&text))
    }

    pub fn new(lead: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { lead: lead.into(), rest: rest.into() }
    }
}
