#![allow(clippy::unwrap_used)]

use std::iter::from_fn;

use tchoukaillon::{Order, Sequence};
use tchoukaillon_state::growth;
use tchoukaillon_state::range::{Limit, Range, RangeError, Source};
use tchoukaillon_state::work::{Format, Job, Piece, Queue, Request};

fn export(source: Source, from: u64, to: u64, format: Format) -> String {
    let mut queue = Queue::default();
    queue.accept(Request::Start(0, Job::Export(source, source.range(from, to).unwrap(), format)));
    from_fn(|| queue.advance())
        .map(|response| match response.piece {
            Piece::Text(text) => text,
            other => unreachable!("{other:?}"),
        })
        .collect()
}

#[test]
fn terms_and_rows_are_written_in_each_format() {
    let terms = Source::Terms(Sequence::A002491);
    assert_eq!(export(terms, 3, 5, Format::BFile), "3 4\n4 6\n5 10\n");
    assert_eq!(export(terms, 3, 4, Format::Csv), "index,A002491\r\n3,4\r\n4,6\r\n");
    assert_eq!(export(terms, 3, 5, Format::Pasted), "4, 6, 10");
    assert_eq!(Format::BFile.file_name(terms, terms.default_range()), "b002491.txt");
    assert_eq!(
        export(Source::Rows(Order::FarFirst), 17, 18, Format::Pasted),
        "17\t0\t6\t4\t2\t3\t1\t1\n18\t7\t5\t3\t1\t2\t0\t0\n"
    );
    assert_eq!(
        export(Source::Rows(Order::StoreFirst), 3, 3, Format::Csv),
        "stones,pit 1,pit 2,pit 3,pit 4,pit 5,pit 6\r\n3,1,2,0,0,0,0\r\n"
    );
}

#[test]
fn a_range_can_end_at_the_largest_index() {
    let text = export(Source::Terms(Sequence::A082447), u64::MAX - 1, u64::MAX, Format::BFile);
    assert!(text.ends_with("\n18446744073709551615 7612631322\n"));
    assert_eq!(
        export(Source::Rows(Order::FarFirst), u64::MAX, u64::MAX, Format::Pasted).lines().count(),
        1
    );
}

#[test]
fn a_range_over_a_limit_comes_back_with_one_that_fits() {
    for (source, from, to, expected) in [
        (Source::Terms(Sequence::A028920), 0, u64::MAX, Limit::Length),
        (Source::Terms(Sequence::A028931), 0, 99_999, Limit::Size),
        (Source::Rows(Order::FarFirst), 1_000_000, 1_099_999, Limit::Size),
        (Source::Terms(Sequence::A002491), 1_000_000_000, 1_000_050_000, Limit::Time),
    ] {
        let Err(RangeError::TooMuch(limit, fits)) = source.range(from, to) else {
            unreachable!("{source:?} should be refused");
        };
        assert_eq!((limit, source.range(from, fits.to)), (expected, Ok(fits)));
        assert!(fits.count() > 1_000);
    }
}

#[test]
fn the_size_estimate_is_not_too_low() {
    let source = Source::Terms(Sequence::A028931);
    let Err(RangeError::TooMuch(_, fits)) = source.range(950_000, 1_000_000) else {
        unreachable!()
    };
    let longest = export(source, fits.to, fits.to, Format::Csv).len() as u64;
    assert!(longest * fits.count() <= 50_000_000);
}

#[test]
fn jobs_take_turns_and_a_cancelled_one_stops() {
    let long = Job::Terms(Sequence::A028920, Range { from: 0, to: 99_999 });
    let mut queue = Queue::default();
    queue.accept(Request::Start(1, long));
    queue.accept(Request::Start(2, long));
    let ids: Vec<u32> = from_fn(|| queue.advance()).take(4).map(|response| response.id).collect();
    assert_eq!(ids, [2, 1, 2, 1]);

    queue.accept(Request::Cancel(1));
    let rest: Vec<(u32, u8)> = from_fn(|| queue.advance()).map(|r| (r.id, r.percent)).collect();
    assert!(rest.iter().all(|&(id, _)| id == 2));
    assert_eq!(rest.iter().position(|&(_, percent)| percent == 100), Some(rest.len() - 1));
}

#[test]
fn the_error_keeps_its_digits_where_large_numbers_cancel() {
    // 10^18 / π is 318,309,886,183,790,671.538.
    let error = growth::error(1_000_000_000, 318_309_886_063_239_022);
    assert!((error + 0.120_551_649_538).abs() < 1e-9, "{error}");
    assert_eq!(growth::sample().last(), Some(growth::LAST));
    assert!(growth::sample().take(40_000).eq(1..=40_000));
}
