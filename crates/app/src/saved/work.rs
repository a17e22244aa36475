use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

/// One thing that the reader has done towards an answer. A pit is given by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Pick(u64),
    Take(u64),
    Choose(u64),
    Check,
}

impl Deed {
    pub fn pick(pit: Pit) -> Self {
        Self::Pick(pit.get())
    }
}
