use std::cmp::Ordering;
use std::{error, fmt};

use crate::{Board, Pit};

/// Which end of a row is written first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Order {
    /// As it looks on the table, with the store on the right.
    #[default]
    FarFirst,
    /// Pit 1 first.
    StoreFirst,
}

impl Order {
    /// Turns a store-first list into this order, or back.
    pub fn arrange<T>(self, mut items: Vec<T>) -> Vec<T> {
        if self == Self::FarFirst {
            items.reverse();
        }
        items
    }
}

/// Any row of pits, winning or not, small enough to play by hand.
///
/// Empty pits at the far end are part of the row. `Display` writes it far-first
/// with commas, and `FromStr` reads that back.
///
/// ```
/// # use tchoukaillon::{Board, Row};
/// let row: Row = "21".parse()?;
/// assert_eq!(row.winning_board(), Some(Board::new(3)));
/// assert_eq!(row.reversed().winning_board(), None);
/// # Ok::<(), tchoukaillon::PasteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// Store-first, and never without a pit.
    counts: Vec<u64>,
}

/// Where the last stone of a move lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landing {
    /// In the store: the player moves again.
    Store,
    /// In this pit, short of the store.
    Short(Pit),
    /// Beyond the store: one stone is stored, and this many run past it.
    Past(u64),
}

impl Landing {
    /// Where the `stones`-th stone sown from a pit falls. With none sown, that is the pit itself.
    ///
    /// ```
    /// # use tchoukaillon::{Landing, Pit};
    /// assert_eq!(Landing::of(Pit::FIRST, 1), Landing::Store);
    /// assert_eq!(Landing::of(Pit::FIRST, 3), Landing::Past(2));
    /// ```
    pub fn of(pit: Pit, stones: u64) -> Self {
        match stones.cmp(&pit.0) {
            Ordering::Less => Self::Short(Pit(pit.0 - stones)),
            Ordering::Equal => Self::Store,
            Ordering::Greater => Self::Past(stones - pit.0),
        }
    }
}

impl Row {
    /// The most pits in a row.
    pub const MAX_PITS: usize = 200;

    /// The most stones in a row.
    pub const MAX_STONES: u64 = 10_000;

    /// A row with these counts. No counts at all give one empty pit.
    ///
    /// # Errors
    ///
    /// If there are over [`Row::MAX_PITS`] pits or [`Row::MAX_STONES`] stones.
    pub fn new(counts: impl IntoIterator<Item = u64>, order: Order) -> Result<Self, RowError> {
        let mut counts: Vec<u64> = counts.into_iter().take(Self::MAX_PITS + 1).collect();
        if counts.len() > Self::MAX_PITS {
            return Err(RowError::TooManyPits);
        }
        if counts.iter().copied().fold(0, u64::saturating_add) > Self::MAX_STONES {
            return Err(RowError::TooManyStones);
        }
        if counts.is_empty() {
            counts.push(0);
        }
        Ok(Self { counts: order.arrange(counts) })
    }

    /// The stones in each pit, from the store outwards.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// All the stones in the pits.
    pub fn stones(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The stones in one pit: 0 beyond the end of the row.
    pub fn stones_in(&self, pit: Pit) -> u64 {
        let index = usize::try_from(pit.0 - 1).ok();
        index.and_then(|index| self.counts.get(index)).copied().unwrap_or(0)
    }

    /// The same counts, end for end.
    pub fn reversed(&self) -> Self {
        Self { counts: self.counts.iter().rev().copied().collect() }
    }

    /// The winning board that this row is, if one turn can clear it.
    pub fn winning_board(&self) -> Option<Board> {
        let board = Board::new(self.stones());
        // The totals agree, so any pits beyond the shorter list are empty.
        board.counts().zip(&self.counts).all(|(a, &b)| a == b).then_some(board)
    }

    /// The ready pit nearest the store. Sowing a farther one would overfill it.
    pub fn next_pit(&self) -> Option<Pit> {
        Pit::all().zip(&self.counts).find(|&(pit, &count)| pit.0 == count).map(|(pit, _)| pit)
    }

    /// The longest chain of extra turns. Each of its moves stores one stone.
    pub fn best_line(&self) -> Vec<Pit> {
        let mut row = self.clone();
        std::iter::from_fn(|| row.next_pit().filter(|&pit| row.sow(pit).is_ok())).collect()
    }

    /// Lifts a pit's stones and drops them one at a time towards the store.
    ///
    /// # Errors
    ///
    /// [`SowError::EmptyPit`] if there is nothing to lift. The row is unchanged.
    pub fn sow(&mut self, pit: Pit) -> Result<Landing, SowError> {
        let stones = self.stones_in(pit);
        if stones == 0 {
            return Err(SowError::EmptyPit(pit));
        }
        let index = (pit.0 - 1) as usize;
        self.counts[index] = 0;
        for count in self.counts[..index].iter_mut().rev().take(stones as usize) {
            *count += 1;
        }
        Ok(Landing::of(pit, stones))
    }

    /// Plays backwards: fills the nearest empty pit, or a new one, with a stone
    /// from the store and one from each pit between. Returns that pit.
    ///
    /// # Errors
    ///
    /// If the row would pass a limit of [`Row::new`]. The row is unchanged.
    pub fn unsow(&mut self) -> Result<Pit, RowError> {
        let between = self.counts.iter().take_while(|&&count| count > 0).count();
        let pit = Pit(between as u64 + 1);
        let nearer = self.counts[..between].iter().map(|count| count - 1);
        let farther = self.counts.iter().skip(between + 1).copied();
        *self = Self::new(nearer.chain([pit.0]).chain(farther), Order::StoreFirst)?;
        Ok(pit)
    }
}

/// One empty pit.
impl Default for Row {
    fn default() -> Self {
        Self { counts: vec![0] }
    }
}

impl TryFrom<Board> for Row {
    type Error = RowError;

    /// Fails for a board of more than [`Row::MAX_STONES`] stones.
    fn try_from(board: Board) -> Result<Self, RowError> {
        if board.stones() > Self::MAX_STONES {
            return Err(RowError::TooManyStones);
        }
        Self::new(board.counts(), Order::StoreFirst)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, count) in self.counts.iter().enumerate().rev() {
            // Without its comma, a lone pit of 12 would read back as two pits.
            let comma = index > 0 || (self.counts.len() == 1 && *count >= 10);
            write!(f, "{count}{}", if comma { "," } else { "" })?;
        }
        Ok(())
    }
}

/// A row is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowError {
    /// It has more than [`Row::MAX_PITS`] pits.
    TooManyPits,
    /// It has more than [`Row::MAX_STONES`] stones.
    TooManyStones,
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyPits => write!(f, "a row has at most {} pits", Row::MAX_PITS),
            Self::TooManyStones => write!(f, "a row has at most {} stones", Row::MAX_STONES),
        }
    }
}

impl error::Error for RowError {}

/// A move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SowError {
    /// This pit holds no stones, or lies beyond the row.
    EmptyPit(Pit),
    /// The [`Turn`](crate::Turn) has already ended.
    TurnOver,
}

impl fmt::Display for SowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyPit(pit) => write!(f, "pit {pit} is empty"),
            Self::TurnOver => f.write_str("the turn is over"),
        }
    }
}

impl error::Error for SowError {}
