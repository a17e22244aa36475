//! Changing a row pit by pit.

use tchoukaillon::{Order, Pit, Row, RowError};

/// A change to one end or one pit of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    AddStone(Pit),
    RemoveStone(Pit),
    AddPit,
    RemovePit,
}

impl Edit {
    pub(super) fn apply(self, row: &Row) -> Result<Row, RowError> {
        let pits = row.counts().len();
        let pits = match self {
            Self::AddPit => pits + 1,
            Self::RemovePit => pits - 1,
            Self::AddStone(_) | Self::RemoveStone(_) => pits,
        };
        let counts = Pit::all().take(pits).map(|pit| match (self, row.stones_in(pit)) {
            (Self::AddStone(edited), count) if edited == pit => count + 1,
            (Self::RemoveStone(edited), count) if edited == pit => count.saturating_sub(1),
            (_, count) => count,
        });
        Row::new(counts, Order::StoreFirst)
    }
}
