//! Scrolling through the table and the array.

use proptest::prelude::*;
use tchoukaillon::Board;
use tchoukaillon_app::pages::sequences::ARRAY_SIDE;
use tchoukaillon_app::pages::table::{ROWS, rows_above};
use tchoukaillon_app::scrolling::Scrollable;

use crate::common::seeded;

#[test]
fn the_table_opens_with_its_row_in_sight() {
    assert_eq!(rows_above(Board::new(17), 20), 16);
    for stones in [0, 17, 10_u64.pow(18), u64::MAX] {
        let position = ROWS.starting(stones - rows_above(Board::new(stones), 20));
        assert!(position.shows(stones, 20) && position.drawn(20).contains(stones));
    }
}

#[test]
fn the_table_scrolls_on_past_its_window() {
    let mut position = ROWS.starting(1);
    for _ in 0..1_000 {
        position = position.moved_to(position.offset() + 100);
    }
    assert_eq!(position.first, 100_001);
}

/// Rows or columns, and a line near either of its ends or anywhere between.
fn place() -> impl Strategy<Value = (Scrollable, u64)> {
    prop_oneof![Just(ROWS), Just(ARRAY_SIDE)].prop_flat_map(|lines| {
        let last = lines.last;
        (Just(lines), prop_oneof![0..300_u64, 0..=last, last - 300..=last])
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_lines_in_sight_are_drawn_however_it_is_scrolled(
        (lines, line) in place(),
        in_sight in 1..30_u64,
        percents in prop::collection::vec(0..=85_u64, 0..8),
    ) {
        let mut position = lines.around(line, in_sight);
        prop_assert!(position.shows(line, in_sight) && position.drawn(in_sight).contains(line));
        for percent in percents {
            let offset = position.window.count() * percent / 100;
            let first = position.window.from + offset;
            position = position.moved_to(offset);
            let last = first.saturating_add(in_sight - 1).min(lines.last);
            let drawn = position.drawn(in_sight);
            prop_assert!(drawn.contains(first) && drawn.contains(last) && drawn.to <= lines.last);
        }
    }
}
