//! Which stones lie where.

use std::collections::HashMap;
use std::mem;

use crate::{Place, Step};

/// A heap tells only this many of its stones apart: more than any hollow draws.
const KNOWN_STONES: usize = 240;

/// Tells one stone from another for as long as it is on the board, and gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoneId(pub u64);

impl StoneId {
    /// How many colours of stone there are.
    pub const TONES: u64 = 6;

    pub fn tone(self) -> u64 {
        self.0 % Self::TONES
    }
}

/// The stones in one hollow, or in the hand. They leave from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heap {
    pub count: u64,
    /// Those that can be told apart, from the bottom. A large heap has others too.
    pub stones: Vec<StoneId>,
}

impl Heap {
    /// Each known stone, with the number of stones under it.
    pub(crate) fn slots(&self) -> impl DoubleEndedIterator<Item = (u64, StoneId)> {
        let bottom = self.unknown();
        self.stones.iter().enumerate().map(move |(index, &id)| (bottom + index as u64, id))
    }

    fn unknown(&self) -> u64 {
        self.count - self.stones.len() as u64
    }

    /// Takes `count` stones, of which up to `known` come off the top.
    fn take(&mut self, count: u64, known: u64) -> Self {
        let count = count.min(self.count);
        let known = known.min(count).max(count.saturating_sub(self.unknown()));
        let stones = self.stones.split_off(self.stones.len().saturating_sub(known as usize));
        self.count -= count;
        Self { count, stones }
    }

    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.stones.extend(other.stones);
        self.stones.drain(..self.stones.len().saturating_sub(KNOWN_STONES));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    heaps: HashMap<Place, Heap>,
    hand: Heap,
    /// Where the hand last lifted or dropped.
    hand_over: Option<Place>,
    /// How many known stones it last lifted.
    lifted: usize,
}

impl Position {
    /// A position with these counts, whose stones are numbered afresh.
    pub fn numbered(counts: impl IntoIterator<Item = (Place, u64)>) -> Self {
        let mut ids = (0..).map(StoneId);
        let heap = |(place, count): (Place, u64)| {
            let known = count.min(KNOWN_STONES as u64) as usize;
            (place, Heap { count, stones: ids.by_ref().take(known).collect() })
        };
        counts.into_iter().map(heap).collect()
    }

    pub fn count(&self, place: Place) -> u64 {
        self.heaps.get(&place).map_or(0, |heap| heap.count)
    }

    /// The position once these steps are taken.
    pub fn after<'a>(mut self, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        steps.into_iter().for_each(|step| self.take_step(step));
        self
    }

    pub fn take_step(&mut self, step: &Step) {
        match *step {
            Step::Lift(from) => {
                self.hand = mem::take(self.heap_mut(from));
                (self.hand_over, self.lifted) = (Some(from), self.hand.stones.len());
            }
            Step::Drop { into, stones } => {
                // The known stones are kept for the drops that can be seen one by one.
                let dropped = self.hand.take(stones, u64::from(stones == 1 && into != Place::Gap));
                self.heap_mut(into).add(dropped);
                self.hand_over = Some(into).filter(|_| self.hand.count > 0);
            }
            Step::Gather { ref from, into } => {
                for &place in from {
                    let gathered = mem::take(self.heap_mut(place));
                    self.heap_mut(into).add(gathered);
                }
            }
        }
    }

    /// The place that the hand is over, while it holds stones.
    pub fn hand_over(&self) -> Option<Place> {
        self.hand_over
    }

    pub fn hand(&self) -> &Heap {
        &self.hand
    }

    pub(crate) fn lifted(&self) -> usize {
        self.lifted
    }

    pub(crate) fn slots(&self, place: Place) -> impl DoubleEndedIterator<Item = (u64, StoneId)> {
        self.heaps.get(&place).into_iter().flat_map(Heap::slots)
    }

    fn heap_mut(&mut self, place: Place) -> &mut Heap {
        self.heaps.entry(place).or_default()
    }
}

impl FromIterator<(Place, Heap)> for Position {
    fn from_iter<I: IntoIterator<Item = (Place, Heap)>>(heaps: I) -> Self {
        Self { heaps: heaps.into_iter().collect(), ..Self::default() }
    }
}
