use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tchoukaillon::Board;
use tchoukaillon_jobs::profile::{Viewport, WIDTH, extremes};

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(642_311), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_profile_keeps_each_columns_extremes(n in 1..1_000_000_u64, first in 1..1500_u64, len in 1..1500_u64, columns in 1..300_u64) {
        let view = Viewport { first, len };
        let counts: Vec<u64> = Board::new(n).counts().chain(std::iter::repeat(0)).take(3000).collect();
        let found = extremes(Board::new(n), view, columns);
        prop_assert_eq!(found.len() as u64, columns.min(len));
        for (column, extreme) in (0..).zip(&found) {
            let start = |column| view.column_start(column, found.len() as u64) as usize - 1;
            let pits = &counts[start(column)..start(column + 1)];
            prop_assert_eq!(*extreme, (*pits.iter().min().unwrap(), *pits.iter().max().unwrap()));
        }
    }

    #[test]
    fn zooming_stays_on_the_board_and_keeps_its_anchor(pits in 25..=Board::MAX_PITS, anchor in 0..WIDTH, pan in -9000..9000_i64) {
        let mut view = Viewport::whole(pits);
        for _ in 0..35 {
            let closer = view.zoomed(WIDTH / 2, anchor, pits);
            prop_assert!(closer.pit_at(anchor).abs_diff(view.pit_at(anchor)) <= 1);
            view = closer.panned(pan, pits);
            prop_assert!(view.first >= 1 && view.last() <= pits);
        }
        prop_assert_eq!(view.len, 8);
    }
}
