use super::node::{BASIC_STAKE, Child, Node};
use super::packed::PackedRow;
use crate::hollow::{index_of, pit_at};
use crate::rules::LastStone;
use crate::{BySide, Goal, Hollow, MAX_PITS, MAX_STONES, Rules, Side};

const PILES: usize = MAX_STONES as usize + 1;

/// What one pile adds to the board.
#[derive(Clone, Copy, Debug, Default)]
struct Spread {
    own: PackedRow,
    other: PackedRow,
    stored: u8,
    ends_in_store: bool,
    /// The index of the mover's pit that takes the last stone, if one does.
    last_own: Option<u8>,
}

/// The spread of every pile from every pit, so that a move is two additions.
#[derive(Debug)]
pub(super) struct Sowing {
    pub goal: Goal,
    last_stone: LastStone,
    pits: usize,
    spreads: Vec<[Spread; PILES]>,
}

impl Sowing {
    pub fn new(rules: Rules, pits: u8) -> Self {
        let spreads = (0..pits.into()).map(|index| spreads_from(rules, pits, index)).collect();
        Self { goal: rules.goal(), last_stone: rules.last_stone(), pits: pits.into(), spreads }
    }

    /// Sows the pit at this index, which must hold stones.
    #[inline]
    pub fn play(&self, node: Node, index: usize) -> Child {
        let spread = &self.spreads[index][usize::from(node.own.get(index))];
        let mut own = node.own.without(index) + spread.own;
        let mut other = node.other + spread.other;
        let mut gain = spread.stored;
        if let Some(last) = spread.last_own.map(usize::from) {
            let facing = self.pits - 1 - last;
            if own.get(last) == 1 && self.last_stone.captures(other.get(facing)) {
                gain += 1 + other.get(facing);
                (own, other) = (own.without(last), other.without(facing));
            }
        }
        if self.goal == Goal::EmptyRow {
            gain = if own.is_empty() { BASIC_STAKE } else { 0 };
        }
        if own.is_empty() || other.is_empty() {
            return Child::end(gain + own.stones());
        }
        let again = spread.ends_in_store;
        let node = if again { Node { own, other } } else { Node { own: other, other: own } };
        Child { node, stake: node.stake(self.goal), gain, again }
    }
}

fn spreads_from(rules: Rules, pits: u8, index: usize) -> [Spread; PILES] {
    let mut spreads = [Spread::default(); PILES];
    let mut rows = BySide::both([0; MAX_PITS]);
    let mut stored = 0;
    let path = rules.path(pits, Side::Near, Hollow::Pit(Side::Near, pit_at(index)));
    for (spread, hollow) in spreads[1..].iter_mut().zip(path) {
        let mut last_own = None;
        match hollow {
            Hollow::Pit(side, pit) => {
                rows[side][index_of(pit)] += 1;
                last_own = (side == Side::Near).then_some(index_of(pit) as u8);
            }
            Hollow::Store(side) => stored += u8::from(side == Side::Near),
        }
        let BySide { near: own, far: other } = rows.map(|row| PackedRow::new(&row));
        let ends_in_store = matches!(hollow, Hollow::Store(_));
        *spread = Spread { own, other, stored, ends_in_store, last_own };
    }
    spreads
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Setup};

    #[test]
    fn packed_moves_agree_with_plain_ones() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rules, pits) in Rules::ALL.into_iter().flat_map(|r| (3..=6).map(move |p| (r, p))) {
            let sowing = Sowing::new(rules, pits);
            for _ in 0..5_000 {
                let mut counts = vec![0; 2 * usize::from(pits)];
                let mut left = rng.u64(..=MAX_STONES);
                for count in &mut counts {
                    *count = rng.u64(..=left);
                    left -= *count;
                }
                rng.shuffle(&mut counts);
                let far = counts.split_off(pits.into());
                let setup = Setup { rules, rows: BySide { near: counts, far }, ..Setup::default() };
                let before = Position::try_from(setup).unwrap();
                for pit in before.playable() {
                    let mut after = before;
                    after.play(pit).unwrap();
                    let packed = sowing.play(Node::new(&before, Side::Near), index_of(pit));
                    assert_eq!(packed, Child::new(&after, Side::Near), "{pit} of {before:?}");
                }
            }
        }
    }
}
