use serde::{Deserialize, Serialize};

use super::evaluations::Evaluations;
use crate::{GameValue, Move, Turn, TurnSummary};

/// Why a move was a mistake, in the game's own words. Each is a fact of the rules about
/// the move and the better turn, and a capture counts the stone that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The better turn wins outright, and the move threw the win away.
    MissedWin,
    /// The reply wins outright, in a game that was not lost.
    AllowedWin,
    /// The move ended the game, and the better turn does not.
    EndedTooSoon,
    /// The better turn captures this many, and the best turn from the move captures fewer.
    MissedCapture(u8),
    /// The reply captures this many, which no reply to the better turn could.
    AllowedCapture(u8),
    /// The better pit earns another move, and this one did not.
    MissedExtraTurn,
}

impl Reason {
    /// The weightiest reason that is true.
    pub(super) fn find(
        played: Move,
        loss: GameValue,
        best: &Turn,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let turn = evaluations.turn_from(played.before, played.pit)?;
        let reply = evaluations.best(turn.end());
        let before = evaluations.value(played.before, played.side)?.get();
        // A capture swings the margin by twice its stones. Under half the loss, it explains little.
        let matters = |&stones: &u8| stones > 1 && 4 * i32::from(stones) >= loss.get();
        let missed = Some(best.captured()).filter(matters).filter(|&most| turn.captured() < most);
        let allowed = reply.map(Turn::captured).filter(matters).filter(|&most| guards(best, most));
        if best.wins() && before - loss.get() <= 0 {
            Some(Self::MissedWin)
        } else if played.outcome.is_some() && best.end().outcome().is_none() {
            Some(Self::EndedTooSoon)
        } else if missed.is_some() && missed >= allowed {
            missed.map(Self::MissedCapture)
        } else if allowed.is_some() {
            allowed.map(Self::AllowedCapture)
        } else if before >= 0 && reply.is_some_and(Turn::wins) {
            Some(Self::AllowedWin)
        } else {
            (best.pits().len() > 1 && !played.ends_in_store()).then_some(Self::MissedExtraTurn)
        }
    }
}

/// Whether every reply to a turn captures fewer stones than this.
fn guards(turn: &Turn, stones: u8) -> bool {
    let mut replies = Turn::all(turn.end());
    let seen = replies
        .by_ref()
        .take(TurnSummary::MAX_TURNS as usize)
        .all(|reply| reply.captured() < stones);
    seen && replies.is_exhausted()
}
