//! Where the hollows are.
//!
//! Each board keeps a lane free of hollows and labels. The hand travels along it,
//! and hops are drawn in it: above a lone row, and between two rows.

use tchoukaillon::Pit;

use crate::{MOST_PITS, Place, Plan, Point, Rect, Side, Size};

/// The top and the bottom of something, as shares of the board's height.
type Band = (f64, f64);

struct Bands {
    bowl: Band,
    count: Band,
    label: Band,
}

const ROW_LANE: Band = (0.0, 0.24);
const ROW: Bands = Bands { bowl: (0.24, 0.745), count: (0.76, 0.885), label: (0.885, 0.97) };

const MIDDLE_LANE: Band = (0.425, 0.575);
const NEAR_ROW: Bands = Bands { bowl: (0.575, 0.825), count: (0.835, 0.93), label: (0.93, 0.99) };
const FAR_ROW: Bands = Bands { bowl: (0.175, 0.425), count: (0.07, 0.165), label: (0.01, 0.07) };

/// The wood on each side of a bowl, and beyond each end of the board, in pits.
const RIM: f64 = 0.07;
const END: f64 = 0.14;

/// Stones are sized so that this many fit a pit of a board with two rows.
const TWO_ROW_PIT_STONES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hollow {
    pub place: Place,
    /// All that belongs to it, and can be tapped.
    pub cell: Rect,
    pub bowl: Rect,
    pub count: Rect,
    pub label: Rect,
    /// The point of its rim that faces the lane.
    pub gate: Point,
    /// Where the hand is when it is over this hollow.
    pub hand: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// In reading order.
    pub hollows: Vec<Hollow>,
    /// The width of a pit's cell.
    pub pitch: f64,
    /// The diameter of a stone.
    pub stone: f64,
}

impl Layout {
    pub fn new(plan: &Plan, size: Size) -> Self {
        let pitch = size.width / (plan.width() + 2.0 * END);
        let ruler = Ruler { pitch, height: size.height };
        let (hollows, lane, bowl, stones) = match plan {
            Plan::Row(columns) => {
                let stones = columns.len().min(MOST_PITS as usize);
                (ruler.row(columns), ROW_LANE, ROW.bowl, stones)
            }
            Plan::TwoRows(_) | Plan::Upright(_) => {
                (ruler.two_rows(&plan.pits()), MIDDLE_LANE, NEAR_ROW.bowl, TWO_ROW_PIT_STONES)
            }
        };
        let height = |(top, bottom): Band| (bottom - top) * size.height;
        let bowl_width = pitch * (1.0 - 2.0 * RIM);
        // Two fit across a bowl, a handful fits the lane, and a full pit is one layer.
        let stone = (0.46 * bowl_width)
            .min(0.48 * height(lane))
            .min((0.62 * bowl_width * height(bowl) / stones as f64).sqrt());
        Self { size, hollows, pitch, stone }
    }

    pub fn hollow(&self, place: Place) -> Option<&Hollow> {
        self.hollows.iter().find(|hollow| hollow.place == place)
    }

    /// The hollow itself if it is drawn, and else the gap that stands for it.
    pub(crate) fn hollow_or_gap(&self, place: Place) -> Option<&Hollow> {
        self.hollow(place).or_else(|| self.hollow(Place::Gap))
    }
}

/// Turns pits across, and shares of the height down, into pixels.
struct Ruler {
    pitch: f64,
    height: f64,
}

impl Ruler {
    fn row(&self, columns: &[(Place, f64)]) -> Vec<Hollow> {
        let mut left = 0.0;
        let hollow = |&(place, width): &(Place, f64)| {
            let across = (left, width);
            left += width;
            let hollow = self.hollow(place, across, &ROW, (0.0, 1.0), ROW_LANE);
            // A little above the middle of the lane, to clear the hops' numbers.
            Hollow { hand: hollow.hand.moved(0.0, -0.012 * self.height), ..hollow }
        };
        columns.iter().map(hollow).collect()
    }

    fn two_rows(&self, pits: &[Pit]) -> Vec<Hollow> {
        let pit = |side: Side, bands: &Bands, cell: Band, (&pit, column): (&Pit, u32)| {
            self.hollow(Place::Pit(side, pit), (column.into(), 1.0), bands, cell, MIDDLE_LANE)
        };
        let store = |side: Side, row: &Bands, left: f64, inwards: f64| {
            let bands = Bands { bowl: (FAR_ROW.bowl.0, NEAR_ROW.bowl.1), ..*row };
            let hollow =
                self.hollow(Place::Store(side), (left, 1.0), &bands, (0.0, 1.0), MIDDLE_LANE);
            let gate = hollow.bowl.centre().moved(inwards * hollow.bowl.width / 2.0, 0.0);
            Hollow { gate, hand: gate.moved(inwards * self.pitch / 2.0, 0.0), ..hollow }
        };
        let far = pits.iter().rev().zip(1..).map(|at| pit(Side::Far, &FAR_ROW, (0.0, 0.5), at));
        let near = pits.iter().zip(1..).map(|at| pit(Side::Near, &NEAR_ROW, (0.5, 1.0), at));
        [store(Side::Far, &FAR_ROW, 0.0, 1.0)]
            .into_iter()
            .chain(far)
            .chain(near)
            .chain([store(Side::Near, &NEAR_ROW, pits.len() as f64 + 1.0, -1.0)])
            .collect()
    }

    fn hollow(
        &self,
        place: Place,
        (left, width): (f64, f64),
        bands: &Bands,
        cell: Band,
        lane: Band,
    ) -> Hollow {
        let rect = |(top, bottom): Band| Rect {
            left: (END + left) * self.pitch,
            top: top * self.height,
            width: width * self.pitch,
            height: (bottom - top) * self.height,
        };
        let (bowl, hand) = (rect(bands.bowl).narrowed(RIM * self.pitch), rect(lane).centre());
        Hollow {
            place,
            cell: rect(cell),
            bowl,
            count: rect(bands.count),
            label: rect(bands.label),
            gate: Point { y: hand.y.clamp(bowl.top, bowl.bottom()), ..hand },
            hand,
        }
    }
}
