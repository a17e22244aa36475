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

/// The thing most worth saying of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// This side has stored over half of the stones, and the game goes on.
    Decided(Side),
    ExtraTurn,
    /// Its last stone lifts others, so that this many pits are lifted in all.
    Lifts(u32),
    Lap,
}

impl Story {
    pub fn highlight(self) -> Option<Highlight> {
        let (Self::Sowing(played) | Self::Made(played, _)) = self else { return None };
        let is_made = matches!(self, Self::Made(..));
        let extra_turn = (is_made && played.earns_extra_turn()).then_some(Highlight::ExtraTurn);
        let lifts = (played.lifts > 1).then_some(Highlight::Lifts(played.lifts));
        let lap = played.laps().then_some(Highlight::Lap);
        self.early_winner().map(Highlight::Decided).or(extra_turn).or(lifts).or(lap)
    }

    /// The winner, if it is worth saying already: a long turn can settle the game while both
    /// rows are still full.
    fn early_winner(self) -> Option<Side> {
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
