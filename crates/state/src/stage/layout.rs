//! Where the hollows are.

use tchoukaillon::Pit;

use crate::FEWEST_PITS;

/// The most pits that a winning board draws.
pub const MOST_PITS: u64 = 24;

/// A move from beyond [`MOST_PITS`] borrows the far end of the board: its own
/// stretch of pits, wide enough for long numbers, and a gap.
pub(super) const STRETCH_PITS: u64 = 3;
const STRETCH_WIDTH: f32 = 1.75;
const PITS_BESIDE_STRETCH: u64 = 18;
const GAP_WIDTH: f32 =
    (MOST_PITS - PITS_BESIDE_STRETCH) as f32 - STRETCH_PITS as f32 * STRETCH_WIDTH;

/// The wood around each hollow, and beyond each end.
const RIM: f32 = 0.14;
const END: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Pit(Pit),
    /// Pits that are not drawn.
    Gap,
    Store,
    /// The opponent's side, where a surplus ends up.
    Past,
}

impl Place {
    pub fn pit(self) -> Option<Pit> {
        if let Self::Pit(pit) = self { Some(pit) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub place: Place,
    /// The centre.
    pub x: f32,
    pub width: f32,
    pub hollow_width: f32,
    pub hollow_height: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// From left to right.
    pub columns: Vec<Column>,
    pub width: f32,
    /// The height of the tallest hollow.
    pub height: f32,
}

impl Layout {
    /// Pits `1..=pits`, or with a `stretch`, that pit and its neighbours in place of the farthest.
    pub(super) fn new(pits: u64, stretch: Option<Pit>, with_past: bool) -> Self {
        let pits = pits.max(FEWEST_PITS);
        // Longer boards are drawn smaller and hold more, so their hollows grow taller.
        let extra = (pits.min(MOST_PITS) - FEWEST_PITS) as f32;
        let pit_height = 1.0 - RIM + extra * 0.078;
        let height = pit_height + 0.16;

        let near = if stretch.is_some() { PITS_BESIDE_STRETCH } else { pits };
        let mut places: Vec<(Place, f32)> = Vec::new();
        places.extend(with_past.then_some((Place::Past, 1.0)));
        places.push((Place::Store, 1.3 + extra * 0.075));
        places.extend(Pit::all().take(near as usize).map(|pit| (Place::Pit(pit), 1.0)));
        if let Some(top) = stretch {
            places.push((Place::Gap, GAP_WIDTH));
            let far = (0..STRETCH_PITS).rev().filter_map(|back| Pit::new(top.get() - back));
            places.extend(far.map(|pit| (Place::Pit(pit), STRETCH_WIDTH)));
        }

        let mut edge = END;
        let mut columns: Vec<Column> = Vec::new();
        for (place, width) in places {
            let hollow_height = if place == Place::Store { height } else { pit_height };
            columns.push(Column {
                place,
                x: edge + width / 2.0,
                width,
                hollow_width: width - RIM,
                hollow_height,
            });
            edge += width;
        }
        columns.reverse();
        Self { columns, width: edge + END, height }
    }

    pub(super) fn index_of(&self, place: Place) -> Option<usize> {
        self.columns.iter().position(|column| column.place == place)
    }

    /// The centre of a place; of the gap, for a pit that is not drawn.
    pub fn x_of(&self, place: Place) -> f32 {
        let index = self.index_of(place).or_else(|| self.index_of(Place::Gap));
        self.columns[index.unwrap_or(0)].x
    }

    /// How many pits are drawn.
    pub fn pits(&self) -> u64 {
        self.columns.iter().filter_map(|column| column.place.pit()).count() as u64
    }
}
