//! Each game's moves as shots, taken from the same scenes as its page.

use std::rc::Rc;

use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_jobs::Cache;
use tchoukaillon_kalah::Game;
use tchoukaillon_stage::{Marks, Meaning};

use super::{Shot, Story};
use crate::kalah::StagedGame;
use crate::pages::{build, try_it, watch};
use crate::player::Control;
use crate::route::KalahLayout;
use crate::solitaire::{StagedTurn, WinningScene, ready_rings, trail};

/// A whole game, of which a clip shows some moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// A winning board sows itself into the store.
    Clearing(Board),
    /// The winning boards grow from nothing to this one.
    Growth(Board),
    Turn {
        start: Row,
        moves: Vec<Pit>,
    },
    /// With `advice`, its last moves were recommended and not played.
    Game {
        game: Game,
        layout: KalahLayout,
        advice: Option<Advice>,
    },
}

/// What is known of a recommended turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Proved,
    Estimated,
    /// It wins on the spot, though another may win by more.
    Winning,
}

impl Subject {
    pub fn moves(&self) -> u64 {
        match self {
            Self::Clearing(board) | Self::Growth(board) => board.stones(),
            Self::Turn { moves, .. } => moves.len() as u64,
            Self::Game { game, .. } => game.moves().len() as u64,
        }
    }

    /// The move from this step, if there is one.
    pub(super) fn shot(&self, step: u64, cache: &Cache) -> Option<Shot> {
        match self {
            Self::Clearing(start) => clearing(*start, step, cache),
            Self::Growth(end) => growth(*end, step, cache),
            Self::Turn { start, moves } => turn(start, moves.get(..=step as usize)?),
            Self::Game { game, layout, .. } => Some(kalah(game, *layout, step)),
        }
    }
}

fn clearing(start: Board, step: u64, cache: &Cache) -> Option<Shot> {
    let board = Board::new(start.stones().checked_sub(step)?);
    let first = cache.first_move(board)?;
    let scene = WinningScene { board, first: Some(first), ..WinningScene::of(start) }.scene();
    let (pit, is_last) = (first.pit, board.stones() == 1);
    let made = if is_last { watch::Story::Cleared } else { watch::Story::Again };
    Some(Shot {
        marks: Marks {
            rings: ready_rings(&scene, 0, Some(pit)),
            trail: trail(pit, pit.get(), &scene.plan),
            ..Marks::default()
        },
        marks_after: Marks {
            rings: ready_rings(&scene, scene.steps.len(), None),
            ..Marks::default()
        },
        scene: Rc::new(scene),
        is_backwards: false,
        coming: Story::Watch(watch::Story::Ready { pit, is_last }),
        made: Story::Watch(made(step + 1)),
    })
}

/// The last board's pits are there from the start, so that none of them moves.
fn growth(end: Board, step: u64, cache: &Cache) -> Option<Shot> {
    let board = Board::new(step).grown()?;
    let first = cache.first_move(board)?;
    let scene = WinningScene { board, since: None, first: Some(first), ..WinningScene::of(end) };
    Some(Shot {
        marks: Marks { rings: Meaning::ToFill.rings([first.pit]), ..Marks::default() },
        marks_after: Marks::default(),
        scene: Rc::new(scene.scene()),
        is_backwards: true,
        coming: Story::Build(build::Story::ToFill { pit: first.pit, is_new: false }),
        made: Story::Built(board),
    })
}

/// The last of these moves.
fn turn(start: &Row, moves: &[Pit]) -> Option<Shot> {
    let (&pit, before) = moves.split_last()?;
    let mut staged = StagedTurn::new(start.clone(), moves.to_vec());
    let made = try_it::Story::of(&staged, false);
    staged.control(Control::Seek(before.len() as u64));
    staged.control(Control::Next);
    let scene = staged.showing().scene;
    Some(Shot {
        marks: Marks {
            rings: Meaning::Focus.rings([pit]),
            trail: trail(pit, scene.position.count(pit.into()), &scene.plan),
            ..Marks::default()
        },
        marks_after: Marks::default(),
        scene,
        is_backwards: false,
        coming: Story::Try(try_it::Story::Sowing(pit)),
        made: Story::Try(made),
    })
}

fn kalah(game: &Game, layout: KalahLayout, step: u64) -> Shot {
    let at = |step: u64| {
        let mut staged = StagedGame::new(game.clone());
        staged.control(Control::Seek(step));
        staged
    };
    let (mut before, after) = (at(step), at(step + 1));
    before.control(Control::Play);
    let showing = match layout {
        KalahLayout::Wide => before.showing(),
        KalahLayout::Upright => before.showing().upright(),
    };
    Shot {
        marks: before.marks(),
        marks_after: after.marks(),
        scene: showing.scene,
        is_backwards: false,
        coming: Story::Kalah(before.story()),
        made: Story::Kalah(after.story()),
    }
}
