//! Reading a position or a game from whatever text people have.
//!
//! No program's format is known here. The numbers are taken line by line, the few ways in
//! which they can be a board or a list of moves are tried, and labels and layout rule some out.

mod counts;
mod moves;
mod positions;
mod tokens;

use counts::Counts;
use itertools::Itertools;
pub use moves::{BadMove, Direction, Numbering, write_moves};
use tchoukaillon::is_too_long;
use tchoukaillon_kalah::{Game, Position, Setup, SetupError, Side};

use crate::route::{Address, DEFAULT_BOARD, Fault, KalahRoute, Route, side_name};

/// One thing that a text may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Without `has_stores` the text gave none, and they are those of the board.
    Position { position: Position, has_stores: bool },
    /// A link numbers its moves as this app does.
    Game { game: Game, numbering: Numbering },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Sure(Reading),
    /// The likeliest first. Even one is only offered, if it rests on a guess.
    Choice(Vec<Reading>),
}

/// Why a text has no reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    TooLong,
    NoNumbers,
    /// This stands among the counts of a row.
    NotACount(String),
    Link(Fault),
    /// There are two rows, which make no board.
    Board(SetupError),
    Numbers {
        /// How many numbers each line has.
        lines: Vec<usize>,
        /// Where the numbering that gets farthest fails.
        as_moves: Option<BadMove>,
    },
}

impl Pasted {
    /// A position takes what the text leaves unsaid from `board`. Moves begin at one of `starts`.
    pub fn read(text: &str, board: Position, starts: &[Position]) -> Result<Self, Unread> {
        if is_too_long(text) {
            return Err(Unread::TooLong);
        }
        if let Some(link) = link_in(text) {
            return read_link(link).map(Self::Sure);
        }
        if let Some(cell) = tokens::failed_cell(text) {
            return Err(Unread::NotACount(cell.into()));
        }
        let lines = tokens::lines(text);
        let counts = Counts::of(&lines);
        let mut readings = counts.iter().flat_map(|it| positions::read(it, board)).collect_vec();
        readings = readings.into_iter().fold(Vec::new(), without_repeats);
        if let ([only], Ok(Counts { is_doubtful: false, .. })) = (&readings[..], &counts) {
            return Ok(Self::Sure(only.clone()));
        }
        let is_a_board = counts.as_ref().is_ok_and(Counts::looks_like_a_board);
        let as_moves = if is_a_board { Err(None) } else { moves::read(&lines, starts) };
        readings.extend(as_moves.iter().flatten().cloned());
        match (readings.is_empty(), counts) {
            (false, _) => Ok(Self::Choice(readings)),
            (true, Err(word)) => Err(Unread::NotACount(word)),
            (true, Ok(counts)) => Err(why_unread(&counts, as_moves.err().flatten())),
        }
    }

    pub fn readings(&self) -> &[Reading] {
        match self {
            Self::Sure(reading) => std::slice::from_ref(reading),
            Self::Choice(readings) => readings,
        }
    }
}

impl Reading {
    pub fn game(&self) -> Game {
        match self {
            Self::Position { position, .. } => Game::new(*position),
            Self::Game { game, .. } => game.clone(),
        }
    }

    /// What it would open, as a link's query. A position has all that was read, usual or not.
    pub fn query(&self) -> String {
        let &Self::Position { position, has_stores } = self else {
            return link_to(&self.game()).replace("?view=kalah&", "");
        };
        let Setup { rules, rows, stores, mover } = position.into();
        let has_stores = has_stores || stores.near + stores.far > 0;
        let parts = [
            (rules != Setup::default().rules).then(|| format!("rules={}", rules.name())),
            Some(format!("near={}", rows.near.iter().join(","))),
            Some(format!("far={}", rows.far.iter().join(","))),
            has_stores.then(|| format!("stores={},{}", stores.near, stores.far)),
            (mover == Side::Far).then(|| format!("turn={}", side_name(mover))),
        ];
        parts.into_iter().flatten().join("&")
    }
}

fn without_repeats(mut kept: Vec<Reading>, reading: Reading) -> Vec<Reading> {
    if kept.iter().all(|other| other.game() != reading.game()) {
        kept.push(reading);
    }
    kept
}

fn link_to(game: &Game) -> String {
    let start = KalahRoute::of_position(game.start(), DEFAULT_BOARD);
    Route::Kalah(KalahRoute { game: game.clone(), ..start }).link()
}

/// The query of one of this app's links.
fn link_in(text: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        word.contains("view=kalah") || word.contains("&far=") || word.starts_with("moves=")
    };
    let link = text.split_whitespace().find(is_link)?;
    link.split('#').next()?.rsplit('?').next()
}

fn read_link(query: &str) -> Result<Reading, Unread> {
    let (address, faults) = Address::read(&format!("view=kalah&{query}"));
    match (faults.into_iter().next(), address.route) {
        (Some(fault), _) => Err(Unread::Link(fault)),
        (None, Route::Kalah(KalahRoute { game, .. })) if game.moves().len() > 0 => {
            Ok(Reading::Game { game, numbering: Numbering::OWN })
        }
        (None, Route::Kalah(KalahRoute { game, .. })) => {
            Ok(Reading::Position { position: game.start(), has_stores: true })
        }
        (None, _) => Err(Unread::NoNumbers),
    }
}

fn why_unread(counts: &Counts, as_moves: Option<BadMove>) -> Unread {
    let lines = counts.lengths();
    if let Some(word) = counts.stray.clone() {
        return Unread::NotACount(word);
    }
    match positions::fault(counts) {
        Some(error) => Unread::Board(error),
        None if lines.is_empty() && as_moves.is_none() => Unread::NoNumbers,
        None => Unread::Numbers { lines, as_moves },
    }
}
