use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::{MAX_PITS, Turn, Value};

/// What an [`Analysis`](crate::Analysis) has found so far. Every value is the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The best whole turn. It is the greedy turn unless another is better.
    pub best: Turn,
    /// The value of the position, and so of the best turn.
    pub value: Value,
    /// How many turns ahead the search looked, counting both sides'. `None` once
    /// the value is proved, for a proof holds to the end of the game.
    pub depth: Option<u8>,
    /// The value of the [greedy](crate::Glance::greedy) turn, once there is one.
    pub greedy_value: Option<Value>,
    pub(crate) pit_values: [Option<Value>; MAX_PITS],
}

impl Report {
    /// The value of starting with each pit that can be played, from the store
    /// outwards. A pit is left out until it has a first estimate.
    pub fn pit_values(&self) -> impl Iterator<Item = (Pit, Value)> + use<> {
        Pit::all().zip(self.pit_values).filter_map(|(pit, value)| Some((pit, value?)))
    }

    /// How much less the greedy turn is worth than the best. Under Basic rules it
    /// is 2 if greed turns a win into a loss.
    pub fn greedy_cost(&self) -> Option<Value> {
        Some(self.value - self.greedy_value?)
    }
}
