use std::mem;

use super::bound::Bound;
use super::node::Node;
use super::packed::PackedRow;

const FIRST_BUCKETS: usize = 1 << 8;
const MAX_BUCKETS: usize = 1 << 20;

/// WebAssembly's memory never shrinks, and a larger table does not fit where the
/// smaller ones were. In steps of four they all add up to 4/3 of the last.
const GROWTH: usize = 4;

/// The nodes taken for each bucket before growing: twice what it holds. Most nodes
/// are cheaper to search again than a larger table is to fill and to read.
const INTAKE: usize = 8;

/// What is known of one node's share. A bound of depth 0 says nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    lower: Bound,
    upper: Bound,
}

impl Bounds {
    /// The bound that settles this target at this depth, if either does.
    pub const fn settle(self, target: u8, depth: u8) -> Option<Bound> {
        if self.lower.depth >= depth && self.lower.share >= target {
            Some(self.lower)
        } else if self.upper.depth >= depth && self.upper.share < target {
            Some(self.upper)
        } else {
            None
        }
    }

    /// Takes the answer about a target, and forgets an estimate that it contradicts.
    fn learn(&mut self, target: u8, bound: Bound) {
        let reached = bound.share >= target;
        *(if reached { &mut self.lower } else { &mut self.upper }) = bound;
        let crossed = self.lower.share > self.upper.share;
        let older = if reached { &mut self.upper } else { &mut self.lower };
        if crossed && !older.is_proved() {
            *older = Bound::default();
        }
    }
}

/// All 84 bits of a node, and not a hash, so that no collision can spoil a proof.
#[derive(Clone, Copy)]
struct Key(u64, u32);

impl Key {
    const fn new(node: Node) -> Self {
        let (own, other) = (node.own.bits(), node.other.bits());
        Self(own | other << PackedRow::BITS, (other >> (64 - PackedRow::BITS)) as u32)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    low: u64,
    /// The rest of the key, above a byte for the effort.
    high: u32,
    known: Bounds,
}

impl Slot {
    const fn new(key: Key, effort: u8, known: Bounds) -> Self {
        Self { low: key.0, high: key.1 << 8 | effort as u32, known }
    }

    const fn key(&self) -> Key {
        Key(self.low, self.high >> 8)
    }

    /// Compares both words, with no branch on what was loaded. The processor can
    /// then wait for several buckets at once, and such waits are most of a search.
    const fn has(&self, key: Key) -> bool {
        (self.low == key.0) & (self.key().1 == key.1)
    }

    /// The length in bits of the most positions that an answer took. 0 if vacant.
    const fn effort(&self) -> u8 {
        self.high as u8
    }
}

/// One cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

impl Bucket {
    fn find(&self, key: Key) -> usize {
        let mask = self.0.iter().rev().fold(1, |mask, entry| mask << 1 | u32::from(entry.has(key)));
        mask.trailing_zeros() as usize
    }

    fn cheapest(&mut self) -> &mut Slot {
        let [first, rest @ ..] = &mut self.0;
        rest.iter_mut().fold(first, |a, b| if b.effort() < a.effort() { b } else { a })
    }
}

/// The nodes that have been searched. When it is full, the cheapest are forgotten.
#[derive(Debug)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// How many more nodes to take before growing.
    room: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self::with_buckets(FIRST_BUCKETS)
    }

    fn with_buckets(buckets: usize) -> Self {
        Self { buckets: vec![Bucket::default(); buckets], room: INTAKE * buckets }
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    #[inline]
    pub fn get(&self, node: Node) -> Bounds {
        let key = Key::new(node);
        let Bucket(entries) = &self.buckets[self.index(key)];
        entries.iter().fold(Bounds::default(), |known, entry| {
            std::hint::select_unpredictable(entry.has(key), entry.known, known)
        })
    }

    /// Records the answer about a target, found by visiting `cost` positions.
    pub fn record(&mut self, node: Node, target: u8, bound: Bound, cost: u64) {
        let key = Key::new(node);
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let found = bucket.find(key);
        let entry = if let Some(entry) = bucket.0.get_mut(found) {
            entry
        } else {
            self.room = self.room.saturating_sub(1);
            let cheapest = bucket.cheapest();
            *cheapest = Slot::default();
            cheapest
        };
        entry.known.learn(target, bound);
        *entry = Slot::new(key, entry.effort().max(cost.ilog2() as u8 + 1), entry.known);
        if self.room == 0 && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let old = mem::replace(self, Self::with_buckets(self.buckets.len() * GROWTH)).buckets;
        for &entry in old.iter().flat_map(|bucket| &bucket.0).filter(|entry| entry.effort() > 0) {
            let index = self.index(entry.key());
            *self.buckets[index].cheapest() = entry;
            self.room -= 1;
        }
    }

    /// From the top bits of a hash, so that growing fills the new table in order.
    fn index(&self, Key(low, high): Key) -> usize {
        let mixed = low ^ low >> 29 ^ u64::from(high) << 17;
        let hash = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.buckets.len() as u64) >> 32) as usize
    }
}
