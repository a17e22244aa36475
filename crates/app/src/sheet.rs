//! Scrolling through more lines than a browser can hold.
//!
//! The browser scrolls through a sheet of a few of them, which slides along as an edge comes near.

use tchoukaillon_jobs::range::Range;

/// All the rows, or all the columns, of something that scrolls. They are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub last: u64,
    pub sheet_lines: u64,
    /// Lines drawn beyond each edge, so that quick scrolling shows no blank.
    pub spare: u64,
}

/// Where an [`Extent`] is scrolled to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    extent: Extent,
    pub lines: Range,
    /// The first line in sight.
    pub first: u64,
}

impl Extent {
    /// With this line the first in sight.
    pub fn starting(self, first: u64) -> Sheet {
        let all = Range { from: 0, to: self.last };
        let lines = all.part(first.saturating_sub(self.sheet_lines / 2), self.sheet_lines);
        Sheet { extent: self, lines, first }
    }

    /// With this line in the middle of those in sight.
    pub fn around(self, line: u64, in_sight: u64) -> Sheet {
        self.starting(line.saturating_sub(in_sight / 2))
    }
}

impl Sheet {
    /// How many lines along the sheet it is scrolled.
    pub fn offset(self) -> u64 {
        self.first - self.lines.from
    }

    /// After scrolling to this offset. In the outer fifths of the sheet, the sheet slides.
    pub fn moved_to(self, offset: u64) -> Self {
        let first = self.lines.from.saturating_add(offset).min(self.lines.to);
        let margin = self.extent.sheet_lines / 5;
        let is_inside = (margin..self.extent.sheet_lines - margin).contains(&offset);
        if is_inside { Self { first, ..self } } else { self.extent.starting(first) }
    }

    pub fn shows(self, line: u64, in_sight: u64) -> bool {
        line.checked_sub(self.first).is_some_and(|down| down < in_sight)
    }

    /// The lines to draw. At the very end, the frame cannot scroll as far as `first`.
    pub fn drawn(self, in_sight: u64) -> Range {
        let first = self.first.min(self.lines.to.saturating_sub(in_sight));
        Range {
            from: first.saturating_sub(self.extent.spare).max(self.lines.from),
            to: first.saturating_add(in_sight + self.extent.spare).min(self.lines.to),
        }
    }
}
