//! One move, stone by stone. Playing a move and listing its steps are this same walk.

use std::mem;

use tchoukaillon::Pit;

use super::Position;
use crate::hollow::{index_of, pit_at};
use crate::rules::LastStone;
use crate::{BySide, Goal, Hollow, Move, Side, Step};

impl Position {
    /// Sows a pit of the mover's that holds stones, telling of each step.
    pub(crate) fn sow(&mut self, side: Side, pit: Pit, mut tell: impl FnMut(Step)) -> Move {
        let before = *self;
        let (mut landing, mut lifts) = (self.lift(side, Hollow::Pit(side, pit), &mut tell), 1);
        // This ends, because every lap leaves a stone in the store.
        while self.lifts_again(landing) {
            (landing, lifts) = (self.lift(side, landing, &mut tell), lifts + 1);
        }
        let mut captured = 0;
        if let Hollow::Pit(owner, last) = landing {
            self.mover = !side;
            if owner == side {
                captured = self.capture(side, last, &mut tell);
            }
        }
        let outcome = self.outcome();
        let sweeps = outcome.is_some() && self.rules.goal() == Goal::MostStones;
        let swept = BySide::from_fn(|side| if sweeps { self.sweep(side, &mut tell) } else { 0 });
        let stones = before.rows[side][index_of(pit)];
        Move { side, pit, stones, lifts, landing, captured, outcome, before, swept }
    }

    /// Sows the stones of one pit, and says where the last landed.
    fn lift(&mut self, mover: Side, from: Hollow, tell: &mut impl FnMut(Step)) -> Hollow {
        let stones = mem::take(self.stones_mut(from));
        tell(Step::Lift { from, stones });
        let mut landing = from;
        for into in self.rules.path(self.pits, mover, from).take(stones.into()) {
            *self.stones_mut(into) += 1;
            tell(Step::Drop { into });
            landing = into;
        }
        landing
    }

    fn lifts_again(&self, landing: Hollow) -> bool {
        self.rules.last_stone() == LastStone::Lifts
            && matches!(landing, Hollow::Pit(side, pit) if self.rows[side][index_of(pit)] > 1)
    }

    /// Makes the capture, if any, of a last stone in the mover's own row.
    fn capture(&mut self, side: Side, last: Pit, tell: &mut impl FnMut(Step)) -> u8 {
        let facing = pit_at(usize::from(self.pits) - 1 - index_of(last));
        let pits = [Hollow::Pit(side, last), Hollow::Pit(!side, facing)];
        let [own, theirs] = pits.map(|pit| *self.stones_mut(pit));
        if own != 1 || !self.rules.last_stone().captures(theirs) {
            return 0;
        }
        for from in pits {
            if let stones @ 1.. = self.gather(from, side) {
                tell(Step::Capture { from, into: Hollow::Store(side), stones });
            }
        }
        own + theirs
    }

    fn sweep(&mut self, side: Side, tell: &mut impl FnMut(Step)) -> u8 {
        let stored_before = self.stores[side];
        for from in Pit::all().take(self.pits.into()).map(|pit| Hollow::Pit(side, pit)) {
            if let stones @ 1.. = self.gather(from, side) {
                tell(Step::Sweep { from, into: Hollow::Store(side), stones });
            }
        }
        self.stores[side] - stored_before
    }

    /// Empties a pit into a side's store, and says how many stones it held.
    fn gather(&mut self, from: Hollow, side: Side) -> u8 {
        let stones = mem::take(self.stones_mut(from));
        self.stores[side] += stones;
        stones
    }

    fn stones_mut(&mut self, hollow: Hollow) -> &mut u8 {
        match hollow {
            Hollow::Pit(side, pit) => &mut self.rows[side][index_of(pit)],
            Hollow::Store(side) => &mut self.stores[side],
        }
    }
}
