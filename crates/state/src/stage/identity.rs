//! Which stone lies where. A stone's id gives its colour and its place in the page.
//!
//! A hollow is a stack, and is sown from the top. So the stone in slot `s` of a
//! ready pit lands in pit `s`, and the one in slot 0 lands in the store.

use std::mem;

use tchoukaillon::{Board, FirstMove, Pit, Row};

use super::Place;
use super::scene::Sowing;

/// Stones farther out would take too long to follow, and are not drawn for long.
const FARTHEST_FOLLOWED: u64 = 64;

/// On a winning board, a stone's id is the size of the board whose first move
/// stores it. That needs no history, so it holds across jumps and links.
pub(super) fn on_winning_board(
    mut board: Board,
    first: Option<FirstMove>,
    mut pit: Pit,
    mut slot: u64,
) -> u64 {
    let mut is_due = first.is_some_and(|first| first.pit == pit);
    loop {
        if !mem::take(&mut is_due) {
            match Some(pit)
                .filter(|pit| pit.get() <= FARTHEST_FOLLOWED)
                .and_then(|pit| board.when_sowing(pit))
            {
                Some(due) => board = due,
                None => return arbitrary(pit.get(), slot),
            }
        }
        let Some(target) = Pit::new(slot) else {
            return board.stones();
        };
        if target.get() > FARTHEST_FOLLOWED {
            return arbitrary(slot, pit.get());
        }
        (pit, slot) = (target, board.stones_in(target));
        board = board.sown().unwrap_or(board);
    }
}

fn arbitrary(a: u64, b: u64) -> u64 {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    (a.wrapping_mul(SCATTER).rotate_left(29) ^ b).wrapping_mul(SCATTER).rotate_left(32)
}

/// On any other row, stones are numbered at the start and followed through the moves.
pub(super) struct Stacks {
    /// The past, the store, then each pit.
    stacks: Vec<Vec<u64>>,
}

impl Stacks {
    pub(super) fn after(start: &Row, moves: &[Pit]) -> Self {
        let mut ids = 0..;
        let counts = [0, 0].iter().chain(start.counts());
        let mut all = Self {
            stacks: counts.map(|&count| ids.by_ref().take(count as usize).collect()).collect(),
        };
        for &pit in moves {
            let hand = all.stack_mut(Place::Pit(pit)).map(mem::take).unwrap_or_default();
            let sowing = Sowing { pit, stones: hand.len() as u64 };
            for (id, dropped) in hand.into_iter().rev().zip(1..) {
                all.stack_mut(sowing.place(dropped)).into_iter().for_each(|stack| stack.push(id));
            }
        }
        all
    }

    pub(super) fn stack(&self, place: Place) -> &[u64] {
        index(place).and_then(|index| self.stacks.get(index)).map_or(&[], Vec::as_slice)
    }

    fn stack_mut(&mut self, place: Place) -> Option<&mut Vec<u64>> {
        self.stacks.get_mut(index(place)?)
    }
}

fn index(place: Place) -> Option<usize> {
    match place {
        Place::Past => Some(0),
        Place::Store => Some(1),
        Place::Pit(pit) => usize::try_from(pit.get()).ok()?.checked_add(1),
        Place::Gap => None,
    }
}
