//! The hand, and how the stones lie in it.

use crate::geometry::alternate;
use crate::{Layout, Point, Position, Rect, Stage, Stone, StoneId};

/// A handful is at most this many stones wide. A larger one is held tighter.
const HANDFUL: f64 = 5.0;

/// The same in a hand that is drawn, and the room at each end of that hand.
const DRAWN_HANDFUL: f64 = 2.4;
const HAND_END: f64 = 1.4;

pub(crate) const LIFTED_SCALE: f64 = 1.1;

/// The hand as it is drawn in a move of several lifts. Its parts are placed from its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub palm: Rect,
    /// For a sign that says it is a hand.
    pub emblem: Rect,
    pub count: Rect,
}

impl Hand {
    fn of(layout: &Layout) -> Self {
        let (stone, along) = (layout.stone, |x: f64| layout.flat(Point { x, y: 0.0 }));
        let (end, to_end) = (HAND_END * stone, (DRAWN_HANDFUL + 1.0 + HAND_END) * stone / 2.0);
        let extent = layout.flat(Point { x: 2.0 * to_end + 1.3 * end, y: 2.1 * stone });
        Self {
            palm: Rect::around(Point::default(), extent.x, extent.y),
            emblem: Rect::around(along(-to_end), end, end),
            count: Rect::around(along(to_end), end, end),
        }
    }
}

impl Stage {
    /// Where the hand is in `position`, while it holds stones.
    pub fn hand_point(&self, position: &Position) -> Option<Point> {
        Some(self.layout.hollow_or_gap(position.hand_over()?)?.hand)
    }

    /// `None` in a move of one lift, whose handful is easy to follow without it.
    pub fn hand(&self) -> Option<Hand> {
        self.scene.is_relay().then(|| Hand::of(&self.layout))
    }

    /// The stones in the air. The last to fall is in the middle, so none shifts as the others leave.
    pub(crate) fn stones_in_hand(&self, position: &Position) -> Vec<Stone> {
        let Some(over) = self.hand_point(position) else { return Vec::new() };
        let (layout, lifted) = (&self.layout, position.lifted());
        let width = if self.scene.is_relay() { DRAWN_HANDFUL } else { HANDFUL };
        let stride = layout.stone * (width / lifted as f64).min(0.55);
        let length = layout.flat(Point { x: layout.size.width, y: layout.size.height }).x;
        let reach = (stride * (lifted / 2) as f64 + 0.7 * layout.stone).min(length / 2.0);
        let over = layout.flat(over);
        let centre = Point { x: over.x.clamp(reach, length - reach), ..over };
        let stone = |(slot, &id): (usize, &StoneId)| {
            let outwards = slot.div_ceil(2);
            let along = stride * outwards as f64 * alternate(slot);
            let point = layout.flat(centre.moved(along, 0.38 * layout.stone * alternate(outwards)));
            Stone { id, point, scale: LIFTED_SCALE, place: None, level: slot }
        };
        position.hand().stones.iter().enumerate().map(stone).collect()
    }
}
