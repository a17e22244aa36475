use tchoukaillon::{Order, Sequence};
use tchoukaillon_jobs::range::{Limit, Range, RangeError, Source};
use tchoukaillon_jobs::{Export, Format, Job, Table};

const WHOLE: Table = Table { order: Order::FarFirst, nearest: None };
const NEAREST: Table = Table { nearest: Some(200), ..WHOLE };

fn text(export: Export) -> String {
    (0..export.slices()).map(|slice| export.run(slice)).collect()
}

fn terms(sequence: Sequence, from: u64, to: u64, format: Format) -> String {
    text(Export::Terms(sequence, sequence.range(from, to).unwrap(), format))
}

fn rows(table: Table, from: u64, to: u64, format: Format) -> String {
    text(Export::Rows(table, table.range(from, to).unwrap(), format))
}

#[test]
fn terms_and_rows_are_written_in_each_format() {
    let sequence = Sequence::A002491;
    assert_eq!(terms(sequence, 3, 5, Format::BFile), "3 4\n4 6\n5 10\n");
    assert_eq!(terms(sequence, 3, 4, Format::Csv), "index,A002491\r\n3,4\r\n4,6\r\n");
    assert_eq!(terms(sequence, 3, 5, Format::Clipboard), "4, 6, 10");
    assert_eq!(terms(sequence, 1, 5_000, Format::Clipboard).split(", ").count(), 5_000);
    assert_eq!(Export::Terms(sequence, sequence.usual(), Format::BFile).file_name(), "b002491.txt");
    assert_eq!(
        rows(WHOLE, 17, 18, Format::Clipboard),
        "17\t0\t6\t4\t2\t3\t1\t1\n18\t7\t5\t3\t1\t2\t0\t0\n"
    );
    assert_eq!(
        rows(Table { order: Order::StoreFirst, ..WHOLE }, 3, 3, Format::Csv),
        "stones,pit 1,pit 2,pit 3,pit 4,pit 5,pit 6\r\n3,1,2,0,0,0,0\r\n"
    );
}

#[test]
fn a_b_file_holds_every_term_of_its_range() {
    for &sequence in Sequence::ALL.iter().filter(|sequence| sequence.reported_to().is_none()) {
        let first = *sequence.indices().start();
        let listed = sequence.terms(first).take(10_000);
        let lines: String = listed.map(|term| format!("{} {}\n", term.index, term.value)).collect();
        assert!(terms(sequence, first.0, first.0 + 9_999, Format::BFile) == lines, "{sequence}");
    }
}

#[test]
fn a_row_of_more_than_200_pits_is_written_whole() {
    let row = rows(WHOLE, 20_000, 20_000, Format::Clipboard);
    let cells = row.split_whitespace().skip(1).map(|cell| cell.parse::<u64>().unwrap());
    assert_eq!(cells.sum::<u64>(), 20_000);
}

#[test]
fn a_range_can_end_at_the_largest_index() {
    let text = terms(Sequence::A082447, u64::MAX - 1, u64::MAX, Format::BFile);
    assert!(text.ends_with("\n18446744073709551615 7612631322\n"));
    assert_eq!(rows(NEAREST, u64::MAX, u64::MAX, Format::Clipboard).split('\t').count(), 201);
    assert_eq!(WHOLE.range(u64::MAX, u64::MAX), Err(RangeError::TooMuch(Limit::Size, None)));
}

#[test]
fn a_range_over_a_limit_comes_back_with_one_that_fits() {
    let cases: [(&dyn Source, u64, u64, Limit); 4] = [
        (&Sequence::A028920, 0, u64::MAX, Limit::Length),
        (&Sequence::A028931, 0, 99_999, Limit::Size),
        (&WHOLE, 1_000_000, 1_099_999, Limit::Size),
        (&Sequence::A002491, 1_000_000_000, 1_000_050_000, Limit::Time),
    ];
    for (source, from, to, expected) in cases {
        let Err(RangeError::TooMuch(limit, Some(fits))) = source.range(from, to) else {
            unreachable!("{from} to {to} should be refused");
        };
        assert_eq!((limit, source.range(from, fits.to)), (expected, Ok(fits)));
        assert!(fits.count() > 1_000);
    }
}

#[test]
fn the_range_that_a_table_offers_also_fits_with_whole_rows() {
    let refusal = NEAREST.range(0, 99_999);
    let Err(RangeError::TooMuch(Limit::Size, Some(fits))) = refusal else { panic!("{refusal:?}") };
    assert_eq!(WHOLE.range(fits.from, fits.to), Ok(fits));
}

#[test]
fn the_size_estimates_are_not_too_low() {
    for (from, to) in [(0, 3_000), (999_900, 1_000_000)] {
        let range = Range { from, to };
        assert!(rows(WHOLE, from, to, Format::Clipboard).len() as u64 <= WHOLE.bytes(range));
        let joined = terms(Sequence::A028931, from, to, Format::BFile);
        assert!(joined.len() as u64 <= Sequence::A028931.bytes(range));
    }
}

#[test]
fn the_end_follows_a_start_that_passes_it() {
    let moved = |from| Sequence::A002491.moved(Range { from: 1, to: 50 }, from);
    assert_eq!(moved(20), Ok(Range { from: 20, to: 50 }));
    assert_eq!(moved(1_000_000), Ok(Range { from: 1_000_000, to: 1_000_049 }));
    assert_eq!(moved(0), Err(RangeError::Outside(Sequence::A002491.whole())));
}
