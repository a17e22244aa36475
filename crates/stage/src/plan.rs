//! Which hollows a board has, and how wide each is beside the others.

use tchoukaillon::Pit;

use crate::Place;

/// As in Kalah, no lone row is drawn with fewer pits.
pub const FEWEST_PITS: u64 = 6;

/// The most pits that fit a phone's width.
pub const MOST_PITS: u64 = 24;

/// How many far pits [`Plan::with_stretch`] draws.
pub const STRETCH_PITS: u64 = 3;

/// From this pit on, the numbers of a stretch need wider columns.
const LONG_NUMBERS_FROM: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    /// From left to right, each place with its width in pits.
    Row(Vec<(Place, f64)>),
    /// Two facing rows of this many pits, each with a store at its owner's right hand.
    TwoRows(u64),
    /// The same board stood on end, with the near store at the bottom.
    Upright(u64),
}

impl Plan {
    /// A row of at least [`FEWEST_PITS`], which ends in a store or a supply.
    pub fn row(pits: u64, end: Place) -> Self {
        let pits = pits.max(FEWEST_PITS);
        // Longer rows have more stones to store.
        let end_width = 1.5 + 0.09 * (pits.min(MOST_PITS) - FEWEST_PITS) as f64;
        Self::Row(columns(1, pits, 1.0).chain([(end, end_width)]).collect())
    }

    /// [`MOST_PITS`] columns wide, with `top` and the pits before it in place of the farthest.
    pub fn with_stretch(top: Pit, end: Place) -> Self {
        let near = if top.get() < LONG_NUMBERS_FROM { 18 } else { 12 };
        let width = (MOST_PITS - near - 1) as f64 / STRETCH_PITS as f64;
        let stretch = columns(top.get() + 1 - STRETCH_PITS, top.get(), width);
        let whole = Self::row(MOST_PITS, end);
        let rest = whole.columns().iter().skip((MOST_PITS - near) as usize).copied();
        Self::Row(stretch.chain([(Place::Gap, 1.0)]).chain(rest).collect())
    }

    /// Adds [`Place::Past`]. It takes its room from the store, so that no pit moves.
    pub fn with_past(self) -> Self {
        match self.columns() {
            [pits @ .., (store, width)] => {
                Self::Row([pits, &[(*store, width * 0.55), (Place::Past, width * 0.45)]].concat())
            }
            [] => self,
        }
    }

    /// The pits of the near side, from left to right.
    pub fn pits(&self) -> Vec<Pit> {
        match self {
            Self::Row(columns) => columns.iter().filter_map(|(place, _)| place.pit()).collect(),
            Self::TwoRows(pits) | Self::Upright(pits) => {
                (1..=*pits).rev().filter_map(Pit::new).collect()
            }
        }
    }

    pub fn has_two_rows(&self) -> bool {
        !matches!(self, Self::Row(_))
    }

    /// Whether a lone row has this hollow.
    pub fn has(&self, place: Place) -> bool {
        self.columns().iter().any(|&(other, _)| other == place)
    }

    /// The length of the whole board, in pits.
    pub fn width(&self) -> f64 {
        match self {
            Self::Row(columns) => columns.iter().map(|(_, width)| width).sum(),
            Self::TwoRows(pits) | Self::Upright(pits) => *pits as f64 + 2.0,
        }
    }

    fn columns(&self) -> &[(Place, f64)] {
        match self {
            Self::Row(columns) => columns,
            Self::TwoRows(_) | Self::Upright(_) => &[],
        }
    }
}

fn columns(nearest: u64, farthest: u64, width: f64) -> impl Iterator<Item = (Place, f64)> {
    (nearest..=farthest).rev().filter_map(Pit::new).map(move |pit| (pit.into(), width))
}
