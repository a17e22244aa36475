use proptest::prelude::*;
use tchoukaillon::{Board, Landing, Order, Outcome, Row, RowError, SowError, Turn};

use crate::common::{pit, seeded, slow_board};

/// Every row of six pits where pit i holds up to i + 2: overfull pits included.
fn small_rows() -> Vec<Vec<u64>> {
    (1..=6).fold(vec![vec![]], |rows, distance| {
        let longer = |row: &Vec<u64>, count| [row.as_slice(), &[count]].concat();
        rows.iter()
            .flat_map(|row| (0..=distance + 2).map(move |count| longer(row, count)))
            .collect()
    })
}

/// The longest chain of extra turns, by trying every ready pit.
fn search(counts: &[u64]) -> u64 {
    let ready = (0..counts.len()).filter(|&i| counts[i] == i as u64 + 1);
    let chains = ready.map(|i| {
        let mut next = counts.to_vec();
        next[i] = 0;
        next[..i].iter_mut().for_each(|count| *count += 1);
        1 + search(&next)
    });
    chains.max().unwrap_or(0)
}

fn play(row: &str, moves: &[u64]) -> Turn {
    let mut turn = Turn::new(row.parse().unwrap());
    for &distance in moves {
        turn.sow(pit(distance)).unwrap();
    }
    turn
}

#[test]
fn exhaustive_search_agrees_on_chains_and_finds_one_winner_per_count() {
    let mut winners = Vec::new();
    for counts in small_rows() {
        let row = Row::new(counts.clone(), Order::StoreFirst).unwrap();
        let longest = search(&counts);
        assert_eq!(row.best_line().len() as u64, longest, "{row}");
        assert_eq!(row.winning_board().is_some(), longest == row.stones(), "{row}");
        if longest == row.stones() {
            assert!(counts.starts_with(&slow_board(longest)));
            winners.push(longest);
        }
    }
    winners.sort_unstable();
    assert_eq!(winners, (0..=17).collect::<Vec<u64>>());
}

#[test]
fn the_classic_mistake_is_the_first_move() {
    let mut turn = play("21", &[2, 1]);
    assert_eq!((turn.stored(), turn.past()), (2, 1));
    let mistake = turn.mistake().unwrap();
    assert_eq!((mistake.moves_before, mistake.played, mistake.better), (0, pit(2), pit(1)));
    assert_eq!(mistake.landing, Landing::Store);
    assert_eq!(turn.sow(pit(1)), Err(SowError::TurnOver));
}

#[test]
fn turns_end_cleared_or_short() {
    let cleared = play("21", &[1, 2, 1]);
    assert_eq!((cleared.outcome(), cleared.mistake()), (Outcome::Cleared, None));
    let short = play("642311", &[4]);
    assert_eq!((short.outcome(), short.stored()), (Outcome::Over(Landing::Short(pit(2))), 0));
}

#[test]
fn an_empty_or_missing_pit_cannot_be_sown() {
    for distance in [1, 3, u64::MAX] {
        assert_eq!(play("20", &[]).sow(pit(distance)), Err(SowError::EmptyPit(pit(distance))));
    }
}

#[test]
fn rows_stop_at_their_limits() {
    assert!(Row::new([50; 200], Order::FarFirst).is_ok());
    assert_eq!(Row::new(std::iter::repeat(0), Order::FarFirst), Err(RowError::TooManyPits));
    assert_eq!(Row::new([u64::MAX, 2], Order::FarFirst), Err(RowError::TooManyStones));
    assert_eq!(Row::try_from(Board::MAX), Err(RowError::TooManyStones));
    assert_eq!(Row::try_from(Board::new(10_000)).unwrap().unsow(), Err(RowError::TooManyStones));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_moves_conserve_the_stones(
        counts in prop::collection::vec(0..9_u64, 1..9),
        moves in prop::collection::vec(1..10_u64, 0..12),
    ) {
        let total: u64 = counts.iter().sum();
        let mut turn = Turn::new(Row::new(counts, Order::FarFirst).unwrap());
        for distance in moves {
            let _ = turn.sow(pit(distance));
            prop_assert_eq!(turn.row().stones() + turn.stored() + turn.past(), total);
        }
    }
}
