//! A move on its way: where the hand is after a given time.

use tchoukaillon::FirstMove;

use crate::stage::Stage;

/// Durations at normal speed, in milliseconds.
const LOOK: f32 = 520.0;
const LIFT: f32 = 300.0;
const SLOWEST_DROP: usize = 340;
const FASTEST_DROP: usize = 70;
/// Long moves hurry, so that their drops take about this long in all.
const ALL_DROPS: usize = 2600;

/// The part of a sowing to show. Ends are counted in stones dropped, so a move
/// played backwards has `from` above `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Tells this motion from an identical one before it.
    pub id: u64,
    pub subject: Subject,
    pub from: u64,
    pub to: u64,
    /// Whether to rest first, so that the marked pit can be seen.
    pub look_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The first move of a winning board.
    Winning(tchoukaillon::Board, FirstMove),
    /// A pit of the row in Try, after this many moves.
    Free(usize, tchoukaillon::Pit),
}

/// One instant of a sowing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// This many stones are dropped. With none, they still lie in their pit.
    Still(u64),
    /// The stones rise, from 0 to 1.
    Lifting(f32),
    /// The hand goes on from `dropped` stones to `next`, from 0 to 1.
    Carrying { dropped: u64, next: u64, progress: f32 },
}

impl Pose {
    /// Whether the two differ only in where the stones in the air are.
    pub fn has_same_counts(self, other: Self) -> bool {
        let dropped = |pose: Self| match pose {
            Self::Still(0) => None,
            Self::Lifting(_) => Some(0),
            Self::Still(dropped) | Self::Carrying { dropped, .. } => Some(dropped),
        };
        dropped(self) == dropped(other)
    }
}

impl Motion {
    pub fn is_backward(self) -> bool {
        self.to < self.from
    }

    /// The pose after `elapsed` milliseconds at normal speed, or `None` once it is over.
    pub fn pose(self, stage: &Stage, elapsed: f32) -> Option<Pose> {
        let elapsed = elapsed - if self.look_first { LOOK } else { 0.0 };
        if elapsed <= 0.0 {
            return Some(Pose::Still(self.from));
        }
        let (low, high) = (self.from.min(self.to), self.from.max(self.to));
        let between = stage.stops().iter().copied().filter(|&stop| low < stop && stop < high);
        let stops: Vec<u64> = [low].into_iter().chain(between).chain([high]).collect();
        let drops = stops.len() - 1;
        let drop = (ALL_DROPS / drops).clamp(FASTEST_DROP, SLOWEST_DROP) as f32;
        let lift = if low == 0 { LIFT } else { 0.0 };
        let total = lift + drops as f32 * drop;
        if elapsed >= total {
            return None;
        }
        let time = if self.is_backward() { total - elapsed } else { elapsed };
        if time < lift {
            return Some(Pose::Lifting(time / lift));
        }
        let beats = (time - lift) / drop;
        let beat = (beats as usize).min(stops.len() - 2);
        Some(Pose::Carrying {
            dropped: stops[beat],
            next: stops[beat + 1],
            progress: beats - beat as f32,
        })
    }
}
