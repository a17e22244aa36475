//! What a good move does, as a player would put it. It takes no search.

use crate::{Goal, Hollow, Move, Pit, Position, Side, Turn};

/// A side's turns are compared only if it has no more than this many.
const MOST_TURNS: usize = 2_000;

/// The plainest thing to be said for a move. Each is a fact of the rules.
///
/// ```
/// # use tchoukaillon_kalah::{Merit, Pit, Position};
/// assert_eq!(Pit::new(4).and_then(|pit| Merit::of(Position::default(), pit)), Some(Merit::ExtraTurn));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It ends the game, and wins it.
    Wins,
    /// It earns another move.
    ExtraTurn,
    /// It captures this many.
    Captures(u8),
    /// They could have emptied their row in one turn, and now cannot.
    StopsWin,
    /// It shortens the row, where the first empty row wins.
    ClearsFarthest,
    /// They could have made this capture, and now none as large.
    StopsCapture(Move),
    /// They could have moved again from this pit, and now from none.
    StopsExtraTurn(Pit),
    /// Unless they prevent it, the mover's next turn makes this capture, which is new.
    Threatens(Move),
    /// It gives the other row nothing, and the mover's has the most: this many.
    Keeps(u8),
    /// It puts this many in the store.
    Stores(u8),
}

impl Merit {
    /// `None` if the pit cannot be played, or nothing plain can be said for it.
    pub fn of(before: Position, pit: Pit) -> Option<Self> {
        let mut after = before;
        let played = after.play(pit).ok()?;
        let (own, other) = (played.side, !played.side);
        if played.outcome.is_some() && after.sure_winner() == Some(own) {
            return Some(Self::Wins);
        }
        if played.earns_extra_turn() {
            return Some(Self::ExtraTurn);
        }
        if before.rules().goal() == Goal::EmptyRow {
            let stops_win = before.threat().is_some() && after.with_mover(own).threat().is_none();
            let shortens = after.with_mover(own).playable().all(|it| it < pit);
            return stops_win
                .then_some(Self::StopsWin)
                .or(shortens.then_some(Self::ClearsFarthest));
        }
        let size = |capture: Option<Move>| capture.map_or(0, |capture| capture.captured);
        let captures = |side| best_capture(before, side).zip(best_capture(after, side));
        let stopped = captures(other).and_then(|(was, is)| was.filter(|_| size(is) < size(was)));
        let threat = || captures(own).and_then(|(was, is)| is.filter(|_| size(is) > size(was)));
        let spoilt = ready_pit(before, other).filter(|_| ready_pit(after, other).is_none());
        let keeps =
            after.in_row(other) == before.in_row(other) && after.in_row(own) > after.in_row(other);
        let stored = after.store(own) - before.store(own) - played.swept(own);
        (played.captured > 0)
            .then_some(Self::Captures(played.captured))
            .or(stopped.map(Self::StopsCapture))
            .or(keeps.then(|| Self::Keeps(after.in_row(own))))
            .or(spoilt.filter(|_| played.outcome.is_none()).map(Self::StopsExtraTurn))
            .or_else(|| threat().map(Self::Threatens))
            .or((stored > 0).then_some(Self::Stores(stored)))
    }
}

/// The largest capture that a side could make if it were to move. `None` if there are too many
/// turns to tell.
fn best_capture(position: Position, side: Side) -> Option<Option<Move>> {
    if position.rules().has_long_turns() {
        return Some(None);
    }
    let mut start = position.with_mover(side);
    let mut turns = Turn::all(start);
    let capturing = turns.by_ref().take(MOST_TURNS).filter(|turn| turn.captured() > 0);
    let best = capturing.max_by_key(|turn| (turn.captured(), usize::MAX - turn.pits().len()));
    let last = best.and_then(|turn| turn.pits().filter_map(|pit| start.play(pit).ok()).last());
    turns.is_exhausted().then_some(last)
}

/// A pit whose last stone would land in a side's store.
fn ready_pit(position: Position, side: Side) -> Option<Pit> {
    let start = position.with_mover(side);
    let lands = |&pit: &Pit| { start }.play(pit).is_ok_and(|it| it.landing == Hollow::Store(side));
    start.playable().find(lands)
}
