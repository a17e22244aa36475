use tchoukaillon::{Landing, Mistake, Outcome, Pit, Turn};

use crate::solitaire::StagedTurn;

/// What is true of a game at this instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    NoStones,
    Start,
    /// This pit is about to be played for the user.
    Ready(Pit),
    Sowing(Pit),
    TakingBack(Pit),
    Again {
        stored: u64,
        left: u64,
    },
    Hint(Pit),
    /// A hint, when an earlier move has already lost a row that could have cleared.
    AlreadyLost(Mistake),
    NoneReady,
    Cleared(u64),
    Over {
        stored: u64,
        landing: Landing,
        loss: Loss,
    },
}

/// Why a turn ended with stones left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The row could have cleared.
    Lost(Mistake),
    /// It could not, but it had a longer chain.
    CutShort(Mistake),
    Unavoidable,
}

impl Loss {
    fn of(game: &StagedTurn, turn: &Turn) -> Self {
        match (turn.mistake(), game.start().winning_board()) {
            (Some(mistake), Some(_)) => Self::Lost(mistake),
            (Some(mistake), None) => Self::CutShort(mistake),
            (None, _) => Self::Unavoidable,
        }
    }
}

impl Story {
    pub fn of(game: &StagedTurn, is_hinted: bool) -> Self {
        let turn = game.shown_turn();
        if let Some(story) = Self::of_move(game) {
            return story;
        }
        let (stored, loss) = (turn.stored(), Loss::of(game, &turn));
        match (turn.outcome(), loss) {
            (Outcome::Cleared, _) if stored == 0 => Self::NoStones,
            (Outcome::Cleared, _) => Self::Cleared(stored),
            (Outcome::Over(landing), _) => Self::Over { stored, landing, loss },
            (Outcome::Playing, Loss::Lost(mistake)) if is_hinted => Self::AlreadyLost(mistake),
            (Outcome::Playing, _) if is_hinted => {
                turn.row().next_pit().map_or(Self::NoneReady, Self::Hint)
            }
            (Outcome::Playing, _) if stored == 0 => Self::Start,
            (Outcome::Playing, _) => Self::Again { stored, left: turn.row().stones() },
        }
    }

    /// The mistake that the user can go back to.
    pub fn mistake(self) -> Option<Mistake> {
        match self {
            Self::AlreadyLost(mistake)
            | Self::Over { loss: Loss::Lost(mistake) | Loss::CutShort(mistake), .. } => {
                Some(mistake)
            }
            _ => None,
        }
    }

    /// The story of a move whose last stone has yet to land.
    fn of_move(game: &StagedTurn) -> Option<Self> {
        let pit = game.sowing()?;
        match game.player().motion() {
            Some(motion) if !motion.is_forward() => Some(Self::TakingBack(pit)),
            Some(motion) if motion.looks_first && motion.reached.is_none() => {
                Some(Self::Ready(pit))
            }
            _ => (game.shown_step() == game.player().staged_step()).then_some(Self::Sowing(pit)),
        }
    }
}
