use tchoukaillon::{Board, Pit, Run};

use super::examples::MILLION;
use super::wallis::Share;

/// A board seen as its ramps. Ramp *M* is the run of pits that are each sown *M* times.
///
/// A million stones have under two hundred, so this is quick enough to make in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ramps {
    pub board: Board,
    /// From the store outwards.
    pub runs: Vec<Run>,
}

impl Ramps {
    pub fn of(board: Board) -> Self {
        Self { board, runs: board.runs().collect() }
    }

    /// The board on which the sketch for π is drawn.
    pub fn million() -> Self {
        Self::of(MILLION)
    }

    pub fn pits(&self) -> u64 {
        self.left_by(0)
    }

    /// How many pits lie between this ramp and the store: those that are sown more often.
    pub fn left_by(&self, ramp: u64) -> u64 {
        self.runs.iter().rfind(|run| run.plays() > ramp).map_or(0, |run| run.last_pit().get())
    }

    /// How many pits this ramp has. The outermost is ramp 1.
    pub fn length(&self, ramp: u64) -> u64 {
        self.left_by(ramp - 1) - self.left_by(ramp)
    }

    /// How often a pit is sown while the board clears.
    pub fn plays(&self, pit: Pit) -> u64 {
        self.runs.iter().find(|run| run.last_pit() >= pit).map_or(0, |run| run.plays())
    }

    /// How many pits would be left, if each ramp in turn left this share.
    pub fn foretold(&self, factors: &[Share]) -> f64 {
        factors.iter().fold(self.pits() as f64, |left, factor| left * factor.value())
    }

    /// *k*² / *n*.
    pub fn ratio(&self) -> f64 {
        self.pits().pow(2) as f64 / self.board.stones() as f64
    }
}
