use std::rc::Rc;

use tchoukaillon::Pit;
use tchoukaillon_stage::{Place, Plan, Position, Scene, Side, Size, Stage, Step};

pub const PHONE: Size = Size { width: 378.0, height: 206.0 };
pub const UPRIGHT: Size = Size { width: 374.0, height: 398.0 };
pub const DESKTOP: Size = Size { width: 1152.0, height: 310.0 };

pub fn pit(side: Side, distance: u64) -> Place {
    Place::Pit(side, Pit::new(distance).unwrap())
}

pub fn stage(plan: Plan, counts: Vec<(Place, u64)>, steps: Vec<Step>, size: Size) -> Stage {
    Stage::new(Rc::new(Scene { steps, ..Scene::still(plan, Position::numbered(counts)) }), size)
}

/// Twelve pits of four stones, sown round and round. Each last stone lifts its pit.
pub fn relay(plan: Plan, size: Size, lifts: usize) -> Stage {
    let row = |side| (1..=6).rev().map(move |distance| pit(side, distance));
    let ring: Vec<Place> = row(Side::Near).chain(row(Side::Far)).collect();
    let (mut counts, mut at, mut steps) = ([4; 12], 0, Vec::new());
    for _ in 0..lifts {
        steps.push(Step::Lift(ring[at]));
        for _ in 0..std::mem::take(&mut counts[at]) {
            at = (at + 1) % ring.len();
            counts[at] += 1;
            steps.push(Step::drop(ring[at]));
        }
    }
    stage(plan, ring.iter().map(|&place| (place, 4)).collect(), steps, size)
}
