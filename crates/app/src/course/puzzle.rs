//! A puzzle's name fixes it for good, so a level is only ever added at the end of its list.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon::Board;
use tchoukaillon_kalah::Rules;

use super::problem::{Problem, SixPits, TurnGoal};
use super::task::{Arrangement, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleKind {
    Lay,
    Hidden,
    Stray,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    kind: PuzzleKind,
    index: usize,
}

const fn lay(stones: u64) -> Task {
    Task::Arrange(Board::new(stones), Arrangement::Empty)
}

const fn hide(stones: u64, pits: &'static [u64]) -> Task {
    Task::Arrange(Board::new(stones), Arrangement::Hidden(pits))
}

const fn stray(stones: u64, home: u64, lies_in: u64) -> Task {
    Task::Arrange(Board::new(stones), Arrangement::Stray { home, lies_in })
}

const fn best(near: SixPits, far: SixPits, stores: [u64; 2], turn: &'static [u64]) -> Task {
    Task::FindTurn(Problem { rules: Rules::Kalah, near, far, stores, goal: TurnGoal::Best(turn) })
}

const LAY: &[Task] = &[
    lay(2),
    lay(3),
    lay(4),
    lay(6),
    lay(8),
    lay(10),
    lay(13),
    lay(16),
    lay(19),
    lay(23),
    lay(27),
    lay(32),
];

const HIDDEN: &[Task] = &[
    hide(5, &[2]),
    hide(9, &[3]),
    hide(15, &[5]),
    hide(11, &[2, 3]),
    hide(17, &[3, 5]),
    hide(21, &[4, 7]),
    hide(16, &[3, 4, 6]),
    hide(25, &[4, 5, 6]),
    hide(33, &[3, 5, 8]),
    hide(29, &[2, 4, 5, 7]),
    hide(31, &[3, 4, 5, 6, 7]),
    hide(39, &[3, 4, 5, 6, 7, 9]),
];

const STRAY: &[Task] = &[
    stray(3, 2, 1),
    stray(5, 3, 2),
    stray(7, 4, 2),
    stray(9, 2, 3),
    stray(11, 3, 4),
    stray(15, 5, 3),
    stray(17, 4, 5),
    stray(20, 6, 4),
    stray(26, 7, 5),
    stray(28, 5, 6),
    stray(33, 7, 6),
    stray(40, 8, 9),
];

const BEST: &[Task] = &[
    best([2, 0, 0, 2, 1, 0], [0, 0, 0, 4, 1, 0], [16, 22], &[6]),
    best([5, 0, 0, 1, 0, 1], [4, 0, 1, 0, 1, 1], [15, 19], &[1, 6]),
    best([2, 0, 0, 2, 3, 1], [4, 0, 1, 1, 0, 0], [14, 20], &[1, 3]),
    best([0, 3, 1, 3, 0, 0], [5, 0, 0, 5, 1, 0], [11, 19], &[3, 1, 2]),
    best([0, 0, 3, 3, 0, 1], [1, 0, 1, 0, 3, 5], [11, 20], &[1, 3, 1, 4]),
    best([0, 3, 0, 3, 2, 0], [4, 2, 5, 0, 0, 2], [9, 18], &[2, 1, 3, 1, 2]),
    best([3, 0, 4, 3, 0, 3], [0, 4, 4, 0, 0, 1], [12, 14], &[3, 6]),
    best([6, 3, 2, 0, 0, 1], [3, 0, 3, 1, 0, 3], [10, 16], &[1, 6, 1, 5]),
    best([2, 3, 1, 3, 3, 1], [1, 5, 1, 0, 0, 1], [10, 17], &[1, 3, 1, 2]),
    best([6, 0, 0, 0, 2, 1], [4, 0, 1, 0, 1, 3], [11, 19], &[1, 2, 1, 6, 1, 2]),
    best([5, 2, 2, 3, 2, 1], [1, 1, 2, 0, 1, 0], [9, 19], &[1, 2, 1, 3, 1, 6]),
    best([2, 5, 3, 0, 2, 0], [4, 1, 0, 0, 0, 0], [8, 23], &[2, 1, 5, 1, 4, 1, 2, 1, 3]),
];

impl PuzzleKind {
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        (0..self.levels().len()).map(move |index| Puzzle { kind: self, index })
    }

    fn levels(self) -> &'static [Task] {
        match self {
            Self::Lay => LAY,
            Self::Hidden => HIDDEN,
            Self::Stray => STRAY,
            Self::Best => BEST,
        }
    }
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        PuzzleKind::VARIANTS.iter().flat_map(|kind| kind.puzzles())
    }

    /// Those on the worksheet, whose board has six pits.
    pub fn printed() -> impl Iterator<Item = Self> {
        ["lay-7", "lay-8", "hidden-3", "hidden-5", "stray-4", "stray-5"]
            .into_iter()
            .filter_map(Self::named)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.to_string().eq_ignore_ascii_case(name))
    }

    pub fn kind(self) -> PuzzleKind {
        self.kind
    }

    /// Counted from 1.
    pub fn level(self) -> u64 {
        self.index as u64 + 1
    }

    pub fn task(self) -> Task {
        self.kind.levels()[self.index]
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", <&str>::from(self.kind), self.level())
    }
}
