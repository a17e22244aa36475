//! Boards as numbers: the panel, the table, the stack of moves and the timeline.

use proptest::prelude::*;
use tchoukaillon::{Board, Index, Sequence, Shape};
use tchoukaillon_app::panel::{self, Cell};
use tchoukaillon_app::solitaire::{BoardStack, Repeat};
use tchoukaillon_app::timeline::Timeline;
use tchoukaillon_jobs::Cache;

use crate::common::seeded;

#[test]
fn a_stack_marks_the_pit_to_sow_even_where_it_is_cut_off() {
    let marked = |stones| {
        let stack = BoardStack::of([Board::new(stones)].into_iter(), &Cache::default());
        let cells = stack.cells(&stack.rows[0]);
        cells
            .map(|(count, is_played)| if is_played { format!("({count})") } else { count })
            .collect::<Vec<_>>()
    };
    assert_eq!(marked(16), ["6", "4", "2", "(3)", "1", "0"]);
    assert_eq!(marked(118)[..2], ["(…)", "17"]);
}

#[test]
fn a_short_game_is_listed_whole_and_a_long_one_in_blocks() {
    assert_eq!([0, 17].map(|step| Timeline(17).block(step)), [0..17, 0..17]);
    assert_eq!([19, 20, 117].map(|step| Timeline(117).block(step)), [0..20, 20..40, 100..117]);
    assert_eq!(Timeline(u64::MAX).block(u64::MAX), u64::MAX - 15..u64::MAX);
}

#[test]
fn the_repeat_names_the_rows_so_far() {
    let repeat = |n| Repeat::ending_at(Board::new(n), 12);
    assert_eq!(repeat(17), Repeat { from: 13, to: 17, len: 5 });
    assert_eq!(repeat(3), Repeat { from: 13, to: 24, len: 12 });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_term_in_the_panel_is_the_term_at_its_index(
        n in prop_oneof![0..300_u64, 0..20_000_u64, 999_998..1_000_003_u64],
        width in 20..200_usize,
    ) {
        let (board, cache) = (Board::new(n), Cache::default());
        for line in panel::excerpts(board, cache.survey(board).as_ref(), &cache, width) {
            for group in line.before.iter().chain(&line.current).chain(&line.after) {
                for cell in &group.cells {
                    let Cell::Number { value, index, pit } = *cell else { continue };
                    if line.sequence.shape() != Shape::Numbers {
                        prop_assert_eq!(value, group.board.stones_in(pit));
                    }
                    if let Some(index) = index.filter(|_| line.sequence != Sequence::A028931 && pit.get() % 6 == 1) {
                        let term = line.sequence.terms(Index(index.0)).next().unwrap();
                        prop_assert_eq!(term.value.to_string(), value.to_string());
                    }
                }
            }
        }
    }

    #[test]
    fn the_slider_reaches_both_ends_and_holds_its_notch(moves in 1_u64.., notch in 0..=10_000_u64) {
        for timeline in [Timeline(moves), Timeline(moves % 20_000 + 1)] {
            let notch = notch.min(timeline.notches());
            prop_assert_eq!(timeline.notch(timeline.step(notch)), notch);
            prop_assert_eq!((timeline.step(0), timeline.step(timeline.notches())), (0, timeline.0));
        }
    }
}
