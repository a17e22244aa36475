//! Each kind of [`Task`] in play, in a file and a type of the same name.

mod arrange;
mod choose_board;
mod choose_rules;
mod divide;
mod find_turn;
mod grow;
mod guess;
mod one_row;
mod play_game;
mod playable;
mod read_pits;
mod slide;
mod sow;
mod try_rows;
mod two_rows;
mod undo_move;

use std::ops::{Deref, DerefMut};

pub use arrange::Arrange;
pub use choose_board::ChooseBoard;
pub use choose_rules::ChooseRules;
pub use divide::{Divide, DivideStep};
pub use find_turn::FindTurn;
pub use grow::Grow;
pub use guess::Guess;
pub use play_game::PlayGame;
pub use playable::{Act, Playable, Standing, State};
pub use read_pits::{Digit, ReadPits, digits};
pub use slide::Slide;
pub use sow::Sow;
pub use try_rows::TryRows;
pub use undo_move::UndoMove;

use crate::course::Task;
use crate::player::Control;
use crate::saved::SavedAct;

/// A task, with the reader's work on it.
#[derive(Clone, Debug, PartialEq)]
pub enum ActiveTask {
    Sow(Sow),
    Grow(Grow),
    ChooseBoard(ChooseBoard),
    ReadPits(ReadPits),
    Slide(Slide),
    Arrange(Arrange),
    ChooseRules(ChooseRules),
    FindTurn(FindTurn),
    PlayGame(PlayGame),
    TryRows(TryRows),
    UndoMove(UndoMove),
    Divide(Divide),
    Guess(Guess),
}

impl ActiveTask {
    pub(super) fn of(task: Task) -> Self {
        match task {
            Task::Sow(counts, goal) => Self::Sow(Sow::new(counts, goal)),
            Task::Grow { from, to } => Self::Grow(Grow::new(from, to)),
            Task::ChooseBoard(quiz) => Self::ChooseBoard(ChooseBoard::new(quiz)),
            Task::ReadPits(board, order) => Self::ReadPits(ReadPits::new(board, order)),
            Task::Slide(notches) => Self::Slide(Slide::new(notches)),
            Task::Arrange(board, arrangement) => Self::Arrange(Arrange::new(board, arrangement)),
            Task::ChooseRules => Self::ChooseRules(ChooseRules::default()),
            Task::FindTurn(problem) => Self::FindTurn(FindTurn::new(problem)),
            Task::PlayGame { rules, pits, stones } => {
                Self::PlayGame(PlayGame::new(rules, pits, stones))
            }
            Task::TryRows(census) => Self::TryRows(TryRows::new(census)),
            Task::UndoMove(board) => Self::UndoMove(UndoMove::new(board)),
            Task::Divide(board) => Self::Divide(Divide::new(board)),
            Task::Guess { diagram, choices, answer } => {
                Self::Guess(Guess::new(diagram, choices, answer))
            }
        }
    }

    /// As Show me leaves it.
    pub(super) fn solved(task: Task) -> Self {
        let mut task = Self::of(task);
        while task.standing() != Standing::Won {
            task.act_at_once(Act::ShowMe);
        }
        task
    }

    pub(super) fn redo(&mut self, acts: &[SavedAct]) {
        acts.iter().copied().filter_map(Act::of).for_each(|act| self.act_at_once(act));
    }

    /// Acts with no wait for the stones.
    fn act_at_once(&mut self, act: Act) {
        self.act(act);
        while let Some(motion) = self.showing().motion {
            self.act(Act::Control(Control::Ended(motion.id)));
        }
    }
}

impl Deref for ActiveTask {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Sow(task) => task,
            Self::Grow(task) => task,
            Self::ChooseBoard(task) => task,
            Self::ReadPits(task) => task,
            Self::Slide(task) => task,
            Self::Arrange(task) => task,
            Self::ChooseRules(task) => task,
            Self::FindTurn(task) => task,
            Self::PlayGame(task) => task,
            Self::TryRows(task) => task,
            Self::UndoMove(task) => task,
            Self::Divide(task) => task,
            Self::Guess(task) => task,
        }
    }
}

impl DerefMut for ActiveTask {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Sow(task) => task,
            Self::Grow(task) => task,
            Self::ChooseBoard(task) => task,
            Self::ReadPits(task) => task,
            Self::Slide(task) => task,
            Self::Arrange(task) => task,
            Self::ChooseRules(task) => task,
            Self::FindTurn(task) => task,
            Self::PlayGame(task) => task,
            Self::TryRows(task) => task,
            Self::UndoMove(task) => task,
            Self::Divide(task) => task,
            Self::Guess(task) => task,
        }
    }
}
