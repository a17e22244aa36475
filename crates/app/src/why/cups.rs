use tchoukaillon::{Board, Pit};

/// A pit's sowings, as cups of its own size. The stones that arrive fill them, and those that it
/// starts with top up the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cups {
    pub pit: Pit,
    pub arriving: u64,
    pub own: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup {
    pub arriving: u64,
    pub own: u64,
}

impl Cups {
    /// It plays the game through, so it is for small boards.
    pub fn of(board: Board, pit: Pit) -> Self {
        let arriving = board.moves().filter(|&sown| sown > pit).count() as u64;
        Self { pit, arriving, own: board.stones_in(pit) }
    }

    pub fn stones(self) -> u64 {
        self.arriving + self.own
    }

    pub fn count(self) -> u64 {
        self.stones().div_ceil(self.pit.get())
    }

    /// The last is not full if `own` is a wrong guess.
    pub fn each(self) -> impl Iterator<Item = Cup> {
        let size = self.pit.get();
        (0..self.count()).map(move |cup| {
            let share = |stones: u64| stones.saturating_sub(cup * size).min(size);
            let arriving = share(self.arriving);
            Cup { arriving, own: share(self.stones()) - arriving }
        })
    }
}
