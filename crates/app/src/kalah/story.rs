use tchoukaillon_kalah::{Move, Position, Side};

/// What is true of the board at this instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// No move has been made from this position.
    Start(Position),
    Sowing(Move),
    /// The last stone has landed, and what it captures is on its way to the store.
    Capturing(Move),
    /// A row is empty, and the other is on its way to its store.
    Sweeping(Move),
    /// A move is over, and has left this position.
    Made(Move, Position),
    TakingBack(Move),
}

impl Story {
    /// The winner, if it is worth saying already: a long turn can settle the game while both
    /// rows are still full.
    pub fn early_winner(self) -> Option<Side> {
        let Self::Made(_, position) = self else { return None };
        position.sure_winner().filter(|_| position.rules().has_long_turns())
    }

    /// A move of which some parts, but not all, are made.
    pub(super) fn within(played: Move, parts: u64) -> Self {
        match parts.checked_sub(played.drops() as u64) {
            None => Self::Sowing(played),
            Some(0) if played.captured > 0 => Self::Capturing(played),
            Some(_) => Self::Sweeping(played),
        }
    }
}
