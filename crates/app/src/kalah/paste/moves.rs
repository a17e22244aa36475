//! A game's moves as text, however its pits are numbered.

use itertools::Itertools;
use tchoukaillon_kalah::{Game, Pit, PlayError, Position, Side};

use super::tokens::Token;
use super::{Reading, link_to, without_repeats};

/// A way to name the pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub direction: Direction,
    /// What the first pit is called.
    pub first: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    FromStore,
    /// Each row from its owner's left.
    TowardsStore,
    /// Both rows from the near player's left.
    LeftToRight,
    /// On from the near row through the far one.
    Round {
        counts_store: bool,
    },
}

const DIRECTIONS: [Direction; 5] = [
    Direction::TowardsStore,
    Direction::FromStore,
    Direction::LeftToRight,
    Direction::Round { counts_store: true },
    Direction::Round { counts_store: false },
];

/// The move at which a numbering fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    pub written: String,
    pub numbering: Numbering,
    /// `None` if it names none of the mover's pits.
    pub cause: Option<PlayError>,
}

impl Numbering {
    pub const OWN: Self = Self { direction: Direction::FromStore, first: '1' };

    fn pit(self, written: &str, position: Position) -> Option<Pit> {
        let index = match (self.first.to_digit(10), written.as_bytes()) {
            (Some(first), _) => written.parse::<u64>().ok()?.checked_sub(first.into())?,
            (None, [letter]) => letter.checked_sub(b'a')?.into(),
            (None, _) => return None,
        };
        let (pits, is_far) = (u64::from(position.pit_count()), position.mover() == Some(Side::Far));
        let index = match self.direction {
            Direction::Round { counts_store } if is_far => {
                index.checked_sub(pits + u64::from(counts_store))?
            }
            _ => index,
        };
        let is_from_store = match self.direction {
            Direction::FromStore => true,
            Direction::LeftToRight => is_far,
            Direction::TowardsStore | Direction::Round { .. } => false,
        };
        (index < pits).then(|| Pit::new(if is_from_store { index + 1 } else { pits - index }))?
    }

    fn play(self, moves: &[String], start: Position) -> Result<Game, BadMove> {
        let mut game = Game::new(start);
        for (written, number) in moves.iter().zip(1..) {
            let bad = |cause| BadMove {
                number,
                written: written.chars().take(12).collect(),
                numbering: self,
                cause,
            };
            let is_over = game.position().mover().is_none();
            let pit = self.pit(written, game.position());
            let pit = pit.ok_or_else(|| bad(is_over.then_some(PlayError::GameOver)))?;
            game.play(pit).map_err(|error| bad(Some(error)))?;
        }
        Ok(game)
    }
}

/// The games in which every move is legal, from the first start that has any. Or else the failure
/// that comes latest, if the text could be moves at all.
pub fn read(lines: &[Vec<Token>], starts: &[Position]) -> Result<Vec<Reading>, Option<BadMove>> {
    let numbers = numbers(lines);
    let (moves, firsts) =
        if numbers.is_empty() { (letters(lines), &['A'][..]) } else { (numbers, &['1', '0'][..]) };
    let mut latest: Option<BadMove> = None;
    for &start in starts.iter().filter(|_| !moves.is_empty()) {
        let mut games = Vec::new();
        for (&first, direction) in firsts.iter().cartesian_product(DIRECTIONS) {
            let numbering = Numbering { direction, first };
            match numbering.play(&moves, start) {
                Ok(game) => games = without_repeats(games, Reading::Game { game, numbering }),
                Err(bad) if latest.as_ref().is_some_and(|it| it.number >= bad.number) => {}
                Err(bad) => latest = Some(bad),
            }
        }
        if !games.is_empty() {
            return Ok(games);
        }
    }
    Err(latest)
}

/// Without those that only count the moves, as in `1. 4 2. 6`.
fn numbers(lines: &[Vec<Token>]) -> Vec<String> {
    let (mut next, is_counted) = (1, is_counted(lines));
    let written = |token: &Token| match token {
        Token::Number(number) if number.is_ordinal && number.value() == next && is_counted => {
            next += 1;
            None
        }
        Token::Number(number) => Some(number.digits.clone()),
        Token::Pit(pit) => pit.map(|pit| pit.to_string()),
        Token::NotACount(text) => Some(text.clone()),
        _ => None,
    };
    match &lines.iter().flatten().filter_map(written).collect_vec()[..] {
        [joined] if joined.len() > 2 => joined.chars().map(String::from).collect(),
        numbers => numbers.to_vec(),
    }
}

fn is_counted(lines: &[Vec<Token>]) -> bool {
    let first = lines.iter().flatten().find_map(Token::number);
    first.is_some_and(|first| first.is_ordinal && first.value() == 1)
}

/// Lone letters, and words of nothing but the first six, as in `CF B`.
fn letters(lines: &[Vec<Token>]) -> Vec<String> {
    let are_pits = |word: &str| word.chars().all(|c| matches!(c, 'a'..='f')) || word.len() == 1;
    let letters = |token: &Token| match token {
        Token::Word(word) if are_pits(word) => word.chars().map(String::from).collect(),
        _ => Vec::new(),
    };
    lines.iter().flatten().flat_map(letters).collect()
}

/// For a person, each turn's pits as this app numbers them. Then a link, which has the rules and
/// the start too. `home` is the page's address without its query.
pub fn write_moves(game: &Game, home: &str) -> String {
    let turns = game.turns().iter().map(|turn| turn.pits().join("-")).join(" ");
    format!("{turns}\n{home}{}", link_to(game))
}
