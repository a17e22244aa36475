//! Scrolling through more lines than a browser can hold.
//!
//! The browser scrolls through a window of a few of them, which slides along as an edge comes near.

use tchoukaillon_jobs::range::Range;

/// All the rows, or all the columns, of something that scrolls. They are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrollable {
    pub last: u64,
    pub window_len: u64,
    /// Lines drawn beyond each edge, so that quick scrolling shows no blank.
    pub spare: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollPosition {
    all: Scrollable,
    pub window: Range,
    /// The first line in sight.
    pub first: u64,
}

impl Scrollable {
    /// With this line the first in sight.
    pub fn starting(self, first: u64) -> ScrollPosition {
        let lines = Range { from: 0, to: self.last };
        let window = lines.part(first.saturating_sub(self.window_len / 2), self.window_len);
        ScrollPosition { all: self, window, first }
    }

    /// With this line in the middle of those in sight.
    pub fn around(self, line: u64, in_sight: u64) -> ScrollPosition {
        self.starting(line.saturating_sub(in_sight / 2))
    }
}

impl ScrollPosition {
    /// How many lines into the window it is scrolled.
    pub fn offset(self) -> u64 {
        self.first - self.window.from
    }

    /// After scrolling to this offset. In its outer fifths, the window slides.
    pub fn moved_to(self, offset: u64) -> Self {
        let first = self.window.from.saturating_add(offset).min(self.window.to);
        let margin = self.all.window_len / 5;
        let is_inside = (margin..self.all.window_len - margin).contains(&offset);
        if is_inside { Self { first, ..self } } else { self.all.starting(first) }
    }

    pub fn shows(self, line: u64, in_sight: u64) -> bool {
        line.checked_sub(self.first).is_some_and(|down| down < in_sight)
    }

    /// The lines to draw. At the very end, the frame cannot scroll as far as `first`.
    pub fn drawn(self, in_sight: u64) -> Range {
        let first = self.first.min(self.window.to.saturating_sub(in_sight));
        Range {
            from: first.saturating_sub(self.all.spare).max(self.window.from),
            to: first.saturating_add(in_sight + self.all.spare).min(self.window.to),
        }
    }
}
