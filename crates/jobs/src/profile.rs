//! The profile of a whole board: which pits are in view, and what they hold.

use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Pit};

use crate::job::Job;

const LIGHT_STONES: u64 = 10_u64.pow(13);

/// The closest zoom, in pits.
const NARROWEST: u64 = 8;

/// Fractions of the width are whole numbers out of this.
pub const WIDTH: i64 = 1 << 12;

/// A stretch of `len` pits, starting at pit `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    pub first: u64,
    pub len: u64,
}

impl Viewport {
    pub fn whole(pits: u64) -> Self {
        Self { first: 1, len: pits.max(1) }
    }

    /// The closest zoom on one pit.
    pub fn around(pit: u64, pits: u64) -> Self {
        Self { first: pit.saturating_sub(NARROWEST / 2), len: NARROWEST }.within(pits)
    }

    /// The nearest stretch that lies on a board of this many pits.
    pub fn within(self, pits: u64) -> Self {
        let pits = pits.max(1);
        let len = self.len.max(NARROWEST).min(pits);
        Self { first: self.first.clamp(1, pits - len + 1), len }
    }

    pub fn last(self) -> u64 {
        self.first + self.len - 1
    }

    /// The pit at a fraction of the width.
    pub fn pit_at(self, fraction: i64) -> u64 {
        self.first + self.len * fraction.clamp(0, WIDTH - 1) as u64 / WIDTH as u64
    }

    /// Scales the stretch by `scale / WIDTH`, keeping the pit at `anchor` in place.
    pub fn zoomed(self, scale: i64, anchor: i64, pits: u64) -> Self {
        let scaled = self.len.saturating_mul(scale.max(1) as u64);
        // Rounding away from the old length lets small gestures move a close view.
        let len = if scale > WIDTH { scaled.div_ceil(WIDTH as u64) } else { scaled / WIDTH as u64 };
        let len = Self { first: 1, len }.within(pits).len;
        let before_anchor = Self { first: 0, len }.pit_at(anchor);
        Self { first: self.pit_at(anchor).saturating_sub(before_anchor), len }.within(pits)
    }

    /// Moves outwards by a fraction of the width, or inwards if it is negative.
    pub fn panned(self, fraction: i64, pits: u64) -> Self {
        Self { first: self.first.saturating_add_signed(self.len as i64 * fraction / WIDTH), ..self }
            .within(pits)
    }

    /// The first pit of a column, when the stretch is cut into `columns`.
    pub fn column_start(self, column: u64, columns: u64) -> u64 {
        self.first + (self.len * column).div_ceil(columns)
    }
}

/// Finds the [`extremes`] for a chart of some of a board's pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileJob {
    pub board: Board,
    pub viewport: Viewport,
    pub columns: u64,
}

impl Job for ProfileJob {
    type Output = Vec<(u64, u64)>;

    fn is_light(&self) -> bool {
        self.board.stones() <= LIGHT_STONES
    }

    fn run(&self, _: u64) -> Self::Output {
        extremes(self.board, self.viewport, self.columns)
    }
}

/// The least and the greatest count in each column, so that no spike is lost.
///
/// A stretch with fewer pits than `columns` gets one column for each pit.
pub fn extremes(board: Board, view: Viewport, columns: u64) -> Vec<(u64, u64)> {
    let columns = columns.min(view.len);
    let mut runs = board.runs();
    let mut run = runs.find(|run| run.last_pit().get() >= view.first);
    let column = |column: u64| {
        let last = view.column_start(column + 1, columns) - 1;
        let mut pit = view.column_start(column, columns);
        let (mut least, mut most) = (u64::MAX, 0);
        while pit <= last {
            let Some(current) = run else { return (0, most) };
            let count = |pit| Pit::new(pit).and_then(|pit| current.stones_in(pit)).unwrap_or(0);
            // Counts rise along a run, so its ends within the column are its extremes.
            let end = current.last_pit().get().min(last);
            least = least.min(count(pit));
            most = most.max(count(end));
            if end == current.last_pit().get() {
                run = runs.next();
            }
            pit = end + 1;
        }
        (least, most)
    };
    (0..columns).map(column).collect()
}
