//! Counts typed on the board itself, hollow by hollow.

use tchoukaillon_kalah::{Hollow, Pit, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Ends a count, and moves the mark on.
    Digit(u8),
    /// Adds ten to the count that is being typed.
    Ten,
    Back,
    Skip,
}

/// The hollow that the next digit fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// `None` once the last has been filled.
    pub hollow: Option<Hollow>,
    /// The tens that it has been given so far, in stones.
    pub tens: u64,
}

impl Mark {
    pub(super) fn on(hollow: Option<Hollow>) -> Self {
        Self { hollow, tens: 0 }
    }

    pub(super) fn first(pits: u8) -> Self {
        Self::on(as_sown(pits).first().copied())
    }

    /// The mark after a key, and the count that the key gives to the hollow that was marked.
    pub(super) fn press(self, key: Key, pits: u8) -> (Self, Option<u64>) {
        let hollows = as_sown(pits);
        let index = hollows.iter().position(|&it| Some(it) == self.hollow).unwrap_or(hollows.len());
        let at = |index: usize| Self::on(hollows.get(index).copied());
        match key {
            Key::Back if self.tens > 0 => (at(index), Some(0)),
            Key::Back => (at(index.saturating_sub(1)), None),
            _ if self.hollow.is_none() => (self, None),
            Key::Digit(digit) => (at(index + 1), Some(self.tens + u64::from(digit))),
            Key::Ten => (Self { tens: self.tens + 10, ..self }, Some(self.tens + 10)),
            Key::Skip => (at(index + 1), None),
        }
    }
}

fn as_sown(pits: u8) -> Vec<Hollow> {
    let side = |side| {
        let row = (1..=u64::from(pits)).rev().filter_map(Pit::new);
        row.map(move |pit| Hollow::Pit(side, pit)).chain([Hollow::Store(side)])
    };
    Side::ALL.into_iter().flat_map(side).collect()
}
