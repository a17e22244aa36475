use tchoukaillon_kalah::{Goal, Outcome, Position, Side};

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ToMove(Side),
    Won {
        winner: Side,
        most: u8,
        least: u8,
    },
    /// By the first empty row, with this many stones left in the other.
    Cleared {
        winner: Side,
        left: u8,
    },
    /// With each side's stones, where they are counted.
    Draw(Option<u8>),
}

impl From<Position> for Standing {
    fn from(position: Position) -> Self {
        let score = |side| position.score(side);
        match (position.mover(), position.outcome(), position.rules().goal()) {
            (Some(side), ..) => Self::ToMove(side),
            (None, Some(Outcome::Won(winner)), Goal::MostStones) => {
                Self::Won { winner, most: score(winner), least: score(!winner) }
            }
            (None, Some(Outcome::Won(winner)), Goal::EmptyRow) => {
                Self::Cleared { winner, left: score(!winner) - position.store(!winner) }
            }
            (None, _, Goal::MostStones) => Self::Draw(Some(score(Side::Near))),
            (None, _, Goal::EmptyRow) => Self::Draw(None),
        }
    }
}
