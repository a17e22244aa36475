use tchoukaillon::{Board, Order, Pit, Sequence, Value};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::{Act, Exercise, Story, Verdict, places};
use crate::Showing;
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// The sequences are written out as far as this board, which fills a phone's width.
const LAST_SPELLED: u64 = 5;

/// A digit of a written sequence, with the comma that may follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub words: String,
    pub board: Board,
    /// Where it stands, and where it stood in the sequence before, in characters from the left.
    pub column: usize,
    pub from: usize,
}

/// A small board as its term of A028931.
pub fn digits(board: Board) -> String {
    Value::Joined(board).to_string()
}

/// Reading a board off as terms, by picking its pits in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub board: Board,
    pub order: Order,
    read: usize,
    misread: Option<Pit>,
}

impl Reading {
    pub(super) fn new(board: Board, order: Order) -> Self {
        Self { board, order, read: 0, misread: None }
    }

    /// The sequence that the reading makes.
    pub fn sequence(&self) -> Sequence {
        if self.order == Order::FarFirst { Sequence::A028932 } else { Sequence::A028933 }
    }

    /// One of the three sequences, digit by digit. The one being made has only what has been read.
    pub fn figures(&self, sequence: Sequence) -> Vec<Figure> {
        let (mut figures, mut joined, mut apart) = (Vec::new(), 0, 0);
        for board in (0..=LAST_SPELLED).map(Board::new) {
            let written = digits(board);
            let last = written.len() - 1;
            for (index, digit) in written.chars().enumerate() {
                let (column, from) = match sequence {
                    _ if sequence == Sequence::A028931 => (joined + index, joined + index),
                    _ if sequence == Sequence::A028932 => (apart + 2 * index, joined + index),
                    _ => (apart + 2 * (last - index), apart + 2 * index),
                };
                let comma = if sequence != Sequence::A028931 || index == last { "," } else { "" };
                figures.push(Figure { words: format!("{digit}{comma}"), board, column, from });
            }
            (joined, apart) = (joined + written.len() + 2, apart + 2 * written.len() + 1);
        }
        figures.sort_by_key(|figure| figure.column);
        if sequence == self.sequence() && self.verdict() == Verdict::Open {
            figures.retain(|figure| figure.board == self.board);
            figures.truncate(self.read);
        }
        figures
    }

    fn pit(&self, index: usize) -> Option<Pit> {
        let pits = Pit::all().take(self.board.pit_count() as usize).collect();
        self.order.arrange(pits).get(index).copied()
    }
}

impl Exercise for Reading {
    fn act(&mut self, act: Act) {
        let Some(next) = self.pit(self.read) else { return };
        match act {
            Act::Pick(pit) if pit != next => self.misread = Some(pit),
            Act::Pick(_) | Act::ShowMe => (self.read, self.misread) = (self.read + 1, None),
            _ => {}
        }
    }

    fn verdict(&self) -> Verdict {
        self.pit(self.read).map_or(Verdict::Won, |_| Verdict::Open)
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        (0..self.read).filter_map(|index| self.pit(index)).map(SavedAct::pick).collect()
    }

    fn story(&self) -> Story {
        match (self.pit(self.read), self.misread) {
            (None, _) => Story::Told,
            (Some(next), Some(picked)) => Story::Misread { picked, next },
            (Some(_), None) => Story::Asked,
        }
    }

    fn showing(&self) -> Showing {
        Showing::still(WinningScene::of(self.board).scene())
    }

    fn marks(&self) -> Marks {
        let last_read = self.read.checked_sub(1).and_then(|index| self.pit(index));
        Marks { rings: Meaning::Focus.rings(last_read), ..Marks::default() }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(places(self.board.pit_count()).filter(|_| self.verdict() == Verdict::Open).collect())
    }
}
