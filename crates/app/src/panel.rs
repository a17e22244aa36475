//! The sequence terms that match a board, among as many neighbours as fit.

use std::iter;

use tchoukaillon::{Board, Index, Order, Pit, Sequence, Shape};
use tchoukaillon_jobs::{Cache, Survey};

/// A longer row keeps only its ends.
const LONGEST_ROW: u64 = 24;
const NEAR_END: usize = 12;
const FAR_END: u64 = 4;

/// The most neighbours on either side.
const REACH: i64 = 6;

/// The space around a group, in characters.
const GROUP_MARGIN: usize = 2;

/// The outermost neighbour may be cut off, if at least this many characters of it show.
const LEAST_SHOWN: usize = 4;

/// One sequence, around the current board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub sequence: Sequence,
    pub before: Vec<Group>,
    /// `None` if the board has no such term, or it is still being worked out.
    pub current: Option<Group>,
    pub after: Vec<Group>,
}

impl Excerpt {
    /// The farthest pit that the current terms are about, once it is known. An empty board has none.
    pub fn pit(&self) -> Option<Pit> {
        let Group { board, cells } = self.current.as_ref()?;
        let is_known =
            board.stones() > 0 && ![cells.first(), cells.last()].contains(&Some(&Cell::Gap));
        cells.iter().filter_map(|cell| cell.pit()).max().filter(|_| is_known)
    }
}

/// The terms that belong to one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub board: Board,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A term, or for [`Shape::Joined`] one pit of it. Far rows have no index.
    Number { value: u64, index: Option<Index>, pit: Pit },
    /// Pits left out.
    Gap,
}

impl Cell {
    pub fn pit(self) -> Option<Pit> {
        if let Self::Number { pit, .. } = self { Some(pit) } else { None }
    }

    fn width(self) -> usize {
        match self {
            Self::Number { value, .. } => value.to_string().len(),
            Self::Gap => 1,
        }
    }
}

impl Group {
    /// Whether some pit holds 10 or more, so that joined counts hide where pits begin.
    pub fn has_wide_counts(&self) -> bool {
        self.cells.iter().any(|cell| cell.width() > 1)
    }

    /// The indices of its first and last terms.
    pub fn indices(&self) -> Option<(Index, Index)> {
        let index = |cell: &Cell| match *cell {
            Cell::Number { index, .. } => index,
            Cell::Gap => None,
        };
        Some((self.cells.first().and_then(index)?, self.cells.last().and_then(index)?))
    }

    fn width(&self, shape: Shape) -> usize {
        let spaces = match shape {
            Shape::Joined if self.has_wide_counts() => self.cells.len() / 2,
            Shape::Joined => 0,
            _ => self.cells.len().saturating_sub(1),
        };
        self.cells.iter().map(|cell| cell.width()).sum::<usize>() + spaces + GROUP_MARGIN
    }
}

/// The five excerpts for a board, each about `width` characters wide.
pub fn excerpts(
    board: Board,
    survey: Option<&Survey>,
    cache: &Cache,
    width: usize,
) -> Vec<Excerpt> {
    let nearby = |offset: i64| board.stones().checked_add_signed(offset).map(Board::new);
    let start = Sequence::A028932.index_of(board);
    let rows = |sequence: Sequence| {
        fit(sequence, width, &|offset| {
            let other = nearby(offset)?;
            let start = start.and_then(|start| row_start(board, start, other));
            Some(row(sequence, other, start, survey.map(|survey| survey.pit_count(other))))
        })
    };
    let threshold = |offset: i64| {
        let pit = Pit::new(survey?.pits.checked_add_signed(offset)?)?;
        let smallest = survey?.threshold(pit)?;
        Some(single(smallest, smallest.stones(), pit.get(), pit))
    };
    let pit_to_play = |offset: i64| {
        let other = nearby(offset)?;
        let pit = cache.first_move(other)?.pit;
        Some(single(other, pit.get(), other.stones() - 1, pit))
    };
    vec![
        rows(Sequence::A028931),
        rows(Sequence::A028932),
        rows(Sequence::A028933),
        fit(Sequence::A002491, width, &threshold),
        fit(Sequence::A028920, width, &pit_to_play),
    ]
}

fn single(board: Board, value: u64, index: u64, pit: Pit) -> Group {
    Group { board, cells: vec![Cell::Number { value, index: Some(Index(index)), pit }] }
}

/// Where a neighbouring row starts, counted from a known one to save finding it afresh.
fn row_start(known: Board, start: Index, other: Board) -> Option<u64> {
    let terms = |from: Board, to: Board| -> u64 {
        (from.stones()..to.stones()).map(|stones| Board::new(stones).pit_count().max(1)).sum()
    };
    let start = start.0 + terms(known, other) - terms(other, known);
    Sequence::A028932.indices().contains(&Index(start)).then_some(start)
}

fn row(sequence: Sequence, board: Board, start: Option<u64>, pits: Option<u64>) -> Group {
    let pits = pits.map(|pits| pits.max(1));
    let cell = |pit: Pit, value: u64| {
        let index = match sequence.shape() {
            Shape::Flattened(Order::StoreFirst) => start.map(|start| start + pit.get() - 1),
            Shape::Flattened(Order::FarFirst) => {
                start.zip(pits).map(|(start, pits)| start + pits - pit.get())
            }
            _ => Some(board.stones()),
        };
        Cell::Number { value, index: index.map(Index), pit }
    };
    let whole = pits.filter(|&pits| pits <= LONGEST_ROW);
    let near =
        board.counts().chain(iter::repeat(0)).take(whole.map_or(NEAR_END, |pits| pits as usize));
    let mut cells: Vec<Cell> = Pit::all().zip(near).map(|(pit, count)| cell(pit, count)).collect();
    if whole.is_none() {
        cells.push(Cell::Gap);
        // The farther half of a board is sown once a pit, so it falls by twos from the end.
        let far = |pits: u64| {
            (0..FAR_END)
                .rev()
                .filter_map(move |back| Some(cell(Pit::new(pits - back)?, pits - 2 * back)))
        };
        cells.extend(pits.into_iter().flat_map(far));
    }
    let order =
        if let Shape::Flattened(order) = sequence.shape() { order } else { Order::FarFirst };
    Group { board, cells: order.arrange(cells) }
}

fn fit(sequence: Sequence, width: usize, group: &dyn Fn(i64) -> Option<Group>) -> Excerpt {
    let shape = sequence.shape();
    let current = group(0);
    let room = width.saturating_sub(current.as_ref().map_or(0, |group| group.width(shape))) / 2;
    let side = |direction: i64| -> Vec<Group> {
        let mut left = room;
        let shows = |next: &Group| {
            let room = left;
            left = left.saturating_sub(next.width(shape));
            room >= LEAST_SHOWN
        };
        (1..=REACH).map_while(|distance| group(direction * distance)).take_while(shows).collect()
    };
    let mut before = side(-1);
    before.reverse();
    Excerpt { sequence, before, after: side(1), current }
}
