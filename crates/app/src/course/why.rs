//! Why: that one row wins, that remainders give it, and that π comes out.

use strum::{IntoStaticStr, VariantArray};
use tchoukaillon::Board;

use super::inquiry::{Choice, Demo, Guess, Inquiry, Outline};
use super::task::Task;
use crate::why::Census;

/// In the order in which they are taught. Links and saved progress hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Unique,
    Remainders,
    Ramps,
    Circle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    TenRows,
    OneWayBack,
    RowsOfSeventeen,
    RowsOfEighteen,
    LayOutYourOwn,
    OverTheFence,
    BehindTheFence,
    BeforeTheFence,
    RepeatAfter,
    SownOnce,
    GrowToAMillion,
    FallByTwo,
    FirstRamp,
    SecondRamp,
    ThirdRamp,
    MovesOfPitTwo,
    EndsMeet,
    RunTheProduct,
    FindTheCircle,
}

/// What a step's argument is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rigour {
    /// It shows that something is so, on the boards that are tried.
    Experiment,
    /// It holds exactly, on every board.
    Proof,
    /// It rounds, and does not show that the error stays small.
    Sketch,
}

impl Lesson {
    pub fn questions(self) -> &'static [Question] {
        use Question::*;
        match self {
            Self::Unique => &[TenRows, OneWayBack, RowsOfSeventeen, RowsOfEighteen],
            Self::Remainders => {
                &[LayOutYourOwn, OverTheFence, BehindTheFence, BeforeTheFence, RepeatAfter]
            }
            Self::Ramps => &[SownOnce, GrowToAMillion, FallByTwo, FirstRamp, SecondRamp],
            Self::Circle => &[ThirdRamp, MovesOfPitTwo, EndsMeet, RunTheProduct, FindTheCircle],
        }
    }

    pub(super) fn onward(self) -> &'static str {
        match self {
            Self::Unique => "?view=build&n=18",
            Self::Remainders => "?view=table&period=3",
            Self::Ramps => "?n=1000000",
            Self::Circle => "?view=sequences&seq=A002491",
        }
    }
}

impl Question {
    pub(super) fn task(self) -> Task {
        use Choice::{AllButOneIn, Count, Hundredths, OneIn};
        const SLOPE: Choice = Choice::Outline(Outline::Slope);
        const SAW_TEETH: Choice = Choice::Outline(Outline::SawTeeth);
        const JUMBLE: Choice = Choice::Outline(Outline::Jumble);
        const TRIANGLE: Choice = Choice::Outline(Outline::Triangle);
        const QUARTER_CIRCLE: Choice = Choice::Outline(Outline::QuarterCircle);
        const SQUARE: Choice = Choice::Outline(Outline::Square);

        let probe = |demo, choices, answer| Inquiry::Probe(demo, Guess { choices, answer });
        Task::Inquire(match self {
            Self::TenRows => Inquiry::TryRows(Census { stones: 3, pits: 3 }),
            Self::OneWayBack => Inquiry::Undo(Board::new(7)),
            Self::RowsOfSeventeen => {
                probe(Demo::Lineage, &[Count(1), Count(2), Count(6), Count(17)], Count(1))
            }
            Self::RowsOfEighteen => probe(Demo::NewPit, &[Count(0), Count(1), Count(2)], Count(0)),
            Self::LayOutYourOwn => Inquiry::Divide(Board::new(15)),
            Self::OverTheFence => {
                probe(Demo::Crossing, &[Count(1), Count(2), Count(3), Count(6)], Count(3))
            }
            Self::BehindTheFence => {
                probe(Demo::Behind, &[Count(13), Count(14), Count(15), Count(16)], Count(15))
            }
            Self::BeforeTheFence => {
                probe(Demo::Remainder, &[Count(0), Count(1), Count(2), Count(5)], Count(2))
            }
            Self::RepeatAfter => {
                probe(Demo::Repeat, &[Count(4), Count(6), Count(9), Count(12)], Count(12))
            }
            Self::SownOnce => {
                probe(Demo::Tally, &[Count(1), Count(2), Count(3), Count(6)], Count(3))
            }
            Self::GrowToAMillion => probe(Demo::Growth, &[SLOPE, SAW_TEETH, JUMBLE], SAW_TEETH),
            Self::FallByTwo => {
                probe(Demo::Gifts, &[Count(10), Count(12), Count(13), Count(15)], Count(12))
            }
            Self::FirstRamp => {
                probe(Demo::Share(1), &[OneIn(4), OneIn(3), OneIn(2), AllButOneIn(3)], OneIn(2))
            }
            Self::SecondRamp => {
                probe(Demo::Share(2), &[OneIn(8), OneIn(4), OneIn(3), OneIn(2)], OneIn(4))
            }
            Self::ThirdRamp => {
                probe(Demo::Fit, &[AllButOneIn(3), AllButOneIn(6), AllButOneIn(12)], AllButOneIn(6))
            }
            Self::MovesOfPitTwo => probe(Demo::StoreEnd, &[OneIn(3), OneIn(4), OneIn(6)], OneIn(6)),
            Self::EndsMeet => {
                probe(Demo::Meeting, &[Count(25), Count(200), Count(500), Count(1_000)], Count(200))
            }
            Self::RunTheProduct => probe(
                Demo::Product,
                &[Hundredths(0), Hundredths(272), Hundredths(300), Hundredths(314)],
                Hundredths(314),
            ),
            Self::FindTheCircle => {
                probe(Demo::Circle, &[TRIANGLE, QUARTER_CIRCLE, SQUARE], QUARTER_CIRCLE)
            }
        })
    }

    pub fn rigour(self) -> Rigour {
        use Question::*;
        match self {
            TenRows | LayOutYourOwn | SownOnce | GrowToAMillion => Rigour::Experiment,
            OneWayBack | RowsOfSeventeen | RowsOfEighteen | OverTheFence | BehindTheFence
            | BeforeTheFence | RepeatAfter | FallByTwo => Rigour::Proof,
            FirstRamp | SecondRamp | ThirdRamp | MovesOfPitTwo | EndsMeet | RunTheProduct
            | FindTheCircle => Rigour::Sketch,
        }
    }
}
