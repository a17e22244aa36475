//! Scrolling through the table and the array.

use proptest::prelude::*;
use tchoukaillon::Board;
use tchoukaillon_app::pages::sequences::ARRAY_EXTENT;
use tchoukaillon_app::pages::table::{ROWS, rows_above};
use tchoukaillon_app::sheet::Extent;

use crate::common::seeded;

#[test]
fn the_table_opens_with_its_row_in_sight() {
    assert_eq!(rows_above(Board::new(17), 20), 16);
    for stones in [0, 17, 10_u64.pow(18), u64::MAX] {
        let sheet = ROWS.starting(stones - rows_above(Board::new(stones), 20));
        assert!(sheet.shows(stones, 20) && sheet.drawn(20).contains(stones));
    }
}

#[test]
fn the_table_scrolls_on_past_its_sheet() {
    let mut sheet = ROWS.starting(1);
    for _ in 0..1_000 {
        sheet = sheet.moved_to(sheet.offset() + 100);
    }
    assert_eq!(sheet.first, 100_001);
}

/// An extent, and a line near either of its ends or anywhere between.
fn place() -> impl Strategy<Value = (Extent, u64)> {
    prop_oneof![Just(ROWS), Just(ARRAY_EXTENT)].prop_flat_map(|extent| {
        let last = extent.last;
        (Just(extent), prop_oneof![0..300_u64, 0..=last, last - 300..=last])
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sheet_draws_the_lines_in_sight_however_it_is_scrolled(
        (extent, line) in place(),
        in_sight in 1..30_u64,
        percents in prop::collection::vec(0..=85_u64, 0..8),
    ) {
        let mut sheet = extent.around(line, in_sight);
        prop_assert!(sheet.shows(line, in_sight) && sheet.drawn(in_sight).contains(line));
        for percent in percents {
            let offset = sheet.lines.count() * percent / 100;
            let first = sheet.lines.from + offset;
            sheet = sheet.moved_to(offset);
            let last = first.saturating_add(in_sight - 1).min(extent.last);
            let drawn = sheet.drawn(in_sight);
            prop_assert!(drawn.contains(first) && drawn.contains(last) && drawn.to <= extent.last);
        }
    }
}
