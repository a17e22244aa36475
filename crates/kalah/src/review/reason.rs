//! Why a move was a mistake.
//!
//! Each stone reaches a store in one of three [ways](Way). Count each way as the mover's stones
//! less the other side's, after the mistake and after the best move. If both lines are played to
//! the end, the three differences add up to the loss, so the largest is always a true reason.

use serde::{Deserialize, Serialize};

use super::line::{Line, Lines, Way};
use crate::{Goal, Side};

/// A capture of this many is worth telling of, whatever else is so.
const LARGE_CAPTURE: u8 = 4;

/// What a mistake did, in the game's own words. "They" are the side that did not make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The better turn wins outright.
    MissedWin,
    /// They win outright, and after the better move they do not.
    AllowedWin,
    /// The turn ended the game, and they keep this many.
    EndedTooSoon(u8),
    /// The better turn has more moves that earn another.
    MissedExtraTurn,
    /// Their reply has this many moves that earn another, and after the better move fewer.
    AllowedExtraTurns(u8),
    /// The mover would have had `stones` after the better move.
    Missed(Difference),
    /// They get `stones` after the mistake.
    Allowed(Difference),
    /// Their reply captures, whether or not the better move would have stopped that.
    ThenCaptured {
        /// The stones captured.
        stones: u8,
        /// The stones that the mover's row is left with.
        row: u8,
    },
    /// The turn adds this many stones to their row, and the better turn fewer.
    FedTheirRow(u8),
}

impl Reason {
    /// Whether it is about what the mover could have had, or else about what they get.
    pub const fn is_missed(self) -> bool {
        matches!(self, Self::MissedWin | Self::MissedExtraTurn | Self::Missed(_))
    }

    /// The way of reaching a store that it is about. `None` if it is about a win.
    pub const fn way(self) -> Option<Way> {
        match self {
            Self::MissedWin | Self::AllowedWin => None,
            Self::EndedTooSoon(_) | Self::FedTheirRow(_) => Some(Way::Left),
            Self::MissedExtraTurn | Self::AllowedExtraTurns(_) => Some(Way::Sown),
            Self::ThenCaptured { .. } => Some(Way::Captured),
            Self::Missed(difference) | Self::Allowed(difference) => Some(difference.way),
        }
    }
}

/// The stones that one side gets in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// How they reach its store.
    pub way: Way,
    /// In the line that is better for that side.
    pub stones: u8,
    /// In the other line. It is fewer.
    pub instead: u8,
}

/// A reason, with the play that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// It is true of `shown`, figures and all.
    pub reason: Reason,
    /// Each line as far as the moment that matters.
    pub shown: Lines,
    /// Both lines to the end of the game, if the loss is proved.
    pub whole: Option<Lines>,
}

impl Explanation {
    /// How many turns of each line are compared, where the loss is only an estimate.
    pub(super) const TURNS: usize = 6;

    /// Of a proved loss, from lines that are played to the end.
    pub(super) fn proved(whole: Lines, mover: Side) -> Option<Self> {
        let (reason, shown) = outright(&whole, mover).or_else(|| by_stones(&whole, mover, 1))?;
        Some(Self { reason, shown, whole: Some(whole) })
    }

    /// Of an estimated loss, from the fewest turns in which something plain happens.
    pub(super) fn estimated(lines: &Lines, mover: Side, loss: i32) -> Option<Self> {
        let within = |turns, least| by_stones(&lines.first_turns(turns), mover, least);
        // A captured stone counts twice in the margin, so a quarter is half of the loss.
        let much = (loss / 4).max(3);
        let (reason, shown) = outright(lines, mover)
            .or_else(|| within(4, much))
            .or_else(|| within(Self::TURNS, much))
            .or_else(|| what_comes_next(lines, mover))
            .or_else(|| within(4, 2))?;
        Some(Self { reason, shown, whole: None })
    }

    /// The whole lines, where stones are counted. Their differences add up to the loss.
    pub fn counted(&self) -> Option<&Lines> {
        self.whole.as_ref().filter(|it| it.played.0.start().rules().goal() == Goal::MostStones)
    }

    /// The line in which the thing happens that the reason names.
    pub fn telling_line(&self) -> &Line {
        if self.reason.is_missed() { &self.shown.better } else { &self.shown.played }
    }

    /// Whether that is in the turn itself, or in the reply to it.
    pub fn is_at_once(&self) -> bool {
        self.telling_line().turns() <= 2
    }
}

/// A reason that needs no count of the three ways.
fn outright(lines: &Lines, mover: Side) -> Option<(Reason, Lines)> {
    let (turn, reply) = (lines.first_turns(1), lines.first_turns(2));
    let rules = lines.played.0.start().rules();
    let is_race = rules.goal() == Goal::EmptyRow;
    // Where turns are short, the stone that passes half is seldom the one that mattered.
    let wins = |line: &Line, side| {
        (is_race || rules.has_long_turns()) && line.0.position().sure_winner() == Some(side)
    };
    if wins(&turn.better, mover) && !wins(&lines.played, mover) {
        Some((Reason::MissedWin, turn))
    } else if wins(&reply.played, !mover) && !wins(&lines.better, !mover) {
        Some((Reason::AllowedWin, reply))
    } else if is_race {
        Some((Reason::AllowedWin, lines.clone()))
    } else {
        let [kept, otherwise] =
            [&turn.played, &lines.better].map(|it| it.stones(Way::Left, !mover));
        let is_too_soon = kept > otherwise && !turn.better.is_finished();
        is_too_soon.then_some((Reason::EndedTooSoon(kept), turn))
    }
}

/// What can be seen within two turns, where the stores do not yet show the loss.
fn what_comes_next(lines: &Lines, mover: Side) -> Option<(Reason, Lines)> {
    let (turn, reply) = (lines.first_turns(1), lines.first_turns(2));
    let row = |line: &Line, side| line.0.position().in_row(side);
    let stones = reply.played.stones(Way::Captured, !mover);
    if stones >= LARGE_CAPTURE {
        return Some((Reason::ThenCaptured { stones, row: row(&reply.played, mover) }, reply));
    }
    let fed = |line: &Line| row(line, !mover).saturating_sub(line.0.start().in_row(!mover));
    let stones = fed(&turn.played);
    (stones > fed(&turn.better) + 1).then_some((Reason::FedTheirRow(stones), turn))
}

/// The way that costs the mover the most, if that is at least so many stones.
fn by_stones(lines: &Lines, mover: Side, least: i32) -> Option<(Reason, Lines)> {
    let cost = |lines: &Lines, way, side| {
        if side == mover { lines.gain(way, side) } else { -lines.gain(way, side) }
    };
    let part = |way| cost(lines, way, mover) + cost(lines, way, !mover);
    let largest =
        Way::ALL.into_iter().max_by_key(|&way| part(way)).filter(|&it| part(it) >= least)?;

    // Stones that are captured at once are also not left at the end. A player sees the capture.
    let reply = lines.first_turns(2);
    let is_plain = |&side: &Side| {
        let captured = cost(&reply, Way::Captured, side).min(part(Way::Captured));
        captured >= least.max(2) && 2 * captured >= part(largest)
    };
    let captor = [mover, !mover].into_iter().filter(is_plain);
    if let Some(side) = captor.max_by_key(|&side| cost(&reply, Way::Captured, side)) {
        return Some(difference(&reply, Way::Captured, side, mover));
    }

    let side = [mover, !mover].into_iter().max_by_key(|&side| cost(lines, largest, side))?;
    if let Some(found) = extra_turns(lines, side, mover).filter(|_| largest == Way::Sown) {
        return Some(found);
    }
    // The fewest turns that show all of it. What is left shows only at the end.
    let turns = lines.played.turns().max(lines.better.turns());
    let shows = |part: &Lines| cost(part, largest, side) >= cost(lines, largest, side);
    let fewest = (2..turns).map(|turns| lines.first_turns(turns)).find(shows);
    let shown = fewest.as_ref().filter(|_| largest != Way::Left).unwrap_or(lines);
    Some(difference(shown, largest, side, mover))
}

fn difference(lines: &Lines, way: Way, side: Side, mover: Side) -> (Reason, Lines) {
    let [played, better] = [&lines.played, &lines.better].map(|line| line.stones(way, side));
    let reason = if side == mover {
        Reason::Missed(Difference { way, stones: better, instead: played })
    } else {
        Reason::Allowed(Difference { way, stones: played, instead: better })
    };
    (
        reason,
        if way == Way::Left { lines.clone() } else { lines.map(|it| it.up_to_last(way, side)) },
    )
}

/// The plainest cause of more stones sown, if a side's very next turn has it.
fn extra_turns(lines: &Lines, side: Side, mover: Side) -> Option<(Reason, Lines)> {
    if lines.played.0.start().rules().has_long_turns() {
        return None;
    }
    let shown = lines.first_turns(if side == mover { 1 } else { 2 });
    let [played, better] = [&shown.played, &shown.better].map(|line| line.extra_turns(side));
    if side == mover {
        (better > played).then_some((Reason::MissedExtraTurn, shown))
    } else {
        (played > better).then_some((Reason::AllowedExtraTurns(played as u8), shown))
    }
}
