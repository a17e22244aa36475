//! A row that the user plays by hand.

use tchoukaillon::{Order, Pit, Row, RowError, Turn};

use crate::link::Link;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Row,
    pub turn: Turn,
}

impl Puzzle {
    /// The link's row after its moves. `None` if its count is too large to try.
    pub fn of(link: &Link) -> Option<Self> {
        let start = link.row.clone().or_else(|| Row::try_from(link.board).ok())?;
        let mut turn = Turn::new(start.clone());
        link.moves.iter().try_for_each(|&pit| turn.sow(pit).map(drop)).ok()?;
        Some(Self { start, turn })
    }
}

/// A change to one end or one pit of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    AddStone(Pit),
    RemoveStone(Pit),
    AddPit,
    RemovePit,
}

impl Edit {
    pub fn apply(self, row: &Row) -> Result<Row, RowError> {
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

/// What one turn can do with a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The longest chain of extra turns.
    pub line: Vec<Pit>,
    /// The pits that then hold more stones than their distance, and never will be ready.
    pub overfull: Vec<Pit>,
    /// The pits that then hold too few, with no ready pit to feed them.
    pub short: Vec<Pit>,
}

impl Answer {
    pub fn of(start: &Row) -> Self {
        let line = start.best_line();
        let mut rest = start.clone();
        let _ = line.iter().try_for_each(|&pit| rest.sow(pit).map(drop));
        let (overfull, short): (Vec<Pit>, Vec<Pit>) = Pit::all()
            .take(rest.counts().len())
            .filter(|&pit| rest.stones_in(pit) > 0)
            .partition(|&pit| rest.stones_in(pit) > pit.get());
        Self { line, overfull, short }
    }
}

/// The row end for end, if it wins that way round only.
pub fn winning_reverse(row: &Row) -> Option<Row> {
    Some(row.reversed())
        .filter(|other| other.winning_board().is_some() && row.winning_board().is_none())
}
