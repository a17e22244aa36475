//! One picture of a stage.

use super::scene::Sowing;
use super::{Flight, Piece, Place, Point, Spot, Stage};
use crate::motion::Pose;

/// A stone in the air is drawn above every heap.
const AIR: u32 = 1000;

/// How far into the hand's travel a stone starts to fall.
const RELEASE: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What each column of the layout holds. Stones in the hand are in none.
    pub counts: Vec<u64>,
    pub stones: Vec<Stone>,
    /// Where the hand is, while it holds stones.
    pub hand: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    pub id: u64,
    pub point: Point,
    /// From 0 at rest to 1 in the hand.
    pub lift: f32,
    /// Whether the move on show has picked it up, even if it has landed since.
    pub sown: bool,
    /// Higher levels cover lower ones.
    pub level: u32,
    /// Whether it lies in the endless supply, and so is no stone of the game.
    pub spare: bool,
}

impl Stone {
    pub fn is_lifted(&self) -> bool {
        self.lift > 0.0
    }

    /// Which of the six colours it has.
    pub fn tone(&self) -> u64 {
        self.id % 6
    }
}

impl Stage {
    pub fn frame(&self, pose: Pose) -> Frame {
        let sowing = self.sowing.filter(|_| pose != Pose::Still(0));
        let Some(sowing) = sowing else {
            let stones =
                self.pieces.iter().map(|piece| self.resting(piece.id, piece.home)).collect();
            return Frame { counts: self.counts.clone(), stones, hand: None };
        };
        let (dropped, next, progress, raised) = match pose {
            Pose::Still(dropped) => (dropped, dropped, 0.0, 1.0),
            Pose::Lifting(progress) => (0, 0, 0.0, ease(progress)),
            Pose::Carrying { dropped, next, progress } => (dropped, next, progress, 1.0),
        };
        let over = |dropped: u64| Point {
            x: self.layout.x_of(sowing.place(dropped)),
            y: 0.08 - self.layout.height / 2.0,
        };
        // Half eased: the hand slows over each pit without stopping dead.
        let hand = over(dropped).towards(over(next), progress.midpoint(ease(progress)));
        let fall = ease(((progress - RELEASE) / (1.0 - RELEASE)).max(0.0));

        let stone = |piece: &Piece| {
            let Some(Flight { lands_at, in_hand, target }) = piece.flight else {
                return Some(self.resting(piece.id, piece.home));
            };
            if lands_at <= dropped {
                let landed = self.resting(piece.id, target?);
                return Some(Stone { sown: true, level: landed.level + 1, ..landed });
            }
            let fall = if lands_at <= next { fall } else { 0.0 };
            let ground =
                target.map_or(Point { x: self.layout.x_of(Place::Gap), y: 0.0 }, |spot| spot.point);
            let point = piece.home.point.towards(hand.plus(in_hand), raised).towards(ground, fall);
            Some(Stone {
                id: piece.id,
                point,
                lift: raised * (1.0 - fall),
                sown: true,
                level: AIR + piece.home.level,
                spare: false,
            })
        };
        let columns = self.layout.columns.iter().zip(&self.counts);
        Frame {
            counts: columns
                .map(|(column, &held)| count(sowing, dropped, column.place, held))
                .collect(),
            stones: self.pieces.iter().filter_map(stone).collect(),
            hand: (dropped < sowing.stones).then_some(hand.x),
        }
    }

    fn resting(&self, id: u64, spot: Spot) -> Stone {
        let spare = self.endless && spot.place == Place::Store;
        Stone { id, point: spot.point, lift: 0.0, sown: false, level: spot.level, spare }
    }
}

/// What a place that held `held` stones holds once the pit is lifted and some are dropped.
fn count(sowing: Sowing, dropped: u64, place: Place, held: u64) -> u64 {
    let distance = sowing.pit.get();
    match place {
        Place::Pit(pit) if pit == sowing.pit => 0,
        Place::Pit(pit) => held + u64::from(pit < sowing.pit && distance - pit.get() <= dropped),
        Place::Store => held + u64::from(distance <= dropped),
        Place::Past => held + dropped.saturating_sub(distance),
        Place::Gap => 0,
    }
}

fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
