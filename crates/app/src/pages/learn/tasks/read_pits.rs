use tchoukaillon::{Board, Order, Pit, Sequence, Value};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::one_row::places;
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// The sequences are written out as far as this board, which fills a phone's width.
const LAST_SPELLED: u64 = 5;

/// A digit of a written sequence, with the comma that may follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digit {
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
pub struct ReadPits {
    pub board: Board,
    pub order: Order,
    read: usize,
    misread: Option<Pit>,
}

impl ReadPits {
    pub(super) fn new(board: Board, order: Order) -> Self {
        Self { board, order, read: 0, misread: None }
    }

    /// The sequence that the reading makes.
    pub fn sequence(&self) -> Sequence {
        if self.order == Order::FarFirst { Sequence::A028932 } else { Sequence::A028933 }
    }

    /// One of the three sequences, digit by digit. The one being made has only what has been read.
    pub fn digits(&self, sequence: Sequence) -> Vec<Digit> {
        let (mut spelled, mut joined, mut apart) = (Vec::new(), 0, 0);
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
                spelled.push(Digit { words: format!("{digit}{comma}"), board, column, from });
            }
            (joined, apart) = (joined + written.len() + 2, apart + 2 * written.len() + 1);
        }
        spelled.sort_by_key(|digit| digit.column);
        if sequence == self.sequence() && self.standing() == Standing::Open {
            spelled.retain(|digit| digit.board == self.board);
            spelled.truncate(self.read);
        }
        spelled
    }

    fn pit(&self, index: usize) -> Option<Pit> {
        let pits = Pit::all().take(self.board.pit_count() as usize).collect();
        self.order.arrange(pits).get(index).copied()
    }
}

impl Playable for ReadPits {
    fn act(&mut self, act: Act) {
        let Some(next) = self.pit(self.read) else { return };
        match act {
            Act::Pick(pit) if pit != next => self.misread = Some(pit),
            Act::Pick(_) | Act::ShowMe => (self.read, self.misread) = (self.read + 1, None),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        self.pit(self.read).map_or(Standing::Won, |_| Standing::Open)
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
        Some(places(self.board.pit_count()).filter(|_| self.standing() == Standing::Open).collect())
    }
}
