//! What is on show, which trails the state while a motion runs.

use tchoukaillon::{Board, Pit};

use super::App;
use crate::link::{Link, View};
use crate::motion::{Motion, Subject};
use crate::puzzle::Puzzle;
use crate::stage::{Scene, Store};

/// The pit that the board draws attention to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// This pit is ready, and no nearer one is.
    Ready(Pit),
    /// This is the nearest empty pit, which the nearer ones will fill.
    Empty(Pit),
}

impl Cue {
    pub fn pit(self) -> Pit {
        match self {
            Self::Ready(pit) | Self::Empty(pit) => pit,
        }
    }
}

impl App {
    /// The winning board that the panel follows: the old one until a motion ends.
    pub fn shown_board(&self) -> Board {
        match self.motion {
            Some(Motion { subject: Subject::Winning(board, first), from, .. }) => {
                Board::new(board.stones() - u64::from(from == first.pit.get()))
            }
            _ => self.link.remaining(),
        }
    }

    /// The winning board whose first move is being shown, or comes next.
    pub fn staged_board(&self) -> Board {
        match self.motion {
            Some(Motion { subject: Subject::Winning(board, _), .. }) => board,
            _ => self.link.remaining(),
        }
    }

    /// In Build, the board to which a stone is being added, or is about to be.
    pub fn growing_board(&self) -> Board {
        Board::new(self.staged_board().stones() - u64::from(self.motion.is_some()))
    }

    /// In Try, the puzzle before any move that is still on its way.
    pub fn shown_puzzle(&self) -> Option<Puzzle> {
        Puzzle::of(&Link { moves: self.staged_moves().to_vec(), ..self.link.clone() })
    }

    pub fn staged_moves(&self) -> &[Pit] {
        match self.motion {
            Some(Motion { subject: Subject::Free(made, _), .. }) => &self.link.moves[..made],
            _ => &self.link.moves,
        }
    }

    /// The board to draw, in the views that have one.
    pub fn scene(&self) -> Option<Scene> {
        let subject = self.motion.map(|motion| motion.subject);
        let store = match self.link.view {
            View::Watch => Store::Since(self.link.board),
            View::Build => Store::Endless,
            View::Try => {
                let next = if let Some(Subject::Free(_, pit)) = subject { Some(pit) } else { None };
                let start = Puzzle::of(&self.link)?.start;
                return Some(Scene::Free { start, moves: self.staged_moves().to_vec(), next });
            }
            View::Table | View::Sequences => return None,
        };
        let board = self.staged_board();
        let first = match subject {
            Some(Subject::Winning(_, first)) => Some(first),
            _ if store == Store::Endless => None,
            _ => self.facts.first_move(board).ok().flatten(),
        };
        let reached =
            self.motion.map_or(self.dropped.saturating_sub(1), |motion| motion.from.min(motion.to));
        Some(Scene::Winning { board, store, first, followed: Scene::follow(reached) })
    }

    pub fn cue(&self) -> Option<Cue> {
        let first_pit = |board: Board| Some(self.facts.first_move(board).ok()??.pit);
        match self.link.view {
            View::Watch => first_pit(self.staged_board()).map(Cue::Ready),
            View::Build => first_pit(self.growing_board().grown()?).map(Cue::Empty),
            View::Try if self.hinted || self.playing => {
                self.shown_puzzle()?.turn.row().next_pit().map(Cue::Ready)
            }
            _ => None,
        }
    }
}
