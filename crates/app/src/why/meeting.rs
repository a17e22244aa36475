use super::{Ramps, wallis};

/// The pit at which a ramp ends, as it is found from each end of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub stones: u64,
    pub pits: u64,
    pub ramp: u64,
    /// The share of the pits that lie between it and the store, by the fractions.
    pub share: f64,
    /// The pit that this gives.
    pub pit: u64,
}

impl Meeting {
    pub fn of(ramps: &Ramps, ramp: u64) -> Self {
        let (stones, pits, share) = (ramps.board.stones(), ramps.pits(), wallis::product(ramp));
        Self { stones, pits, ramp, share, pit: (pits as f64 * share).round() as u64 }
    }

    /// How often the pit is sown, as it is reckoned from the store.
    pub fn plays(self) -> u64 {
        (self.stones as f64 / self.pit.pow(2) as f64).round() as u64
    }
}
