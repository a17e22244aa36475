use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use tchoukaillon::{Board, ParseRowError, Pit, parse_count};
use tchoukaillon_kalah::{BySide, Game, Level, Position, Rules, Setup, Side};

use super::params::{self, Cause, Params};
use super::query::Query;
use crate::kalah::{parse_stones, parts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KalahRoute {
    /// The other views' stone count, which only passes through.
    pub board: Board,
    pub game: Game,
    /// The moves on show, if that is not all of them.
    pub step: Option<u64>,
    /// The pits that are being explored from that step. They are no part of the game.
    pub line: Vec<Pit>,
    /// The stones already dropped in the line's last move, or else in the move after `step`.
    pub stone: u64,
    pub opponent: Opponent,
    pub is_analysing: bool,
    /// Only a game with moves has a review.
    pub is_reviewing: bool,
    /// Whether the review is only of the move after `step`, as a puzzle.
    pub is_practising: bool,
    /// `None` for whichever fits the window.
    pub layout: Option<KalahLayout>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum KalahLayout {
    #[default]
    Wide,
    /// On end, with the near store at the bottom.
    Upright,
}

/// Who plays the far side.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opponent {
    Friend,
    Gentle,
    #[default]
    Easy,
    Medium,
    Hard,
    Best,
}

impl Opponent {
    /// The computer's level, if it plays this side.
    pub fn level(self, side: Side) -> Option<Level> {
        match (self, side) {
            (Self::Friend, _) | (_, Side::Near) => None,
            (Self::Gentle, Side::Far) => Some(Level::Gentle),
            (Self::Easy, Side::Far) => Some(Level::Easy),
            (Self::Medium, Side::Far) => Some(Level::Medium),
            (Self::Hard, Side::Far) => Some(Level::Hard),
            (Self::Best, Side::Far) => Some(Level::Best),
        }
    }

    /// The computer's next level up.
    pub fn stronger(self) -> Option<Self> {
        self.level(Side::Far)?;
        <Self as VariantArray>::VARIANTS.iter().copied().skip_while(|&other| other != self).nth(1)
    }
}

/// Who plays a side, as the page speaks of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    You,
    Computer,
    Friend,
}

impl Who {
    pub fn of(side: Side, opponent: Opponent) -> Self {
        match (opponent, side) {
            (_, Side::Near) => Self::You,
            (Opponent::Friend, Side::Far) => Self::Friend,
            (_, Side::Far) => Self::Computer,
        }
    }
}

/// As links and the page's hooks have it.
pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Near => "near",
        Side::Far => "far",
    }
}

impl KalahRoute {
    pub fn of_position(position: Position, board: Board) -> Self {
        Self {
            board,
            game: Game::new(position),
            step: None,
            line: Vec::new(),
            stone: 0,
            opponent: Opponent::default(),
            is_analysing: false,
            is_reviewing: false,
            is_practising: false,
            layout: None,
        }
    }

    pub(super) fn read(board: Board, params: &mut Params) -> Self {
        let mut game = Game::new(start(params));
        params.take("moves", |moves| play(&mut game, moves));
        let step = params.take("step", params::steps);
        let step = step.filter(|&step| step < game.moves().len() as u64);
        let mut line =
            Game::new(game.position_after(step.map_or(usize::MAX, |step| step as usize)));
        params.take("line", |moves| play(&mut line, moves));
        let half_made = line.moves().next_back().or_else(|| game.moves().nth(step? as usize));
        let stone = params.stone(|| half_made.map_or(0, parts));
        let is_reviewing = params.either("review", ["0", "1"]) && game.moves().len() > 0;
        let is_at_a_move = step.is_some() && line.moves().len() == 0 && stone == 0;
        Self {
            board,
            step,
            stone,
            line: line.moves().map(|played| played.pit).collect(),
            opponent: params.choice("opponent").unwrap_or_default(),
            is_analysing: params.either("analyse", ["0", "1"]),
            is_reviewing,
            is_practising: params.either("practice", ["0", "1"]) && is_reviewing && is_at_a_move,
            layout: params.choice("layout"),
            game,
        }
    }

    pub(super) fn write(&self, query: &mut Query) {
        let (start, usual) = (Setup::from(self.game.start()), Setup::default());
        query.unless("rules", start.rules.name(), usual.rules.name());
        let mut counts = |name: &str, counts: &[u64], usual: &[u64]| {
            query.list(name, if counts == usual { &[] } else { counts });
        };
        counts("near", &start.rows.near, &usual.rows.near);
        counts("far", &start.rows.far, &usual.rows.far);
        counts("stores", &<[u64; 2]>::from(start.stores), &<[u64; 2]>::from(usual.stores));
        query.unless("turn", side_name(start.mover), side_name(usual.mover));
        query.list("moves", self.game.moves().map(|played| played.pit));
        query.optional("step", self.step);
        query.list("line", &self.line);
        query.unless("stone", self.stone, 0);
        query.choice("opponent", self.opponent);
        query.optional("analyse", self.is_analysing.then_some(1));
        query.optional("review", self.is_reviewing.then_some(1));
        query.optional("practice", self.is_practising.then_some(1));
        query.optional("layout", self.layout.map(<&str>::from));
    }
}

fn start(params: &mut Params) -> Position {
    let choices = || Cause::NotOneOf(Rules::ALL.map(Rules::name).join(", "));
    let rules = params.take("rules", |name| Rules::named(name).ok_or_else(choices));
    let is_far = params.either("turn", Side::ALL.map(side_name));
    let mover = if is_far { Side::Far } else { Side::Near };
    let usual = Setup { rules: rules.unwrap_or_default(), mover, ..Setup::default() };
    let rows = with_rows(&usual, params);
    let stored = params.take("stores", |text| {
        let stores = <[u64; 2]>::try_from(counts(text)?).map_err(|_| Cause::NotTwoStores)?.into();
        Position::try_from(Setup { stores, ..rows.into() }).map_err(Cause::Setup)
    });
    stored.unwrap_or(rows)
}

/// Both rows if they fit together, or else whichever fits the usual one across from it.
fn with_rows(usual: &Setup, params: &mut Params) -> Position {
    let position = |near: Option<&Vec<u64>>, far: Option<&Vec<u64>>| {
        let given = BySide { near, far };
        let rows = BySide::from_fn(|side| given[side].unwrap_or(&usual.rows[side]).clone());
        Position::try_from(Setup { rows, ..usual.clone() })
    };
    let read = |text: &str| Ok((counts(text)?, text.to_owned()));
    let (near, near_text) = params.take("near", read).unzip();
    let (far, far_text) = params.take("far", read).unzip();
    position(near.as_ref(), far.as_ref()).unwrap_or_else(|error| {
        let (only_near, only_far) = (position(near.as_ref(), None), position(None, far.as_ref()));
        let is_near_kept = only_near.is_ok();
        let is_far_kept = !is_near_kept && only_far.is_ok();
        let given = [("near", near_text, is_near_kept), ("far", far_text, is_far_kept)];
        for (name, text, is_kept) in given {
            if let Some(text) = text.filter(|_| !is_kept) {
                params.reject(name, &text, Cause::Setup(error));
            }
        }
        only_near.or(only_far).or(position(None, None)).unwrap_or_default()
    })
}

fn counts(text: &str) -> Result<Vec<u64>, Cause> {
    let count = |(entry, position)| {
        parse_stones(entry)
            .map_err(|cause| Cause::Row(ParseRowError::BadEntry { position, cause }.into()))
    };
    text.split_terminator(',').zip(1..).map(count).collect()
}

/// Keeps the moves up to the first that cannot be made.
fn play(game: &mut Game, moves: &str) -> Result<(), Cause> {
    for (entry, number) in moves.split_terminator(',').zip(1..) {
        let pit = parse_count(entry).ok().and_then(Pit::new);
        let pit = pit.ok_or(Cause::ImpossibleMove(number, None))?;
        game.play(pit).map_err(|error| Cause::ImpossibleKalahMove(number, error))?;
    }
    Ok(())
}
