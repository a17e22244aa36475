use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::{GameValue, MAX_PITS, Turn};

/// What an [`Analysis`](crate::Analysis) has found so far. Every value is the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisReport {
    /// The best whole turn. It is the greedy turn unless another is better.
    pub best: Turn,
    /// The value of the position, and so of the best turn.
    pub value: GameValue,
    /// How many turns ahead the search looked, counting both sides'. `None` once
    /// the value is proved, for a proof holds to the end of the game.
    pub depth: Option<u8>,
    /// The value of the [greedy](crate::TurnSummary::greedy) turn, once there is one.
    pub greedy_value: Option<GameValue>,
    pub(crate) pit_values: [Option<GameValue>; MAX_PITS],
}

impl AnalysisReport {
    /// The value of starting with each pit that can be played, from the store
    /// outwards. A pit is left out until it has a first estimate.
    pub fn pit_values(&self) -> impl Iterator<Item = (Pit, GameValue)> + use<> {
        Pit::all().zip(self.pit_values).filter_map(|(pit, value)| Some((pit, value?)))
    }

    /// How much less the greedy turn is worth than the best. Under Basic rules it
    /// is 2 if greed turns a win into a loss.
    pub fn greedy_cost(&self) -> Option<GameValue> {
        Some(self.value - self.greedy_value?)
    }
}
