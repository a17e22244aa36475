use std::fmt;

use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::hollow::{index_of, pit_at};
use crate::{PlayError, Position, Side};

/// One side's run of moves. `Display` writes its pits with commas.
///
/// ```
/// # use tchoukaillon_kalah::{Position, Rules, Turn};
/// let start = Position::start(Rules::Kalah, 3, 2)?;
/// let turns: Vec<_> = Turn::all(start).map(|turn| turn.to_string()).collect();
/// assert_eq!(turns, ["1", "2,1", "2,3", "3"]);
/// # Ok::<(), tchoukaillon_kalah::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    side: Side,
    indices: Vec<u8>,
    chain: usize,
    stored: u8,
    captured: u8,
    end: Position,
}

impl Turn {
    /// Every whole turn from a position, pits nearer the store first.
    ///
    /// Lazy, for a crowded board can have millions.
    pub fn all(position: Position) -> Turns {
        Turns { pending: Vec::from_iter(Self::begin(position)) }
    }

    /// The whole turn in which `choose` picks each pit. `None` if the game is over, or
    /// if it picks none that can be played.
    pub fn chosen_by(
        position: Position,
        mut choose: impl FnMut(Position) -> Option<Pit>,
    ) -> Option<Self> {
        let mut turn = Self::begin(position)?;
        while !turn.is_whole() {
            turn = turn.then(choose(turn.end)?).ok()?;
        }
        Some(turn)
    }

    /// A turn with no moves yet. `None` if the game is over.
    pub(crate) fn begin(position: Position) -> Option<Self> {
        let side = position.mover()?;
        Some(Self { side, indices: Vec::new(), chain: 0, stored: 0, captured: 0, end: position })
    }

    /// Every way to make this turn whole.
    pub(crate) fn endings(self) -> Turns {
        Turns { pending: vec![self] }
    }

    /// This turn, which is not yet whole, with one more move.
    pub(crate) fn then(&self, pit: Pit) -> Result<Self, PlayError> {
        let mut end = self.end;
        let played = end.play(pit)?;
        Ok(Self {
            side: self.side,
            indices: [&self.indices[..], &[index_of(pit) as u8]].concat(),
            chain: self.chain + usize::from(played.ends_in_store()),
            stored: self.stored + end.store(self.side) - self.end.store(self.side),
            captured: played.captured,
            end,
        })
    }

    /// Whose turn it is.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The pits sown, in order.
    pub fn pits(&self) -> impl ExactSizeIterator<Item = Pit> {
        self.indices.iter().map(|&index| pit_at(index.into()))
    }

    /// How many of its moves end in a store: all of them, or all but the last.
    pub const fn chain(&self) -> usize {
        self.chain
    }

    /// The stones that it adds to its side's store, by sowing, capture and sweep.
    pub const fn stored(&self) -> u8 {
        self.stored
    }

    /// The position that it leaves.
    pub const fn end(&self) -> Position {
        self.end
    }

    /// Whether its side is then sure to win, however the rest is played.
    pub fn wins(&self) -> bool {
        self.end.sure_winner() == Some(self.side)
    }

    /// The stones that its last move captures, counting the one that does so.
    pub const fn captured(&self) -> u8 {
        self.captured
    }

    /// Whether its side has no more to play. Only a game's last turn may not be.
    pub fn is_whole(&self) -> bool {
        self.end.mover() != Some(self.side)
    }
}

/// The iterator of [`Turn::all`].
#[derive(Clone, Debug)]
pub struct Turns {
    /// Turns that have been begun, with the next to finish last.
    pending: Vec<Turn>,
}

impl Turns {
    pub(crate) const fn is_exhausted(&self) -> bool {
        self.pending.is_empty()
    }
}

impl Iterator for Turns {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        loop {
            let turn = self.pending.pop()?;
            if turn.is_whole() {
                return Some(turn);
            }
            let first = self.pending.len();
            self.pending.extend(turn.end.playable().filter_map(|pit| turn.then(pit).ok()));
            self.pending[first..].reverse();
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pits: Vec<_> = self.pits().map(|pit| pit.to_string()).collect();
        f.write_str(&pits.join(","))
    }
}
