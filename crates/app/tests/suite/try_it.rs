//! Typing a row or clues into Try, and asking about them.

use tchoukaillon::{Board, Order, Row};
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::try_it::{Action, Edit, Entry, EntryError, Reading, Try};

use crate::common::{after, pit, query};

const STORE_FIRST: Action = Action::SetOrder(Order::StoreFirst);

fn page(app: &App) -> &Try {
    let Page::Try(page) = &app.page else { unreachable!() };
    page
}

fn enter(text: &str) -> Action {
    Action::Enter(text.into())
}

fn offer(order: Order, text: &str) -> Option<Reading> {
    page(&after("?view=try&n=3", [Action::SetOrder(order), enter(text)])).other_reading()
}

fn winning(stones: u64) -> Row {
    Row::try_from(Board::new(stones)).unwrap()
}

#[test]
fn a_store_or_a_total_beside_a_winning_board_is_offered_away() {
    let (store, total) = (Reading::WithoutStore(winning(17)), Reading::WithoutTotal(winning(17)));
    for (order, text, reading) in [
        (Order::FarFirst, "6 4 2 3 1 1 0", &store),
        (Order::FarFirst, "6\n4\n2\n3\n1\n1\n0\n", &store),
        (Order::FarFirst, "6\t4\t2\t3\t1\t1\t9", &store),
        (Order::FarFirst, "6423110", &store),
        (Order::FarFirst, "0 1 1 3 2 4 6", &store),
        (Order::FarFirst, "5 6 4 2 3 1 1 3", &store),
        (Order::FarFirst, "17 stones\n6 4 2 3 1 1 0", &store),
        (Order::StoreFirst, "0 1 1 3 2 4 6", &store),
        (Order::FarFirst, "17,6,4,2,3,1,1", &total),
        (Order::FarFirst, "6,4,2,3,1,1,17", &total),
        (Order::StoreFirst, "17 1 1 3 2 4 6", &total),
        (Order::StoreFirst, "17 6 4 2 3 1 1", &total),
    ] {
        assert_eq!(offer(order, text).as_ref(), Some(reading), "{text:?}");
    }
}

#[test]
fn every_winning_board_is_found_again_beside_its_store_or_its_total() {
    for stones in 2..300 {
        let row = winning(stones);
        assert_eq!(offer(Order::FarFirst, &row.to_string()), None);
        for text in [format!("{row},0"), format!("{stones},{row}")] {
            let whole: Row = text.parse().unwrap();
            let expected = Some(&row).filter(|_| whole.winning_board().is_none());
            assert_eq!(
                offer(Order::FarFirst, &text).as_ref().map(Reading::row),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn nothing_is_dropped_unasked_or_offered_without_reason() {
    let typed = after("?view=try", [enter("6 4 2 3 1 1 0")]);
    assert_eq!(query(&typed), "?view=try&board=6,4,2,3,1,1,0");
    assert_eq!(page(&App::open(&query(&typed))).other_reading(), None);
    for text in ["4,4,4,4,4,4", "0,0,5", "9,0,6,4,2,3,1,1"] {
        assert_eq!(offer(Order::FarFirst, text), None, "{text}");
    }
    assert_eq!(offer(Order::FarFirst, "113246"), Some(Reading::Reversed(winning(17))));
}

#[test]
fn store_first_reads_the_last_text_again() {
    for (text, link) in [
        ("1\t1\t3\t2\t4\t6\n", "board=6,4,2,3,1,1"),
        ("[0,1,1,3,2,4,6]", "board=6,4,2,3,1,1,0"),
        ("pit 2,pit 1\n2,1", "board=2,1"),
        ("1,?,3", "clues=3,x,1"),
        ("...,2,1", "clues=...,2,1"),
    ] {
        let app = after("?view=try", [enter(text), STORE_FIRST]);
        assert_eq!(query(&app), format!("?view=try&{link}"), "{text:?}");
    }
    let back = after("?view=try", [enter("1,2"), STORE_FIRST, Action::SetOrder(Order::FarFirst)]);
    assert_eq!(query(&back), "?view=try&board=1,2");
}

#[test]
fn store_first_leaves_a_row_that_has_been_worked_on() {
    let chosen = Action::SetRow(winning(17));
    for work in [Action::Sow(pit(1)), Action::Edit(Edit::AddPit), chosen] {
        let before = after("?view=try", [enter("3,1,1"), work.clone()]);
        assert_eq!(query(&after("?view=try", [enter("3,1,1"), work, STORE_FIRST])), query(&before));
    }
}

#[test]
fn clues_and_the_game_leave_each_other_alone_until_a_row_is_typed() {
    let mut app = after("?view=try&n=3&moves=1", [enter("?,1"), enter("?,1"), Action::ShowAnswer]);
    assert_eq!((query(&app).as_str(), app.shell.visit), ("?view=try&n=3&moves=1&clues=x,1", 1));
    assert!(page(&app).is_just_answered());
    app.reduce(Action::Undo);
    assert!(page(&app).is_answered() && !page(&app).is_just_answered());
    app.reduce(enter("2,1"));
    assert_eq!(query(&app), "?view=try&board=2,1");
}

#[test]
fn seven_numbers_may_be_a_kalah_row_and_its_store() {
    let row = Reading::KalahRow("4,4,4,4,4,4".parse().unwrap());
    assert_eq!(offer(Order::FarFirst, "4 4 4 4 4 4 0").as_ref(), Some(&row));
    assert_eq!(offer(Order::StoreFirst, "3 4 4 4 4 4 4").as_ref(), Some(&row));
    assert_eq!(offer(Order::FarFirst, &winning(18).to_string()), None);
}

#[test]
fn a_store_that_is_set_apart_is_asked_about_and_a_labelled_one_is_left_out() {
    let read = |text: &str| Entry::read(text, Order::FarFirst);
    for text in [
        "6 4 2 3 1 1 store: 0",
        "Store 3, 6 4 2 3 1 1",
        "[6][4][2][3][1][1]",
        "642311 （大穴：５）",
    ] {
        assert_eq!(read(text), Ok(Entry::Row(winning(17))), "{text}");
    }
    for (text, without, with) in [
        ("[6,4,2,3,1,1] [0]", "642311", "6423110"),
        ("6 4 2 3 1 1 (0)", "642311", "6423110"),
        ("[6][4][2][3][1][1](12)", "642311", "6,4,2,3,1,1,12"),
        ("(5) 6 4 2", "642", "5642"),
        ("6 ? 2 ? 1 1 | 0", "6?2?11", "6?2?110"),
        ("6,?,2,?,1,1 (0)", "6?2?11", "6?2?110"),
    ] {
        let doubt =
            EntryError::MayHoldStore { without: read(without).unwrap(), with: read(with).ok() };
        assert_eq!(read(text), Err(doubt), "{text}");
    }
}
