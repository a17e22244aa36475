//! The whole state of the app, and its one reducer.

mod action;
mod play;
mod questions;
mod shown;

pub use action::Action;
pub use shown::Cue;
use tchoukaillon::{Board, RowError};

use crate::facts::Facts;
use crate::link::{Fault, Link, View};
use crate::motion::Motion;
use crate::puzzle::{Edit, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct App {
    /// The part of the state that the address holds.
    pub link: Link,
    /// Rises whenever the change deserves a history entry of its own.
    pub visit: u64,
    /// Rises whenever the user arrives somewhere, by a visit or through the history.
    pub arrival: u64,
    /// Watch: the stones dropped so far in a move that is half made.
    pub dropped: u64,
    pub playing: bool,
    pub motion: Option<Motion>,
    /// Try: whether the user asked for the next pit, or for the whole answer.
    pub hinted: bool,
    pub answered: bool,
    pub notices: Vec<Notice>,
    pub facts: Facts,
    /// A pit count that was typed, whose board the worker is still finding.
    pub awaited_pits: Option<u64>,
    motions: u64,
}

/// Something that the user should be told went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Link(Fault),
    /// There is no larger board.
    AtLimit,
    Edit(RowError),
}

impl App {
    pub fn open(query: &str) -> Self {
        let mut app = Self::default();
        app.reduce(Action::Open(query.to_owned()));
        app
    }

    pub fn reduce(&mut self, action: Action) {
        let view = self.link.view;
        match action {
            Action::Open(query) => {
                let (link, faults) = Link::read(&query);
                self.arrive(link);
                self.notices = faults.into_iter().map(Notice::Link).collect();
            }
            Action::Follow(link) => self.follow(link),
            Action::ChooseBoard(board) => self.choose(board),
            Action::ChoosePits(pits) => {
                self.awaited_pits = Some(pits).filter(|&pits| pits <= Board::MAX_PITS);
                self.arrival += 1;
            }
            Action::Nudge(by) => match self.link.board.stones().checked_add_signed(by) {
                Some(stones) => self.choose(Board::new(stones)),
                None if by > 0 => self.notices = vec![Notice::AtLimit],
                None => {}
            },
            Action::SetLang(lang) => {
                self.link.lang = Some(lang);
                self.settle();
            }
            Action::SetSpeed(speed) => self.link.speed = speed,
            Action::Dismiss => self.notices.clear(),
            Action::Learn(fact) => self.facts.learn(fact),

            Action::Forward => self.by_hand(Self::forward),
            Action::Back => self.by_hand(Self::back),
            Action::NextStone if view == View::Watch => self.by_hand(|app| app.sow_on(1)),
            Action::PreviousStone if view == View::Watch => self.by_hand(|app| app.take_back(1)),
            Action::GoTo(step) => self.go_to(step),
            Action::Play => self.play(),
            Action::Pause => self.playing = false,
            Action::TogglePlay if self.playing => self.playing = false,
            Action::TogglePlay => self.play(),
            Action::MotionEnded(id) => self.end_motion(id),
            Action::Settle => self.settle(),

            Action::Sow(pit) if view == View::Try => self.by_hand(|app| app.sow(pit)),
            Action::Edit(edit) if view == View::Try => self.edit(edit),
            Action::Hint => self.hinted = true,
            Action::ShowAnswer => self.answered = true,

            Action::ScrollTo(board) if view == View::Table => self.link.board = board,
            Action::SetOrder(order) if view == View::Table => self.link.order = order,
            Action::SetPeriod(period) if view == View::Table => self.link.period = period,
            Action::SetRange(range) if matches!(view, View::Table | View::Sequences) => {
                self.link.range =
                    self.link.source().range(range.from, range.to).unwrap_or(self.link.range);
                self.notices.clear();
            }
            _ => {}
        }
        self.answer_quick_questions();
    }

    fn choose(&mut self, board: Board) {
        self.follow(self.link.with_board(board));
    }

    fn follow(&mut self, link: Link) {
        self.visit(link);
        self.arrival += 1;
    }

    fn arrive(&mut self, link: Link) {
        self.start_over(link);
        self.arrival += 1;
    }

    fn visit(&mut self, link: Link) {
        self.visit += u64::from(link != self.link);
        self.start_over(link);
    }

    fn start_over(&mut self, link: Link) {
        let facts = std::mem::take(&mut self.facts);
        let Self { visit, arrival, motions, .. } = *self;
        *self = Self { link, visit, arrival, facts, motions, ..Self::default() };
    }

    fn edit(&mut self, edit: Edit) {
        match Puzzle::of(&self.link).map(|puzzle| edit.apply(&puzzle.start)) {
            Some(Ok(row)) => self.arrive(self.link.to_row(row)),
            Some(Err(error)) => self.notices = vec![Notice::Edit(error)],
            None => {}
        }
    }
}
