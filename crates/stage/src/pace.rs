//! How long each step of a move takes, in milliseconds at normal speed.

use crate::Step;
use crate::step::handfuls;

const LIFT_MS: f64 = 320.0;
const GATHER_MS: f64 = 900.0;
const SLOWEST_DROP_MS: f64 = 360.0;
const FASTEST_DROP_MS: f64 = 70.0;
/// Large handfuls hurry, so that their drops take about this long in all.
const ALL_DROPS_MS: f64 = 2_800.0;

/// Each handful takes this share of the last one's time, down to a pace that the eye can follow.
const QUICKENING: f64 = 0.75;
const QUICKEST: f64 = 0.25;
/// A move that would be longer than about this goes quicker still.
const LONGEST_MOVE_MS: f64 = 24_000.0;

/// When each step begins, and last of all when the move ends.
pub(crate) fn times(steps: &[Step]) -> Vec<f64> {
    let unhurried: f64 =
        handfuls(steps).flat_map(|all| all.iter().map(|step| duration(step, all.len(), 1.0))).sum();
    let quickest = QUICKEST.min(LONGEST_MOVE_MS / unhurried);
    let (mut times, mut time, mut share) = (vec![0.0], 0.0, 1.0);
    for handful in handfuls(steps) {
        for step in handful {
            time += duration(step, handful.len(), share);
            times.push(time);
        }
        share = quickest.max(share * QUICKENING);
    }
    times
}

fn duration(step: &Step, steps_in_handful: usize, share: f64) -> f64 {
    let drop = (ALL_DROPS_MS / steps_in_handful as f64).clamp(FASTEST_DROP_MS, SLOWEST_DROP_MS);
    match step {
        Step::Lift(_) => share * LIFT_MS,
        Step::Drop { .. } => share * drop,
        Step::Gather { .. } => GATHER_MS,
    }
}
