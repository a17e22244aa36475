use tchoukaillon::{Board, Pit};

/// Some stones, put in groups of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub stones: u64,
    pub size: u64,
}

impl Pile {
    /// Grouped as they would cross a fence just beyond this pit: one for each pit in front of
    /// the fence, and one for the store.
    pub fn at_fence(pit: Pit, stones: u64) -> Self {
        Self { stones, size: pit.get() + 1 }
    }

    /// For each pit of a board, the stones that the nearer pits leave. Its remainder fills the pit.
    pub fn laying_out(board: Board) -> Vec<(Pit, Self)> {
        let mut left = board.stones();
        let piles = Pit::all().map_while(|pit| {
            let pile = Self::at_fence(pit, left);
            left -= pile.remainder();
            (pile.stones > 0).then_some((pit, pile))
        });
        piles.collect()
    }

    pub fn groups(self) -> u64 {
        self.stones / self.size
    }

    pub fn remainder(self) -> u64 {
        self.stones % self.size
    }
}
