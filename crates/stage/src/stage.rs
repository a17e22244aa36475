use std::rc::Rc;

use crate::pile::pile;
use crate::{Hollow, Layout, Place, Plan, Point, Position, Size, Step, StoneId, pace};

/// What to draw, at no particular size.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub plan: Plan,
    /// Whether the row goes on beyond its farthest hollow.
    pub is_cut_off: bool,
    /// The stones before the move.
    pub position: Position,
    /// The move, if there is one to show.
    pub steps: Vec<Step>,
}

impl Scene {
    /// A position with no move to show.
    pub fn still(plan: Plan, position: Position) -> Self {
        Self { plan, is_cut_off: false, position, steps: Vec::new() }
    }

    /// How many parts the move has.
    pub fn parts(&self) -> u64 {
        self.steps.iter().map(Step::parts).sum()
    }

    /// How long the move takes, in milliseconds at normal speed.
    pub fn duration(&self) -> f64 {
        pace::times(&self.steps).pop().unwrap_or_default()
    }

    /// The hollows that the move lifts, in order.
    pub fn lifts(&self) -> impl Iterator<Item = Place> {
        self.steps.iter().filter_map(|step| match *step {
            Step::Lift(place) => Some(place),
            Step::Drop { .. } | Step::Gather { .. } => None,
        })
    }

    /// Whether the move lifts again where a handful ends.
    pub fn is_relay(&self) -> bool {
        self.lifts().nth(1).is_some()
    }

    /// How many steps it takes to make this many parts of the move.
    /// A lift in mid-move belongs to the drop that brought it about.
    pub fn steps_for(&self, parts: u64) -> usize {
        let mut made = 0;
        let is_needed = |step: &&Step| {
            let before = made;
            made += step.parts();
            before < parts || (parts > 0 && made == parts)
        };
        self.steps.iter().take_while(is_needed).count()
    }

    pub fn position_after(&self, steps: usize) -> Position {
        self.position.clone().after(self.steps.iter().take(steps))
    }

    /// At no time in the move are more stones than this drawn in a hollow.
    fn most_drawn_in(&self, place: Place) -> usize {
        let added = self.steps.iter().map(|step| match *step {
            Step::Drop { into, stones } if into == place => stones,
            Step::Gather { into, .. } if into == place => u64::MAX,
            Step::Lift(_) | Step::Drop { .. } | Step::Gather { .. } => 0,
        });
        let most = added.fold(self.position.count(place), u64::saturating_add);
        most.min(place.capacity() as u64) as usize
    }
}

/// A stone where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    pub id: StoneId,
    pub point: Point,
    /// Its size, as a share of [`Layout::stone`].
    pub scale: f64,
    /// `None` in the hand.
    pub place: Option<Place>,
    /// Within a heap, higher levels cover lower ones.
    pub level: usize,
}

/// An instant at which the counts change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    /// Milliseconds since the motion began.
    pub time: f64,
    /// How much of the move is made from then on.
    pub steps: usize,
    pub parts: u64,
}

/// A [`Scene`] at one size.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub scene: Rc<Scene>,
    pub layout: Layout,
    /// For each hollow, where its stones lie, from the first to arrive.
    piles: Vec<Vec<Point>>,
    /// When each step begins, and last of all when the move ends.
    times: Vec<f64>,
}

impl Stage {
    pub fn new(scene: Rc<Scene>, size: Size) -> Self {
        let layout = Layout::new(&scene.plan, size);
        let pile = |hollow: &Hollow| {
            pile(hollow, layout.stone).take(scene.most_drawn_in(hollow.place)).collect()
        };
        let (piles, times) = (layout.hollows.iter().map(pile).collect(), pace::times(&scene.steps));
        Self { scene, layout, piles, times }
    }

    /// Milliseconds from the start of the move until this many steps are taken.
    pub fn time_after(&self, steps: usize) -> f64 {
        self.times[steps.min(self.scene.steps.len())]
    }

    pub fn duration(&self) -> f64 {
        self.time_after(usize::MAX)
    }

    /// The changes on the way from one number of steps to another, which may be smaller.
    pub fn changes(&self, from: usize, to: usize) -> Vec<Change> {
        let steps = &self.scene.steps;
        let change = |index: usize| {
            // A stone counts in a hollow only while it lies there.
            let instant = if matches!(steps[index], Step::Lift(_)) { index } else { index + 1 };
            let taken = if from < to { index + 1 } else { index };
            Change {
                time: (self.times[instant] - self.time_after(from)).abs(),
                steps: taken,
                parts: steps[..taken].iter().map(Step::parts).sum(),
            }
        };
        if from < to {
            (from..to).map(change).collect()
        } else {
            (to..from).rev().map(change).collect()
        }
    }

    /// Every stone in sight once this many steps are taken, the lowest of each heap first.
    pub fn stones(&self, steps: usize) -> Vec<Stone> {
        let position = self.scene.position_after(steps);
        let heap = |place: Place| {
            let stones = self.stones_in(&position, place);
            stones[stones.len().saturating_sub(place.capacity())..].to_vec()
        };
        let lying = self.layout.hollows.iter().flat_map(|hollow| heap(hollow.place));
        lying.chain(self.stones_in_hand(&position)).collect()
    }

    /// All the known stones of a place, even those that are covered or not drawn.
    pub(crate) fn stones_in(&self, position: &Position, place: Place) -> Vec<Stone> {
        let index = self.layout.hollows.iter().position(|hollow| hollow.place == place);
        let pile = index.map(|index| &self.piles[index]).filter(|pile| !pile.is_empty());
        let out_of_sight = self.layout.hollow_or_gap(place).map(|hollow| hollow.bowl.centre());
        let stone = |(slot, id): (u64, StoneId)| match pile {
            Some(pile) => {
                let level = (slot % pile.len() as u64) as usize;
                Stone { id, point: pile[level], scale: 1.0, place: Some(place), level }
            }
            None => {
                let point = out_of_sight.unwrap_or_default();
                Stone { id, point, scale: 1.0, place: Some(Place::Gap), level: 0 }
            }
        };
        position.slots(place).map(stone).collect()
    }
}
