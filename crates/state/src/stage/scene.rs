//! What to draw, in the terms of the game.

use std::cmp::Ordering;
use std::rc::Rc;

use tchoukaillon::{Board, FirstMove, Pit, Row};

use super::identity::{Stacks, on_winning_board};
use super::layout::{Layout, MOST_PITS, Place, STRETCH_PITS};

/// A position just before a sowing. It is cheap to compare, unlike its [`Stage`](super::Stage).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Winning {
        board: Board,
        store: Store,
        first: Option<FirstMove>,
        /// How far along a far move the view has followed, in stones dropped.
        followed: u64,
    },
    Free {
        start: Row,
        moves: Vec<Pit>,
        next: Option<Pit>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// It holds what has been cleared since this board.
    Since(Board),
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sowing {
    pub pit: Pit,
    pub stones: u64,
}

impl Sowing {
    /// Where the hand is once this many stones are dropped.
    pub fn place(self, dropped: u64) -> Place {
        match dropped.cmp(&self.pit.get()) {
            Ordering::Greater => Place::Past,
            _ => Pit::new(self.pit.get() - dropped).map_or(Place::Store, Place::Pit),
        }
    }
}

pub(super) struct Contents {
    pub layout: Layout,
    pub sowing: Option<Sowing>,
    pub endless: bool,
    pub count: Box<dyn Fn(Place) -> u64>,
    /// The id of the stone in a slot, counted from the bottom.
    pub id: Box<dyn Fn(Place, u64) -> u64>,
}

impl Scene {
    /// A winning board at rest, for an illustration.
    pub fn winning(board: Board) -> Self {
        Self::Winning { board, store: Store::Since(board), first: None, followed: 0 }
    }

    /// Rounds down, so that the stretch on show changes only when the hand leaves it.
    pub fn follow(dropped: u64) -> u64 {
        dropped - dropped % (STRETCH_PITS - 1)
    }

    pub fn pits_drawn(&self) -> u64 {
        self.contents().layout.pits()
    }

    pub(super) fn contents(&self) -> Contents {
        match *self {
            Self::Winning { board, store, first, followed } => {
                winning(board, store, first, followed)
            }
            Self::Free { ref start, ref moves, next } => free(start, moves, next),
        }
    }
}

fn winning(board: Board, store: Store, first: Option<FirstMove>, followed: u64) -> Contents {
    // The supply is whatever the largest board would have put in the store.
    let (widest, start) = match store {
        Store::Since(start) => (start, start),
        Store::Endless => (board, Board::MAX),
    };
    let pits = widest.counts().take(MOST_PITS as usize).count() as u64;
    let top = first.and_then(|first| Pit::new(first.pit.get().saturating_sub(followed)));
    let count = move |place: Place| match place {
        Place::Pit(pit) => stones_in(board, first, pit),
        Place::Store => start.stones() - board.stones(),
        Place::Gap | Place::Past => 0,
    };
    let id = move |place: Place, slot: u64| match place {
        Place::Pit(pit) => on_winning_board(board, first, pit, slot),
        _ => start.stones() - slot,
    };
    Contents {
        layout: Layout::new(pits, top.filter(|top| top.get() > MOST_PITS), false),
        sowing: first.map(|first| Sowing { pit: first.pit, stones: first.pit.get() }),
        endless: store == Store::Endless,
        count: Box::new(count),
        id: Box::new(id),
    }
}

/// Counts from the store or from the sown pit, whichever is nearer.
fn stones_in(board: Board, first: Option<FirstMove>, pit: Pit) -> u64 {
    match first.and_then(|first| Some((first, first.pit.get().checked_sub(pit.get())?))) {
        Some((_, 0)) => pit.get(),
        Some((first, back)) if back < pit.get() => {
            first.counts_passed().nth(back as usize - 1).unwrap_or(0)
        }
        _ => board.stones_in(pit),
    }
}

fn free(start: &Row, moves: &[Pit], next: Option<Pit>) -> Contents {
    let stacks = Rc::new(Stacks::after(start, moves));
    let counted = Rc::clone(&stacks);
    let count = move |place: Place| counted.stack(place).len() as u64;
    Contents {
        layout: Layout::new(start.counts().len() as u64, None, true),
        sowing: next.map(|pit| Sowing { pit, stones: count(Place::Pit(pit)) }),
        endless: false,
        count: Box::new(count),
        id: Box::new(move |place, slot| stacks.stack(place)[slot as usize]),
    }
}
