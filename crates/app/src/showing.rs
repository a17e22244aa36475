use std::rc::Rc;

use tchoukaillon_stage::{Place, Plan, Scene};

use crate::player::{Motion, Player};

/// What a board shows: a scene, and how much of its move is made or on its way.
#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    pub scene: Rc<Scene>,
    /// The parts made, when there is no motion.
    pub made: u64,
    pub motion: Option<Motion>,
    /// Whether the viewer copies the moves from a board that they can see, and so is ahead of this one.
    pub is_copied: bool,
}

impl Showing {
    pub fn still(scene: Scene) -> Self {
        Self { scene: Rc::new(scene), made: 0, motion: None, is_copied: false }
    }

    /// The scene of the player's [staged step](Player::staged_step), as far as it has come.
    pub fn played(scene: Scene, player: Player) -> Self {
        Self { made: player.part(), motion: player.motion(), ..Self::still(scene) }
    }

    /// The same, with a board of two rows stood on end.
    pub fn upright(mut self) -> Self {
        if let Plan::TwoRows(pits) = self.scene.plan {
            Rc::make_mut(&mut self.scene).plan = Plan::Upright(pits);
        }
        self
    }

    /// Whether this is a pit that can be picked now, of those that the view allows, or of all.
    pub fn offers(&self, place: Place, allowed: Option<&[Place]>) -> bool {
        let is_allowed = allowed.is_none_or(|pits| pits.contains(&place));
        place.pit().is_some() && is_allowed && !self.hides(place)
    }

    /// Whether picking this hollow now would answer a board that the viewer has yet to see.
    ///
    /// They can foresee a plain move of their own, and so may run ahead of it in their own row.
    /// But a second tap on the pit that they have just lifted is a slip. Whoever copies a game
    /// foresees every move, and means that pit too once they have seen a stone come back to it.
    fn hides(&self, place: Place) -> bool {
        let Some(motion) = self.motion else { return false };
        let lifted = self.scene.lifts().next();
        if self.is_copied {
            let is_refilled = self.scene.position_after(self.steps()).count(place) > 0;
            return lifted == Some(place) && !(motion.reached.is_some() && is_refilled);
        }
        let is_own_row = lifted.is_none_or(|lifted| lifted.side() == place.side());
        let is_foreseen = is_own_row && !(motion.is_played || self.scene.is_relay());
        lifted == Some(place) || !(is_foreseen || motion.has_arrived())
    }

    /// The parts that the viewer has seen made.
    pub fn parts(&self) -> u64 {
        self.motion.map_or(self.made, Motion::shown)
    }

    /// The steps that the viewer has seen taken. A move under way has lifted its stones.
    pub fn steps(&self) -> usize {
        let has_begun = self.motion.is_some_and(|motion| motion.reached.is_some());
        self.scene.steps_for(self.parts()).max(has_begun.into())
    }

    /// The steps taken once any motion is over.
    pub fn final_steps(&self) -> usize {
        self.scene.steps_for(self.motion.map_or(self.made, |motion| motion.to))
    }

    /// Whether the last stone of a move has just landed.
    pub fn has_landed(&self) -> bool {
        self.motion.is_some_and(|motion| motion.is_forward() && self.parts() == self.scene.parts())
    }
}
