//! Play on a real board: two rows, under Basic rules, then Kalah's, then Avalanche's.

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon_kalah::Rules::{Avalanche, Basic, Kalah};

use super::card::KALAH_LAP;
use super::problem::{Aim, Bout, Problem};
use super::task::Task;

/// In the order in which they are taught. Links and saved progress hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Board,
    Extra,
    Empty,
    Spot,
    Basic,
    Spoil,
    Farthest,
    Game,
    Kalah,
    Capture,
    Guard,
    Count,
    Match,
    Avalanche,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Question {
    OwnPits,
    GoRound,
    LandInYourStore,
    LandInTheirStore,
    SowTheLastPit,
    WinWithThree,
    WinWithFour,
    WinWithNine,
    WinByTheirStore,
    SpoilThree,
    SpoilFour,
    SowOtherwise,
    PlayBasic,
    SkipTheirStore,
    StoreTwo,
    CrossOver,
    FirstCapture,
    PrepareACapture,
    LapIntoSeventeen,
    SaveFive,
    EndAndCount,
    PlayKalah,
    LiftOnce,
    LiftTwice,
}

const LAP_AND_CLEAR: &[u64] = &[1, 1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1];

impl Lesson {
    pub(super) fn questions(self) -> &'static [Question] {
        use Question::*;
        match self {
            Self::Board => &[OwnPits, GoRound],
            Self::Extra => &[LandInYourStore, LandInTheirStore],
            Self::Empty => &[SowTheLastPit],
            Self::Spot => &[WinWithThree, WinWithFour],
            Self::Basic => &[WinWithNine, WinByTheirStore],
            Self::Spoil => &[SpoilThree, SpoilFour],
            Self::Farthest => &[SowOtherwise],
            Self::Game => &[PlayBasic],
            Self::Kalah => &[SkipTheirStore, StoreTwo],
            Self::Capture => &[CrossOver, FirstCapture, PrepareACapture, LapIntoSeventeen],
            Self::Guard => &[SaveFive],
            Self::Count => &[EndAndCount],
            Self::Match => &[PlayKalah],
            Self::Avalanche => &[LiftOnce, LiftTwice],
        }
    }

    pub(super) fn onward(self) -> &'static str {
        match self {
            Self::Board
            | Self::Extra
            | Self::Empty
            | Self::Spot
            | Self::Spoil
            | Self::Farthest
            | Self::Game => "?view=kalah&rules=basic&near=3,3,3&far=3,3,3&opponent=gentle",
            Self::Basic => "?view=kalah&rules=basic",
            Self::Kalah | Self::Guard | Self::Count | Self::Match => "?view=kalah&opponent=gentle",
            Self::Capture => "?view=kalah",
            Self::Avalanche => "?view=kalah&rules=avalanche&opponent=gentle",
        }
    }
}

impl Question {
    pub(super) fn task(self) -> Task {
        use Aim::{Guard, Line, OneOf, Win};
        let play =
            |rules, near, far, stores, aim| Task::Play(Problem { rules, near, far, stores, aim });
        let basic = |near, far, aim| play(Basic, near, far, [0, 0], aim);
        let kalah = |near, far, aim| play(Kalah, near, far, [0, 0], aim);
        let avalanche = |near, far, aim| play(Avalanche, near, far, [0, 0], aim);
        let bout = |rules, pits, stones| Task::Bout(Bout { rules, pits, stones });
        match self {
            Self::OwnPits => basic([4; 6], [4; 6], OneOf(&[1, 2, 3, 4, 5, 6])),
            Self::GoRound => basic([2, 3, 1, 1, 5, 0], [1, 2, 1, 3, 2, 2], Line(&[2])),
            Self::LandInYourStore => basic([2, 1, 2, 3, 4, 2], [2, 1, 3, 1, 1, 2], Line(&[3])),
            Self::LandInTheirStore => basic([1, 2, 1, 1, 1, 8], [1, 0, 2, 1, 0, 2], Line(&[1])),
            Self::SowTheLastPit => {
                play(Basic, [0, 0, 0, 0, 0, 3], [0, 2, 0, 1, 3, 0], [5, 12], Win)
            }
            Self::WinWithThree => basic([0, 0, 0, 0, 2, 1], [1, 0, 2, 0, 3, 0], Win),
            Self::WinWithFour => basic([0, 0, 0, 3, 1, 0], [0, 2, 1, 0, 0, 2], Win),
            Self::WinWithNine => basic([0, 0, 4, 2, 2, 1], [2, 0, 3, 1, 0, 4], Win),
            Self::WinByTheirStore => basic([0, 0, 0, 3, 8, 0], [1, 3, 0, 2, 4, 0], Win),
            Self::SpoilThree => basic([0, 0, 1, 2, 3, 0], [0, 0, 0, 0, 2, 1], Guard(2)),
            Self::SpoilFour => basic([0, 1, 5, 1, 0, 0], [0, 0, 0, 3, 1, 0], Guard(4)),
            Self::SowOtherwise => basic([0, 2, 0, 3, 0, 1], [0, 0, 2, 2, 0, 0], Line(&[5])),
            Self::PlayBasic => bout(Basic, 3, 3),
            Self::SkipTheirStore => kalah([1, 2, 1, 1, 1, 8], [1, 0, 2, 1, 0, 2], Line(&[1])),
            Self::StoreTwo => kalah([1, 1, 1, 1, 2, 2], [2, 0, 1, 3, 1, 2], Line(&[2, 1])),
            Self::CrossOver => kalah([3, 2, 1, 6, 0, 0], [1, 2, 1, 3, 0, 2], Line(&[3])),
            Self::FirstCapture => kalah([2, 3, 1, 4, 0, 2], [1, 6, 2, 0, 1, 3], Line(&[5])),
            Self::PrepareACapture => kalah([2, 4, 1, 5, 3, 1], [7, 1, 0, 2, 0, 3], Line(&[1, 5])),
            Self::LapIntoSeventeen => {
                play(Kalah, KALAH_LAP, [1, 2, 0, 3, 1, 2], [7, 7], Line(LAP_AND_CLEAR))
            }
            Self::SaveFive => kalah([1, 0, 5, 0, 1, 0], [0, 3, 1, 0, 0, 0], Guard(4)),
            Self::EndAndCount => play(Kalah, [0, 0, 0, 0, 2, 1], [0, 2, 0, 1, 3, 0], [22, 17], Win),
            Self::PlayKalah => bout(Kalah, 6, 4),
            Self::LiftOnce => avalanche([1, 0, 1, 2, 0, 0], [1, 2, 0, 1, 0, 2], Line(&[4])),
            Self::LiftTwice => avalanche([2, 0, 1, 0, 1, 0], [2, 0, 1, 3, 0, 1], Line(&[6])),
        }
    }
}
