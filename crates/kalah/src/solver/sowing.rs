use tchoukaillon::Pit;

use super::node::{BASIC_STAKE, Child, Node};
use super::packed::PackedRow;
use crate::hollow::index_of;
use crate::rules::LastStone;
use crate::{BySide, Goal, Hollow, MAX_PITS, MAX_STONES, Rules, Side};

const PILES: usize = MAX_STONES as usize + 1;

/// What one pile adds to the board. The mover is the near side throughout.
#[derive(Clone, Copy, Debug, Default)]
struct Spread {
    rows: BySide<PackedRow>,
    stored: u8,
    /// The row and the index of the pit that takes the last stone, unless a store does.
    last: Option<(Side, u8)>,
}

/// The spread of every pile from every pit, so that a lift is two additions.
#[derive(Debug)]
pub(super) struct Sowing {
    pub goal: Goal,
    last_stone: LastStone,
    pits: usize,
    spreads: BySide<Vec<[Spread; PILES]>>,
}

impl Sowing {
    pub fn new(rules: Rules, pits: u8) -> Self {
        let spreads = BySide::from_fn(|side| {
            let row = Pit::all().take(pits.into());
            row.map(|pit| spreads_from(rules, pits, Hollow::Pit(side, pit))).collect()
        });
        let (goal, last_stone) = (rules.goal(), rules.last_stone());
        Self { goal, last_stone, pits: pits.into(), spreads }
    }

    /// Sows the pit at this index, which must hold stones.
    #[inline]
    pub fn play(&self, node: Node, index: usize) -> Child {
        let before = Spread { rows: [node.own, node.other].into(), ..Spread::default() };
        let mut sown = self.lift(before, Side::Near, index);
        if self.last_stone == LastStone::Lifts {
            sown = self.lift_to_the_end(sown);
        }
        let (BySide { near: mut own, far: mut other }, mut gain) = (sown.rows, sown.stored);
        if let Some((Side::Near, last)) = sown.last {
            let last = usize::from(last);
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
        let again = sown.last.is_none();
        let node = if again { Node { own, other } } else { Node { own: other, other: own } };
        Child { node, stake: node.stake(self.goal), gain, again }
    }

    #[inline]
    fn lift(&self, Spread { mut rows, stored, .. }: Spread, side: Side, index: usize) -> Spread {
        let spread = &self.spreads[side][index][usize::from(rows[side].get(index))];
        rows[side] = rows[side].without(index);
        let rows = BySide::from_fn(|side| rows[side] + spread.rows[side]);
        Spread { rows, stored: stored + spread.stored, last: spread.last }
    }

    fn lift_to_the_end(&self, mut sown: Spread) -> Spread {
        while let Some((side, last)) = sown.last
            && sown.rows[side].get(last.into()) > 1
        {
            sown = self.lift(sown, side, last.into());
        }
        sown
    }
}

fn spreads_from(rules: Rules, pits: u8, from: Hollow) -> [Spread; PILES] {
    let mut spreads = [Spread::default(); PILES];
    let mut rows = BySide::both([0; MAX_PITS]);
    let mut stored = 0;
    for (spread, hollow) in spreads[1..].iter_mut().zip(rules.path(pits, Side::Near, from)) {
        let last = match hollow {
            Hollow::Pit(side, pit) => {
                rows[side][index_of(pit)] += 1;
                Some((side, index_of(pit) as u8))
            }
            Hollow::Store(side) => {
                stored += u8::from(side == Side::Near);
                None
            }
        };
        *spread = Spread { rows: rows.map(|row| PackedRow::new(&row)), stored, last };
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
