use proptest::prelude::*;
use tchoukaillon::{Board, Order, PasteError, Row, parse_pasted, parse_row};

use crate::common::{cases, seeded};

const ORDERS: [Order; 2] = [Order::FarFirst, Order::StoreFirst];

fn describe(result: Result<Row, PasteError>) -> String {
    match result {
        Ok(row) => row.to_string(),
        Err(PasteError::BadEntry { position, entry, .. }) => format!("entry {position}: {entry}"),
        Err(PasteError::BlankCell { position, likely }) => format!("blank {position}: {likely}"),
        Err(PasteError::MayHoldStore { with, without }) => format!("store: {with} or {without}"),
        Err(PasteError::MayHoldTotal { with, without }) => format!("total: {with} or {without}"),
        Err(PasteError::TwoRows(first, second)) => format!("two: {first} and {second}"),
        Err(PasteError::ManyRows(rows)) => format!("many: {rows}"),
        Err(other) => other.to_string(),
    }
}

fn written(row: &Row, order: Order, between: &str) -> String {
    let counts: Vec<String> = row.counts().iter().map(u64::to_string).collect();
    order.arrange(counts).join(between)
}

#[test]
fn pasted_rows_give_their_row_or_their_question() {
    for case in cases(include_str!("../data/pasted-rows.tsv")) {
        let text: String = serde_json::from_str(case[0]).unwrap();
        let order = if case[1] == "far" { Order::FarFirst } else { Order::StoreFirst };
        let result = parse_pasted(&text, order);
        assert_eq!(describe(result.clone()), case[2], "{text:?}");
        if !text.starts_with("[0") {
            assert_eq!(parse_row(&text, order), result, "{text:?}");
        }
    }
}

#[test]
fn with_nobody_to_ask_a_doubt_is_named_but_a_list_is_literal() {
    for (text, doubt) in [
        ("17\t6\t4\t2\t3\t1\t1\n", "total: 17,6,4,2,3,1,1 or 6,4,2,3,1,1"),
        ("6 4 2\n3 1 1", "two: 6,4,2 and 3,1,1"),
        ("1 2\n2 1\n3 1", "many: 3"),
        ("3 1 1 | 0", "store: 3,1,1,0 or 3,1,1"),
    ] {
        assert_eq!(describe(text.parse()), doubt);
    }
    assert_eq!(parse_row("[0, 1, 2]", Order::StoreFirst).unwrap().counts(), [0, 1, 2]);
}

#[test]
fn a_long_entry_is_quoted_in_part() {
    let result = parse_pasted(&format!("1,{}", "あ".repeat(99)), Order::FarFirst);
    assert_eq!(describe(result), format!("entry 2: {}", "あ".repeat(40)));
}

#[test]
fn winning_boards_are_never_met_with_a_question() {
    for stones in (0..=300).chain([9_999, 10_000]) {
        let row = Row::try_from(Board::new(stones)).unwrap();
        for order in ORDERS {
            for between in [",", ", ", " ", "", "\t", "\r\n", ";", " | ", "-"] {
                let text = written(&row, order, between);
                for text in [format!("[{text}]"), format!("{text}\n"), text] {
                    assert_eq!(parse_pasted(&text, order).as_ref(), Ok(&row), "{text:?}");
                }
            }
        }
    }
}

fn rows() -> impl Strategy<Value = Row> {
    let counts = prop::collection::vec(prop_oneof![9 => 0..4_u64, 1 => 0..999_u64], 2..9);
    counts.prop_map(|counts| Row::new(counts, Order::FarFirst).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, ..seeded() })]

    #[test]
    fn any_typed_row_is_read_as_it_stands(row in rows()) {
        for order in ORDERS {
            for between in [",", ", ", " ", "、"] {
                prop_assert_eq!(parse_pasted(&written(&row, order, between), order), Ok(row.clone()));
            }
        }
        prop_assert_eq!(parse_pasted(&row.to_string(), Order::FarFirst), Ok(row));
    }

    #[test]
    fn a_header_settles_the_order(row in rows(), between in "[,;\t]") {
        let names: Vec<String> = (1..=row.counts().len()).map(|pit| format!("pit {pit}")).collect();
        for order in ORDERS {
            let header = order.arrange(names.clone()).join(&between);
            let cells = written(&row, order, &between);
            let text = format!("stones{between}{header}\r\n{}{between}{cells}\r\n", row.stones());
            prop_assert_eq!(ORDERS.map(|order| parse_pasted(&text, order)), [Ok(row.clone()), Ok(row.clone())]);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in "([-0-3,;:|/ \t\r\n\"\\[\\].穴二１]|pit ?|stones|番){0,24}|\\PC{0,40}|(?s).{0,20}",
    ) {
        for order in ORDERS {
            if let Ok(row) = parse_pasted(&text, order) {
                prop_assert_eq!(parse_pasted(&row.to_string(), Order::FarFirst), Ok(row));
            }
        }
    }
}
