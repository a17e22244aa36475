//! The one-turn clear: the solitaire, from its first sowing to π.

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon::{Board, Order};

use super::task::{Goal, Quiz, Task, Topic};

/// In the order in which they are taught. Links and saved progress hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Sowing,
    Again,
    Order,
    Nearest,
    Seventeen,
    Backwards,
    Digits,
    Opening,
    Sequences,
    Pi,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    FirstSowing,
    ReachTheStore,
    FindTheReadyPit,
    ClearThree,
    ClearFive,
    ClearNine,
    MostInSixPits,
    ClearSeventeen,
    GrowToFour,
    GrowToSix,
    WriteFive,
    WriteSeventeen,
    GrowToEighteen,
    EighthPit,
    MostInEighteenPits,
    ReadFromAfar,
    ReadFromTheStore,
    SlideToPi,
}

const FIRST_TWELVE: &[&[u64]] = &[&[1, 2, 3, 4], &[5, 6, 7, 8], &[9, 10, 11, 12]];
const REPEAT: &[&[u64]] = &[&[1, 2, 3, 4, 5], &[13, 14, 15, 16, 17]];
const OPENINGS: &[&[u64]] = &[&[1, 2, 4, 6], &[10, 12, 18, 22]];

const NOTCHES_TO_PI: &[u64] = &[
    1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 24, 30, 50, 100, 300, 1_000, 10_000, 100_000, 1_000_000,
];

impl Lesson {
    pub(super) fn questions(self) -> &'static [Question] {
        use Question::*;
        match self {
            Self::Sowing => &[FirstSowing],
            Self::Again => &[ReachTheStore, FindTheReadyPit],
            Self::Order => &[ClearThree],
            Self::Nearest => &[ClearFive, ClearNine],
            Self::Seventeen => &[MostInSixPits, ClearSeventeen],
            Self::Backwards => &[GrowToFour, GrowToSix],
            Self::Digits => &[WriteFive, WriteSeventeen],
            Self::Opening => &[GrowToEighteen, EighthPit, MostInEighteenPits],
            Self::Sequences => &[ReadFromAfar, ReadFromTheStore],
            Self::Pi => &[SlideToPi],
        }
    }

    pub(super) fn onward(self) -> &'static str {
        match self {
            Self::Sowing => "?n=9",
            Self::Again => "?view=try&board=4,4,4,4,4,4",
            Self::Order => "?view=try&n=4",
            Self::Nearest => "?view=try&n=11",
            Self::Seventeen => "?n=17",
            Self::Backwards => "?view=build&n=6",
            Self::Digits => "?view=table&period=3",
            Self::Opening => "?n=117",
            Self::Sequences => "?view=sequences&seq=A028932",
            Self::Pi => "?view=sequences&seq=A002491",
        }
    }
}

impl Question {
    pub(super) fn task(self) -> Task {
        let grow = |from, to| Task::Grow { from: Board::new(from), to: Board::new(to) };
        let quiz = |topic, start, choices, answer, listed| {
            Task::Quiz(Quiz { topic, start, choices, answer, listed })
        };
        match self {
            Self::FirstSowing => Task::Sow(&[0, 0, 0, 0, 5], Goal::AnyMove),
            Self::ReachTheStore => Task::Sow(&[0, 0, 3, 0, 2], Goal::ExtraTurn),
            Self::FindTheReadyPit => Task::Sow(&[0, 3, 2, 4, 3, 4], Goal::ExtraTurn),
            Self::ClearThree => Task::Sow(&[1, 2], Goal::Clear),
            Self::ClearFive => Task::Sow(&[1, 1, 3], Goal::Clear),
            Self::ClearNine => Task::Sow(&[1, 2, 2, 4], Goal::Clear),
            Self::MostInSixPits => quiz(Topic::MostStones, 0, &[9, 12, 17, 21], 17, &[]),
            Self::ClearSeventeen => Task::Sow(&[1, 1, 3, 2, 4, 6], Goal::Clear),
            Self::GrowToFour => grow(3, 4),
            Self::GrowToSix => grow(4, 6),
            Self::WriteFive => quiz(Topic::Digits { repeating: 0 }, 5, &[3, 4, 5], 5, FIRST_TWELVE),
            Self::WriteSeventeen => {
                quiz(Topic::Digits { repeating: 3 }, 13, &[15, 17, 16], 17, REPEAT)
            }
            Self::GrowToEighteen => grow(17, 18),
            Self::EighthPit => quiz(Topic::Opening(8), 18, &[19, 22, 24, 30], 22, OPENINGS),
            Self::MostInEighteenPits => quiz(Topic::MostStones, 17, &[51, 117, 171], 117, &[]),
            Self::ReadFromAfar => Task::Read(Board::new(4), Order::FarFirst),
            Self::ReadFromTheStore => Task::Read(Board::new(4), Order::StoreFirst),
            Self::SlideToPi => Task::Slide(NOTCHES_TO_PI),
        }
    }
}
