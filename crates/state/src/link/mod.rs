//! Links: the app's stored format. One that works today must work in every later release.

mod choices;
mod read;
mod write;

pub use choices::{Choice, Lang, Speed, View};
pub use read::{Cause, Fault};
use tchoukaillon::{Board, Order, Pit, Row, Sequence};

use crate::range::{Range, Source};

const DEFAULT_BOARD: Board = Board::new(17);
const DEFAULT_SEQUENCE: Sequence = Sequence::A002491;

/// A moment in the app. Fields that the view does not use keep their defaults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub view: View,
    /// The starting board. With a `row`, the winning board of as many stones.
    pub board: Board,
    pub speed: Speed,
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    pub embed: bool,
    /// Watch: the moves already made.
    pub step: u64,
    /// Try: the user's own row.
    pub row: Option<Row>,
    /// Try: the pits sown so far, every one a legal move.
    pub moves: Vec<Pit>,
    /// Table: which end of a row comes first.
    pub order: Order,
    /// Table: the farthest of the banded pits.
    pub period: Option<Pit>,
    /// Sequences: the one shown.
    pub sequence: Sequence,
    /// Table and Sequences: a range that [`Link::source`] allows.
    pub range: Range,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            view: View::Watch,
            board: DEFAULT_BOARD,
            speed: Speed::NORMAL,
            lang: None,
            embed: false,
            step: 0,
            row: None,
            moves: Vec::new(),
            order: Order::FarFirst,
            period: None,
            sequence: DEFAULT_SEQUENCE,
            range: Source::Rows(Order::FarFirst).default_range(),
        }
    }
}

impl Link {
    /// The start of a view, keeping the settings that hold for the whole app.
    pub fn to(&self, view: View, board: Board) -> Self {
        let Self { speed, lang, embed, .. } = *self;
        let mut link = Self { view, board, speed, lang, embed, ..Self::default() };
        link.range = link.source().default_range();
        link
    }

    /// The first terms of a sequence.
    pub fn to_sequence(&self, sequence: Sequence) -> Self {
        let range = Source::Terms(sequence).default_range();
        Self { sequence, range, ..self.to(View::Sequences, self.board) }
    }

    /// A row to try.
    pub fn to_row(&self, row: Row) -> Self {
        let link = self.to(View::Try, Board::new(row.stones()));
        Self { row: Some(row), ..link }
    }

    /// The start of this view with another count. Table keeps its order, bands and range.
    pub fn with_board(&self, board: Board) -> Self {
        Self { board, step: 0, row: None, moves: Vec::new(), ..self.clone() }
    }

    /// What `range` ranges over.
    pub fn source(&self) -> Source {
        match self.view {
            View::Sequences => Source::Terms(self.sequence),
            _ => Source::Rows(self.order),
        }
    }

    /// The stones still in the pits.
    pub fn remaining(&self) -> Board {
        Board::new(self.board.stones() - self.step)
    }
}
