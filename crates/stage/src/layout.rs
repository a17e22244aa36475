//! Where the hollows are.
//!
//! Each board keeps a lane free of hollows and labels. The hand travels along it,
//! and hops are drawn in it: above a lone row, and between two rows.
//!
//! An upright board is worked out lying flat, with its lane across, and then transposed.

use tchoukaillon::Pit;

use crate::{MOST_PITS, Place, Plan, Point, Rect, Side, Size};

/// Where something starts and ends, as shares of the board's breadth.
type Band = (f64, f64);

#[derive(Clone, Copy)]
struct Bands {
    cell: Band,
    bowl: Band,
    count: Band,
    label: Band,
    lane: Band,
}

const ROW: Bands = Bands {
    cell: (0.0, 1.0),
    bowl: (0.24, 0.725),
    count: (0.742, 0.878),
    label: (0.878, 0.962),
    lane: (0.0, 0.24),
};

const NEAR_ROW: Bands = Bands {
    cell: (0.5, 1.0),
    bowl: (0.57, 0.81),
    count: (0.82, 0.916),
    label: (0.916, 0.974),
    lane: (0.43, 0.57),
};

/// On the left, so that the stones still go round anticlockwise.
const NEAR_COLUMN: Bands = Bands {
    cell: (0.0, 0.5),
    bowl: (0.215, 0.42),
    count: (0.12, 0.205),
    label: (0.02, 0.12),
    lane: (0.42, 0.58),
};

/// The wood on each side of a bowl, and beyond each end of the board, in pits.
const RIM: f64 = 0.05;
const END: f64 = 0.14;

/// Stones are sized so that about this many fit a pit of a board with two rows.
const TWO_ROW_PIT_STONES: usize = 7;

impl Bands {
    fn facing(self) -> Self {
        let mirrored = |(start, end): Band| (1.0 - end, 1.0 - start);
        let [cell, bowl, count, label] =
            [self.cell, self.bowl, self.count, self.label].map(mirrored);
        Self { cell, bowl, count, label, ..self }
    }

    /// A store is as broad as both rows.
    fn of_store(self) -> Self {
        let outer = self.bowl.0.min(1.0 - self.bowl.1);
        Self { cell: (0.0, 1.0), bowl: (outer, 1.0 - outer), ..self }
    }
}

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

impl Hollow {
    /// Lettering stays level, so it keeps only the height that it needs.
    fn stood_up(self, pitch: f64) -> Self {
        let level = |rect: Rect, height: f64| {
            let room = rect.transposed();
            Rect::around(room.centre(), room.width, height.min(pitch))
        };
        Self {
            place: self.place,
            cell: self.cell.transposed(),
            bowl: self.bowl.transposed(),
            count: level(self.count, 0.97 * self.count.height),
            label: level(self.label, 0.45 * self.label.height),
            gate: self.gate.transposed(),
            hand: self.hand.transposed(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// In reading order, when the board lies flat.
    pub hollows: Vec<Hollow>,
    /// How far it is from one pit to the next.
    pub pitch: f64,
    /// The diameter of a stone.
    pub stone: f64,
    pub is_upright: bool,
}

impl Layout {
    pub fn new(plan: &Plan, size: Size) -> Self {
        let is_upright = matches!(plan, Plan::Upright(_));
        let (length, breadth) =
            if is_upright { (size.height, size.width) } else { (size.width, size.height) };
        let pitch = length / (plan.width() + 2.0 * END);
        let ruler = Ruler { pitch, breadth };
        let (hollows, bands, stones) = match plan {
            Plan::Row(columns) => (ruler.row(columns), ROW, columns.len().min(MOST_PITS as usize)),
            Plan::TwoRows(_) => {
                (ruler.two_rows(&plan.pits(), NEAR_ROW), NEAR_ROW, TWO_ROW_PIT_STONES)
            }
            Plan::Upright(_) => {
                let flat = ruler.two_rows(&plan.pits(), NEAR_COLUMN).into_iter();
                let hollows = flat.map(|hollow| hollow.stood_up(pitch)).collect();
                (hollows, NEAR_COLUMN, TWO_ROW_PIT_STONES)
            }
        };
        let pixels = |(start, end): Band| (end - start) * breadth;
        let bowl_width = pitch * (1.0 - 2.0 * RIM);
        // Two fit across a bowl, a handful fits the lane, and a full pit is one layer.
        let stone = (0.45 * bowl_width)
            .min(0.48 * pixels(bands.lane))
            .min((0.62 * bowl_width * pixels(bands.bowl) / stones as f64).sqrt());
        Self { size, hollows, pitch, stone, is_upright }
    }

    pub fn hollow(&self, place: Place) -> Option<&Hollow> {
        self.hollows.iter().find(|hollow| hollow.place == place)
    }

    /// The hollow itself if it is drawn, and else the gap that stands for it.
    pub(crate) fn hollow_or_gap(&self, place: Place) -> Option<&Hollow> {
        self.hollow(place).or_else(|| self.hollow(Place::Gap))
    }

    /// Turns a point into one whose `x` runs along the lane, or that back again.
    pub(crate) fn flat(&self, point: Point) -> Point {
        if self.is_upright { point.transposed() } else { point }
    }
}

/// Turns pits along the board, and shares of its breadth, into pixels.
struct Ruler {
    pitch: f64,
    breadth: f64,
}

impl Ruler {
    fn row(&self, columns: &[(Place, f64)]) -> Vec<Hollow> {
        let mut left = 0.0;
        let hollow = |&(place, width): &(Place, f64)| {
            let hollow = self.hollow(place, left, width, ROW);
            left += width;
            // A little above the middle of the lane, to clear the hops' numbers.
            Hollow { hand: hollow.hand.moved(0.0, -0.012 * self.breadth), ..hollow }
        };
        columns.iter().map(hollow).collect()
    }

    fn two_rows(&self, pits: &[Pit], near: Bands) -> Vec<Hollow> {
        let bands = |side: Side| if side == Side::Near { near } else { near.facing() };
        let pit = |side: Side, (&pit, column): (&Pit, u32)| {
            self.hollow(Place::Pit(side, pit), column.into(), 1.0, bands(side))
        };
        let store = |side: Side, left: f64, inwards: f64| {
            let hollow = self.hollow(Place::Store(side), left, 1.0, bands(side).of_store());
            let gate = hollow.bowl.centre().moved(inwards * hollow.bowl.width / 2.0, 0.0);
            Hollow { gate, hand: gate.moved(inwards * self.pitch / 2.0, 0.0), ..hollow }
        };
        [store(Side::Far, 0.0, 1.0)]
            .into_iter()
            .chain(pits.iter().rev().zip(1..).map(|at| pit(Side::Far, at)))
            .chain(pits.iter().zip(1..).map(|at| pit(Side::Near, at)))
            .chain([store(Side::Near, pits.len() as f64 + 1.0, -1.0)])
            .collect()
    }

    fn hollow(&self, place: Place, left: f64, width: f64, bands: Bands) -> Hollow {
        let rect = |(top, bottom): Band| Rect {
            left: (END + left) * self.pitch,
            top: top * self.breadth,
            width: width * self.pitch,
            height: (bottom - top) * self.breadth,
        };
        let (bowl, hand) = (rect(bands.bowl).narrowed(RIM * self.pitch), rect(bands.lane).centre());
        Hollow {
            place,
            cell: rect(bands.cell),
            bowl,
            count: rect(bands.count),
            label: rect(bands.label),
            gate: Point { y: hand.y.clamp(bowl.top, bowl.bottom()), ..hand },
            hand,
        }
    }
}
