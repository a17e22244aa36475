//! The rule of the solitaire, as marks on a board: of the ready pits, the nearest is sown first.

use tchoukaillon::Pit;
use tchoukaillon_stage::{Meaning, Ring, Scene};

/// The ready pits that are drawn once this many steps are taken, nearest first.
pub fn ready_pits(scene: &Scene, steps: usize) -> Vec<Pit> {
    let position = scene.position_after(steps);
    let is_ready = |&pit: &Pit| position.count(pit.into()) == pit.get();
    scene.plan.pits().into_iter().rev().filter(is_ready).collect()
}

/// A ring for each ready pit. `next` has the strongest, until its stones are lifted.
pub fn ready_rings(scene: &Scene, steps: usize, next: Option<Pit>) -> Vec<Ring> {
    let ring = |pit: Pit| {
        let meaning = if Some(pit) == next { Meaning::Next } else { Meaning::Waiting };
        Ring { place: pit.into(), meaning }
    };
    ready_pits(scene, steps).into_iter().map(ring).collect()
}
