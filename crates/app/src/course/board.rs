//! Play on a real board: two rows, under Basic rules and then Kalah's.

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon_kalah::Rules::{Basic, Kalah};

use super::card::KALAH_LAP;
use super::problem::{Aim, Problem};
use super::task::Task;

/// In the order in which they are taught. Links and saved progress hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Capture,
    Basic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    CrossOver,
    FirstCapture,
    PrepareACapture,
    LapIntoSeventeen,
    WinWithNine,
    WinByTheirStore,
}

const LAP_AND_CLEAR: &[u64] = &[1, 1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1];

impl Lesson {
    pub(super) fn questions(self) -> &'static [Question] {
        use Question::*;
        match self {
            Self::Capture => &[CrossOver, FirstCapture, PrepareACapture, LapIntoSeventeen],
            Self::Basic => &[WinWithNine, WinByTheirStore],
        }
    }

    pub(super) fn onward(self) -> &'static str {
        match self {
            Self::Capture => "?view=kalah",
            Self::Basic => "?view=kalah&rules=basic",
        }
    }
}

impl Question {
    pub(super) fn task(self) -> Task {
        let play =
            |rules, near, far, stores, aim| Task::Play(Problem { rules, near, far, stores, aim });
        match self {
            Self::CrossOver => {
                play(Kalah, [3, 2, 1, 6, 0, 0], [1, 2, 1, 3, 0, 2], [0, 0], Aim::Line(&[3]))
            }
            Self::FirstCapture => {
                play(Kalah, [2, 3, 1, 4, 0, 2], [1, 6, 2, 0, 1, 3], [0, 0], Aim::Line(&[5]))
            }
            Self::PrepareACapture => {
                play(Kalah, [2, 4, 1, 5, 3, 1], [7, 1, 0, 2, 0, 3], [0, 0], Aim::Line(&[1, 5]))
            }
            Self::LapIntoSeventeen => {
                play(Kalah, KALAH_LAP, [1, 2, 0, 3, 1, 2], [7, 7], Aim::Line(LAP_AND_CLEAR))
            }
            Self::WinWithNine => {
                play(Basic, [0, 0, 4, 2, 2, 1], [2, 0, 3, 1, 0, 4], [0, 0], Aim::Win)
            }
            Self::WinByTheirStore => {
                play(Basic, [0, 0, 0, 3, 8, 0], [1, 3, 0, 2, 4, 0], [0, 0], Aim::Win)
            }
        }
    }
}
