use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use crate::{Move, PlayError, Position, Turn};

/// A starting position and the moves made since.
///
/// ```
/// # use tchoukaillon_kalah::{Game, Pit};
/// let mut game = Game::default();
/// for pit in [4, 1, 2].into_iter().filter_map(Pit::new) {
///     game.play(pit)?;
/// }
/// let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
/// assert_eq!(turns, ["4,1", "2"]);
/// # Ok::<(), tchoukaillon_kalah::PlayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "SentGame", into = "SentGame")]
pub struct Game {
    start: Position,
    /// Each move, and the position that it left.
    history: Vec<(Move, Position)>,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(start: Position) -> Self {
        Self { start, history: Vec::new() }
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position_after(self.history.len())
    }

    /// The position after this many moves, or after them all if there are fewer.
    pub fn position_after(&self, moves: usize) -> Position {
        self.history.iter().take(moves).next_back().map_or(self.start, |&(_, position)| position)
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.history.iter().map(|&(played, _)| played)
    }

    /// The moves, turn by turn. The last turn may not be [whole](Turn::is_whole).
    pub fn turns(&self) -> Vec<Turn> {
        let mut position = self.start;
        let runs = self.history.chunk_by(|(played, _), _| played.earns_extra_turn());
        runs.map_while(|run| {
            let begun = Turn::begin(position)?;
            let turn =
                run.iter().try_fold(begun, |turn, (played, _)| turn.then(played.pit)).ok()?;
            position = turn.end();
            Some(turn)
        })
        .collect()
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// As [`Position::play`]. Nothing changes.
    pub fn play(&mut self, pit: Pit) -> Result<Move, PlayError> {
        let mut position = self.position();
        let played = position.play(pit)?;
        self.history.push((played, position));
        Ok(played)
    }

    /// Keeps only this many moves.
    pub fn truncate(&mut self, moves: usize) {
        self.history.truncate(moves);
    }
}

/// A game as it is sent: only what cannot be worked out again.
#[derive(Serialize, Deserialize)]
struct SentGame {
    start: Position,
    pits: Vec<Pit>,
}

impl From<Game> for SentGame {
    fn from(game: Game) -> Self {
        let pits = game.moves().map(|played| played.pit).collect();
        Self { start: game.start, pits }
    }
}

impl TryFrom<SentGame> for Game {
    type Error = PlayError;

    fn try_from(SentGame { start, pits }: SentGame) -> Result<Self, PlayError> {
        let mut game = Self::new(start);
        for pit in pits {
            game.play(pit)?;
        }
        Ok(game)
    }
}
