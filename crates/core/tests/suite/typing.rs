use proptest::prelude::*;
use tchoukaillon::{
    Board, CountError, MAX_TEXT_LEN, Order, ParseRowError, PasteError, Row, RowError, parse_count,
    parse_row,
};

use crate::common::{cases, numbers, seeded};

#[test]
fn typed_counts_give_their_value_or_their_cause() {
    for case in cases(include_str!("../data/typed-counts.tsv")) {
        let typed: String = serde_json::from_str(case[0]).unwrap();
        let expected = match case[1] {
            "error: empty" => Err(CountError::Empty),
            "error: not a number" => Err(CountError::NotANumber),
            "error: negative" => Err(CountError::Negative),
            "error: not whole" => Err(CountError::NotWhole),
            "error: ambiguous, 1 or 1000" => Err(CountError::Ambiguous { grouped: 1000 }),
            "error: not whole, or misplaced separator" => Err(CountError::MisplacedSeparator),
            "error: over the limit" => Err(CountError::TooLarge),
            value => Ok(value.parse().unwrap()),
        };
        assert_eq!(parse_count(&typed), expected, "{typed:?}");
    }
}

#[test]
fn other_ways_to_write_a_count() {
    let same: [(u64, &[&str]); 6] = [
        (
            17,
            &["十七", "石17個", "n=17", "“17”", "17.", "\u{feff}1\u{200b}7\r\n", "17 Stones", "١٧"],
        ),
        (35_000, &["3万5000", "3.5万", "三万五千", "35'000", "35\u{202f}000", "35,000.00"]),
        (1_000_000, &["1.000.000", "10,00,000", "10⁶", "10**6", "1 × 10^6", "百万", "1.000e6"]),
        (120_000_000, &["1億2千万", "1億2,000万", "1.2E8"]),
        (u64::MAX, &["2^64 − 1", "18,446,744,073,709,551,615", "1.8446744073709551615e19"]),
        (0, &["-0", "0.000", "0e999999999999"]),
    ];
    for (value, texts) in same {
        for text in texts {
            assert_eq!(parse_count(text), Ok(value), "{text:?}");
        }
    }
}

#[test]
fn near_misses_are_not_guessed() {
    for (text, cause) in [
        ("1 7", CountError::MisplacedSeparator),
        ("0,500", CountError::MisplacedSeparator),
        ("1e-3", CountError::NotWhole),
        ("2^-1", CountError::NotWhole),
        ("2^64", CountError::TooLarge),
        ("9^999-9^999", CountError::NotANumber),
        ("2^3-9", CountError::Negative),
        ("ー５", CountError::Negative),
        ("1e", CountError::NotANumber),
        ("0x11", CountError::NotANumber),
        ("12.345", CountError::Ambiguous { grouped: 12_345 }),
        (&"1".repeat(MAX_TEXT_LEN), CountError::TooLarge),
        (&"1".repeat(MAX_TEXT_LEN + 1), CountError::TooLong),
    ] {
        assert_eq!(parse_count(text), Err(cause), "{text:.20}");
    }
}

#[test]
fn typed_boards_give_their_row_or_their_cause() {
    let entry = |position, cause| Err(ParseRowError::BadEntry { position, cause });
    for case in cases(include_str!("../data/typed-boards.tsv")) {
        let typed: String = serde_json::from_str(case[0]).unwrap();
        let expected = match case[1] {
            "error: empty" => Err(ParseRowError::Empty),
            "error: an empty entry, the 3rd" => entry(3, CountError::Empty),
            "error: not a number, the 3rd" => entry(3, CountError::NotANumber),
            "error: negative, the 2nd" => entry(2, CountError::Negative),
            "error: not whole, the 1st" => entry(1, CountError::NotWhole),
            "error: the row holds 17 stones, not 16" => {
                Err(ParseRowError::WrongTotal { stated: 16, actual: 17 })
            }
            "error: over the limit" => Err(ParseRowError::TooLarge(RowError::TooManyStones)),
            row => Ok(Row::new(numbers(row), Order::FarFirst).unwrap()),
        };
        let read = typed.parse().map_err(|error| match error {
            PasteError::Row(error) => error,
            PasteError::BadEntry { position, cause, .. } => {
                ParseRowError::BadEntry { position, cause }
            }
            question => panic!("{typed:?}: {question}"),
        });
        assert_eq!(read, expected, "{typed:?}");
    }
}

#[test]
fn other_ways_to_write_a_row() {
    for text in ["2 | 1", "2・1", "(2 , 1)", "[\"2\", \"1\"]", "3: [2, 1]", "２　１。", "2,\n1,\n"]
    {
        assert_eq!(text.parse::<Row>().unwrap().counts(), [1, 2], "{text:?}");
    }
    assert_eq!(parse_row("21", Order::StoreFirst).unwrap().counts(), [2, 1]);
}

#[test]
fn a_blank_spreadsheet_cell_is_named_not_skipped() {
    let blank = PasteError::BlankCell { position: 3, likely: "6403".parse().unwrap() };
    assert_eq!("6\t4\t\t3".parse::<Row>(), Err(blank));
    assert_eq!("\t\t2\t1\r\n".parse::<Row>().unwrap().counts(), [1, 2]);
}

#[test]
fn space_around_a_row_counts_towards_the_limit() {
    let padded = format!("21{}", " ".repeat(MAX_TEXT_LEN));
    assert_eq!(padded.parse::<Row>(), Err(ParseRowError::TooLong.into()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_refused(text in "[-+0-9eE^*x.,;:_ '\\[\\]万十²１、]{0,24}|\\PC{0,40}") {
        if let Ok(count) = parse_count(&text) {
            prop_assert_eq!(parse_count(&count.to_string()), Ok(count));
        }
        if let Ok(row) = text.parse::<Row>() {
            prop_assert_eq!(row.to_string().parse(), Ok(row));
        }
    }

    #[test]
    fn rows_round_trip(counts in prop::collection::vec(0..50_u64, 1..4)) {
        let row = Row::new(counts, Order::FarFirst).unwrap();
        prop_assert_eq!(row.to_string().parse(), Ok(row));
    }

    #[test]
    fn joined_boards_are_recognised_in_either_order(n in 0..=10_000_u64) {
        let row = Row::try_from(Board::new(n)).unwrap();
        for order in [Order::FarFirst, Order::StoreFirst] {
            let joined: String = order.arrange(row.counts().to_vec()).iter().map(u64::to_string).collect();
            prop_assert_eq!(parse_row(&joined, order), Ok(row.clone()));
        }
    }
}
