use crate::course::Diagram;
use crate::why::examples::{CUPPED, LAST_CUPPED_PIT, MET_RAMP};

/// The lengths that move into the square. More would leave no room for their labels.
pub(super) const SIDES: u64 = 4;

/// A diagram's slider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slider {
    pub measure: Measure,
    /// From left to right. Pits run as they do on the board.
    pub notches: Vec<u64>,
    pub start: u64,
    /// Whether the guess is a prediction, which the last notch settles. Any other slider waits
    /// for the right answer, and then shows that it was no accident.
    pub settles: bool,
}

/// What a slider's value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Stones,
    MovesMade,
    MovesUndone,
    Pit,
    Ramps,
}

impl Slider {
    pub(crate) fn of(diagram: Diagram) -> Option<Self> {
        use Measure::*;
        let settling = |measure, notches: Vec<u64>| {
            Some(Self { measure, start: notches[0], notches, settles: true })
        };
        let later =
            |measure, notches, start| Some(Self { measure, notches, start, settles: false });
        let game = || (0..=17).collect();
        match diagram {
            Diagram::Lineage => settling(MovesUndone, game()),
            Diagram::Crossing => later(Pit, vec![6, 5, 4, 3], 6),
            Diagram::Behind => later(MovesMade, game(), 0),
            Diagram::Remainder => later(Pit, vec![6, 5, 4, 3, 2, 1], 2),
            Diagram::Tally => settling(MovesMade, game()),
            Diagram::Growth => {
                settling(Stones, vec![17, 33, 57, 117, 300, 1_000, 10_000, 100_000, 1_000_000])
            }
            Diagram::Cups(asked) => {
                later(Pit, (LAST_CUPPED_PIT..=CUPPED.pit_count()).rev().collect(), asked)
            }
            Diagram::Fit => later(Ramps, (1..=5).collect(), 3),
            Diagram::StoreEnd => later(Pit, vec![5, 4, 3, 2, 1], 2),
            Diagram::Meeting(_) => later(Ramps, vec![1, 2, 3, 5, MET_RAMP, 25], MET_RAMP),
            Diagram::Product => settling(Ramps, vec![1, 2, 3, 5, 10, 30, 100, 1_000, 10_000]),
            Diagram::Sides => Some(Self {
                measure: Ramps,
                notches: (0..=SIDES).collect(),
                start: 2,
                settles: true,
            }),
            Diagram::Circle => settling(Ramps, vec![SIDES, 6, 10, 20, 40]),
            Diagram::NewPit | Diagram::Repeat | Diagram::Share(_) => None,
        }
    }
}
