use proptest::prelude::*;
use tchoukaillon::{Board, Landing, Pit, Row};

use crate::common::{cases, numbers, pit, seeded, slow_board, slow_threshold};

fn expand_runs(board: Board) -> Vec<u64> {
    board
        .runs()
        .flat_map(|run| {
            (run.first_pit().get()..=run.last_pit().get())
                .filter_map(move |i| run.stones_in(pit(i)))
        })
        .collect()
}

#[test]
fn seventeen_clears_by_the_known_moves() {
    let moves: Vec<u64> = Board::new(17).moves().map(Pit::get).collect();
    assert_eq!(moves, [1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1]);
}

#[test]
fn the_empty_board_has_no_pits_and_no_move() {
    let empty = Board::new(0);
    assert_eq!((empty.pit_count(), empty.first_move(), empty.sown()), (0, None, None));
    assert_eq!(empty.nearest_empty_pit(), Pit::FIRST);
}

#[test]
fn large_boards_match_the_pit_by_pit_results() {
    for case in cases(include_str!("../data/large-boards.tsv")) {
        let number = |column: usize| case[column].parse::<u64>().unwrap();
        let (board, pits) = (Board::new(number(0)), number(1));
        let holding = |distance| board.stones_in(pit(distance));
        assert_eq!(board.pit_count(), pits);
        assert_eq!((1..=12).rev().map(holding).collect::<Vec<_>>(), numbers(case[2]));
        assert_eq!((pits - 3..=pits).rev().map(holding).collect::<Vec<_>>(), numbers(case[3]));
        assert_eq!(holding(number(4)), number(5));
    }
}

#[test]
fn large_thresholds_match_rounding_up_and_start_from_their_own_pit() {
    for case in cases(include_str!("../data/large-a002491.tsv")) {
        let far = pit(case[0].parse().unwrap());
        let board = Board::smallest_using(far).unwrap();
        assert_eq!(board.stones().to_string(), case[1]);
        assert!(board.first_move().is_some_and(|first| first.pit == far && first.opens_pit()));
        assert_eq!(board.sown().unwrap().nearest_empty_pit(), far);
    }
}

#[test]
fn pit_counts_give_their_largest_board() {
    let largest = |pits| Board::largest_within(pits).map(Board::stones);
    assert_eq!([0, 6, 18].map(largest), [Some(0), Some(17), Some(117)]);
    assert_eq!(largest(Board::MAX_PITS), Some(u64::MAX));
    assert_eq!([Board::MAX_PITS + 1, u64::MAX].map(largest), [None, None]);
    let last = Board::smallest_using(pit(Board::MAX_PITS)).unwrap();
    assert_eq!(last.pit_count(), Board::MAX_PITS);
    assert_eq!(last.sown().unwrap().pit_count(), Board::MAX_PITS - 1);
}

#[test]
fn small_boards_and_thresholds_match_the_slow_methods() {
    for n in 0..3000 {
        assert_eq!(expand_runs(Board::new(n)), slow_board(n));
        assert_eq!(Board::smallest_using(pit(n + 1)), Some(Board::new(slow_threshold(n + 1))));
    }
}

#[test]
fn near_pits_repeat_with_their_period_and_no_sooner() {
    for k in 1..=6 {
        let near = |n| (1..=k).map(|i| Board::new(n).stones_in(pit(i))).collect::<Vec<_>>();
        assert_eq!((1..).find(|&n| near(n) == near(0)), pit(k).period());
    }
    assert!(pit(45).period().is_some());
    assert_eq!([pit(46).period(), pit(u64::MAX).period()], [None, None]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn runs_agree_with_pit_by_pit(n in 0..1_000_000_000_u64) {
        prop_assert_eq!(expand_runs(Board::new(n)), slow_board(n));
        prop_assert!(Board::new(n).counts().eq(slow_board(n)));
    }

    #[test]
    fn near_pits_agree_at_any_size(n: u64) {
        let board = Board::new(n);
        prop_assert!(board.counts().zip(Pit::all()).take(60).all(|(count, pit)| board.stones_in(pit) == count));
    }

    #[test]
    fn sowing_and_unsowing_step_between_boards(n in 1..=10_000_u64) {
        let board = Board::new(n);
        let start = Row::try_from(board).unwrap();
        let first = board.first_move().unwrap();
        prop_assert_eq!(start.next_pit(), Some(first.pit));

        let mut row = start.clone();
        prop_assert_eq!(row.sow(first.pit), Ok(Landing::Store));
        prop_assert_eq!(row.winning_board(), board.sown());
        prop_assert_eq!(row.unsow(), Ok(Board::new(n - 1).nearest_empty_pit()));
        prop_assert_eq!(row, start);
    }

    #[test]
    fn a_pit_is_next_sown_when_the_moves_say(n in 1..5_000_u64, distance in 1..60_u64) {
        let wait = Board::new(n).moves().position(|next| next == pit(distance));
        let expected = wait.map(|moves| Board::new(n - moves as u64));
        prop_assert_eq!(Board::new(n).when_sowing(pit(distance)), expected);
    }

    #[test]
    fn a_move_knows_the_pits_it_passes(n in 1_000_000_u64.., distance in 1..1_000_u64) {
        let board = Board::new(n).when_sowing(pit(distance)).unwrap();
        let mut passed: Vec<u64> = board.first_move().unwrap().counts_passed().collect();
        passed.reverse();
        prop_assert!(board.counts().take(distance as usize - 1).eq(passed));
    }
}
