//! Where [`Marks`](crate::Marks) go on a layout. The page and a picture agree on it.

use crate::{Hollow, Layout, Rect, Side};

impl Layout {
    /// How thick a ring is. It lies just outside its bowl.
    pub fn ring_width(&self) -> f64 {
        (self.stone / 7.0).clamp(2.5, 4.0)
    }

    /// A pit's worth: in the lane, against the pit.
    pub fn worth_tag(&self, hollow: &Hollow) -> Rect {
        let half_lane = hollow.gate.distance(hollow.hand);
        let height = (1.15 * half_lane).min(0.46 * self.pitch);
        let room = if self.is_upright { 1.6 * half_lane } else { 0.94 * self.pitch };
        let width = room.min(2.2 * height);
        let depth = if self.is_upright { width } else { height };
        let offset = depth / 2.0 + 1.5 * self.ring_width();
        Rect::around(hollow.gate.towards(hollow.hand, offset / half_lane), width, height)
    }

    /// A pit's numbers in a path, this many characters long: in its bowl, away from the lane.
    pub fn path_tag(&self, hollow: &Hollow, characters: usize) -> Rect {
        let Hollow { bowl, gate, .. } = *hollow;
        let height = 0.42 * bowl.width.min(bowl.height).min(80.0);
        let width = (height * (0.5 + 0.4 * characters as f64)).clamp(height, 1.1 * bowl.width);
        let depth = if self.is_upright { width } else { height };
        let far_rim = gate.towards(bowl.centre(), 2.0);
        let inset = depth / 2.0 / far_rim.distance(gate);
        Rect::around(far_rim.towards(gate, inset), width, height)
    }

    /// One side's pits with their lettering, out to the board's edge.
    pub fn row(&self, side: Side) -> Option<Rect> {
        self.pits(side).map(|pit| pit.cell).reduce(Rect::joined)
    }

    /// The strip of wood on which a side's counts and labels are written, out to the edge.
    pub fn row_lettering(&self, side: Side) -> Option<Rect> {
        let lettering = self.pits(side).flat_map(|pit| [pit.count, pit.label]);
        lettering.chain(self.row_edge(side)).reduce(Rect::joined)
    }

    /// The board's edge along a side's [row](Layout::row).
    pub fn row_edge(&self, side: Side) -> Option<Rect> {
        let (row, thickness) = (self.row(side)?, 1.4 * self.ring_width());
        Some(match (self.is_upright, side) {
            (false, Side::Near) => Rect { top: row.bottom() - thickness, height: thickness, ..row },
            (false, Side::Far) => Rect { height: thickness, ..row },
            (true, Side::Near) => Rect { width: thickness, ..row },
            (true, Side::Far) => Rect { left: row.right() - thickness, width: thickness, ..row },
        })
    }

    fn pits(&self, side: Side) -> impl Iterator<Item = &Hollow> {
        self.hollows.iter().filter(move |it| it.place.pit().is_some() && it.place.side() == side)
    }
}
