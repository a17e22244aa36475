use crate::{Landing, Pit, Row, SowError};

/// One turn of Kalah on a [`Row`]: moves go on while each ends in the store.
///
/// ```
/// # use tchoukaillon::{Landing, Outcome, Pit, Turn};
/// let mut turn = Turn::new("21".parse()?);
/// for pit in [2, 1].into_iter().filter_map(Pit::new) {
///     turn.sow(pit)?;
/// }
/// assert_eq!(turn.outcome(), Outcome::Over(Landing::Past(1)));
/// assert_eq!(turn.stored(), 2);
/// assert_eq!(turn.mistake().map(|mistake| mistake.better), Some(Pit::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    row: Row,
    stored: u64,
    moves: usize,
    last_landing: Landing,
    mistake: Option<Mistake>,
}

/// How a [`Turn`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player is to move.
    Playing,
    /// Every stone is in the store.
    Cleared,
    /// The last stone missed the store, and landed here.
    Over(Landing),
}

/// A move that shortened the chain of extra turns. On a winning board it loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub moves_before: usize,
    /// The pit that was sown.
    pub played: Pit,
    /// Where its last stone landed. [`Landing::Store`] means that the pit was
    /// ready, and the harm was to overfill `better`.
    pub landing: Landing,
    /// The ready pit nearest the store at that moment.
    pub better: Pit,
}

impl Turn {
    /// A turn about to start on this row.
    pub const fn new(row: Row) -> Self {
        Self { row, stored: 0, moves: 0, last_landing: Landing::Store, mistake: None }
    }

    /// Sows any pit that holds stones, ready or not.
    ///
    /// # Errors
    ///
    /// If the pit is empty or the turn has ended. Nothing changes.
    pub fn sow(&mut self, pit: Pit) -> Result<Landing, SowError> {
        if self.outcome() != Outcome::Playing {
            return Err(SowError::TurnOver);
        }
        let better = self.row.next_pit().filter(|&best| best != pit);
        let landing = self.row.sow(pit)?;
        if let (None, Some(better)) = (self.mistake, better) {
            self.mistake = Some(Mistake { moves_before: self.moves, played: pit, landing, better });
        }
        self.stored += u64::from(!matches!(landing, Landing::Short(_)));
        self.moves += 1;
        self.last_landing = landing;
        Ok(landing)
    }

    /// The pits as they are now.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The stones in the store.
    pub const fn stored(&self) -> u64 {
        self.stored
    }

    /// The stones that ran past the store.
    pub const fn past(&self) -> u64 {
        match self.last_landing {
            Landing::Past(stones) => stones,
            Landing::Store | Landing::Short(_) => 0,
        }
    }

    /// Whether the turn goes on, and if not, how it ended.
    pub fn outcome(&self) -> Outcome {
        match self.last_landing {
            Landing::Store if self.row.stones() == 0 => Outcome::Cleared,
            Landing::Store => Outcome::Playing,
            missed => Outcome::Over(missed),
        }
    }

    /// The first move that left [`Row::best_line`], if any has.
    pub const fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }
}
