//! The part of Knuth's array that can be scrolled through.

use tchoukaillon::Place;

use crate::route::ARRAY_LINES;
use crate::scrolling::Scrollable;

/// Its rows, or its columns. A window has so few that the numbers in it are about equally long.
pub const ARRAY_SIDE: Scrollable = Scrollable { last: ARRAY_LINES - 1, window_len: 200, spare: 3 };

/// Every number up to this is within the rows and columns that can be looked at.
pub const SURELY_ON_A_SHEET: u64 = 10_u64.pow(13);

/// Where a number stands, if it is within them.
pub fn place_in_reach(number: u64) -> Option<Place> {
    Place::of(number).filter(|place| place.row.max(place.column) < ARRAY_LINES)
}
