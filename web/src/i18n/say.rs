//! Values inside a message: counts with their nouns, rows and lists.

use itertools::Itertools;
use tchoukaillon::{Board, Pit, Row};

use super::{Text, grouped, plural};

/// A list names this many pits before it trails off.
const LISTED_PITS: usize = 8;

pub trait Say {
    fn say(self, text: Text) -> String;
}

pub struct Stones(pub u64);
pub struct Pits(pub u64);
pub struct Moves(pub u64);
/// Hops from one hollow to the next.
pub struct Steps(pub u64);

impl Say for Stones {
    fn say(self, text: Text) -> String {
        text.counted_stones(plural(self.0), grouped(self.0))
    }
}

impl Say for Pits {
    fn say(self, text: Text) -> String {
        text.counted_pits(plural(self.0), grouped(self.0))
    }
}

impl Say for Moves {
    fn say(self, text: Text) -> String {
        text.counted_moves(plural(self.0), grouped(self.0))
    }
}

impl Say for Steps {
    fn say(self, text: Text) -> String {
        text.counted_steps(plural(self.0), grouped(self.0))
    }
}

impl Say for Board {
    fn say(self, text: Text) -> String {
        Stones(self.stones()).say(text)
    }
}

/// Far pit first, and in brackets, so that it cannot be read as a number.
impl Say for &Row {
    fn say(self, _: Text) -> String {
        format!("[{}]", self.counts().iter().rev().format(", "))
    }
}

impl Say for &[Pit] {
    fn say(self, text: Text) -> String {
        let numbers = self.iter().copied().take(LISTED_PITS).map(grouped);
        let more = (self.len() > LISTED_PITS).then(|| "…".to_owned());
        text.listed_pits(plural(self.len() as u64), text.list(numbers.chain(more)))
    }
}

impl Text {
    pub fn say(self, value: impl Say) -> String {
        value.say(self)
    }

    /// Sentences in a row, without those that are empty.
    pub fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
            .filter(|sentence| !sentence.is_empty())
            .join(&self.between_sentences())
    }

    pub(super) fn list(self, mut items: impl Iterator<Item = String>) -> String {
        items.join(&self.between_items())
    }

    pub(super) fn ordinal(self, number: usize) -> String {
        self.nth(plural(number as u64), grouped(number as u64))
    }
}
