use std::rc::Rc;

use crate::{Layout, Place, Plan, Point, Position, Size, Step, StoneId, spots};

/// Durations at normal speed, in milliseconds.
const LIFT_MS: f64 = 320.0;
const GATHER_MS: f64 = 900.0;
const SLOWEST_DROP_MS: f64 = 360.0;
const FASTEST_DROP_MS: f64 = 70.0;
/// Long moves hurry, so that their drops take about this long in all.
const ALL_DROPS_MS: f64 = 2_800.0;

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

    /// The hollows that the move lifts, in order.
    pub fn lifts(&self) -> impl Iterator<Item = Place> {
        self.steps.iter().filter_map(|step| match *step {
            Step::Lift(place) => Some(place),
            Step::Drop { .. } | Step::Gather { .. } => None,
        })
    }

    /// How many steps it takes to make this many parts of the move.
    pub fn steps_for(&self, parts: u64) -> usize {
        let mut made = 0;
        let is_needed = |step: &&Step| {
            let before = made;
            made += step.parts();
            before < parts
        };
        self.steps.iter().take_while(is_needed).count()
    }

    pub fn position_after(&self, steps: usize) -> Position {
        self.position.clone().after(self.steps.iter().take(steps))
    }
}

/// A stone where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    pub id: StoneId,
    pub point: Point,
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
    /// For each hollow, where its stones lie.
    spots: Vec<Vec<Point>>,
    /// When each step begins, and last of all when the move ends.
    times: Vec<f64>,
}

impl Stage {
    pub fn new(scene: Rc<Scene>, size: Size) -> Self {
        let layout = Layout::new(&scene.plan, size);
        let spots =
            layout.hollows.iter().map(|hollow| spots::in_hollow(hollow, layout.stone)).collect();
        let drop =
            (ALL_DROPS_MS / scene.steps.len() as f64).clamp(FASTEST_DROP_MS, SLOWEST_DROP_MS);
        let mut times = vec![0.0];
        for (index, step) in scene.steps.iter().enumerate() {
            let duration = match step {
                Step::Lift(_) => LIFT_MS,
                Step::Drop { .. } => drop,
                Step::Gather { .. } => GATHER_MS,
            };
            times.push(times[index] + duration);
        }
        Self { scene, layout, spots, times }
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
        lying.chain(self.stones_in_hand(&position, steps)).collect()
    }

    /// All the known stones of a place, even those that are covered or not drawn.
    pub(crate) fn stones_in(&self, position: &Position, place: Place) -> Vec<Stone> {
        let index = self.layout.hollows.iter().position(|hollow| hollow.place == place);
        let spots = index.map_or(&[][..], |index| &self.spots[index]);
        let out_of_sight = self.layout.hollow_or_gap(place).map(|hollow| hollow.bowl.centre());
        let stone = |(slot, id): (u64, StoneId)| match slot.checked_rem(spots.len() as u64) {
            Some(level) => {
                let level = level as usize;
                Stone { id, point: spots[level], place: Some(place), level }
            }
            None => {
                let point = out_of_sight.unwrap_or_default();
                Stone { id, point, place: Some(Place::Gap), level: 0 }
            }
        };
        position.slots(place).map(stone).collect()
    }

    /// The stones that are in the air in `position`, which is that after `steps`.
    pub(crate) fn stones_in_hand(&self, position: &Position, steps: usize) -> Vec<Stone> {
        let over = position.hand_over().and_then(|place| self.layout.hollow_or_gap(place));
        let Some(over) = over else { return Vec::new() };
        let lifted = self.lifted_by(steps);
        let stone = |(slot, &id): (usize, &StoneId)| {
            let point = spots::in_hand(&self.layout, over, slot, lifted);
            Stone { id, point, place: None, level: slot }
        };
        position.hand().stones.iter().enumerate().map(stone).collect()
    }

    /// How many known stones the latest lift took.
    fn lifted_by(&self, steps: usize) -> usize {
        let taken = &self.scene.steps[..steps.min(self.scene.steps.len())];
        let lift = taken.iter().rposition(|step| matches!(step, Step::Lift(_)));
        self.scene.position_after(lift.map_or(0, |index| index + 1)).hand().stones.len()
    }
}
