use itertools::Itertools;
use tchoukaillon::{Board, ErrorScale, Growth, Pit, Place, Sequence};
use tchoukaillon_jobs::gaps::{GapJob, GapProgress, KnownGaps, Readiness, Stretch};
use tchoukaillon_jobs::growth::{Sample, csv};
use tchoukaillon_jobs::range::Range;
use tchoukaillon_jobs::{Block, Export, Format, Job, has_long_line};

fn range(from: u64, to: u64) -> Range {
    Range { from, to }
}

fn outputs<J: Job>(job: J) -> impl Iterator<Item = J::Output> {
    (0..job.slices()).map(move |slice| job.run(slice))
}

fn stretches(range: Range) -> Vec<Stretch> {
    outputs(GapJob(range)).collect()
}

fn points(sample: Sample) -> Vec<Growth> {
    outputs(sample).flatten().sorted_by_key(|point| point.pit).collect()
}

fn fewest_stones(k: u64) -> u64 {
    (1..k).rev().fold(k, u64::next_multiple_of)
}

#[test]
fn the_slices_of_a_search_leave_no_k_out() {
    let mut search = GapProgress::of(range(50_000, 400_000));
    let stretches = stretches(search.range);
    assert!(stretches.len() > 2);
    stretches.iter().for_each(|stretch| search.take_in(stretch));
    assert_eq!(search.left(), None);
    assert_eq!(
        search.finds.iter().map(|find| find.k()).collect_vec(),
        [53_094, 90_602, 151_632, 384_002]
    );
    for find in search.finds {
        assert_eq!(find.boards.map(Board::stones), [find.k() - 1, find.k()].map(fewest_stones));
    }
}

#[test]
fn a_search_takes_only_what_carries_on_from_where_it_is() {
    let mut search = GapProgress::of(range(7, 25));
    let mut after = |from, to| {
        search.take_in(&stretches(range(from, to))[0]);
        (search.searched, search.finds.iter().map(|find| find.k()).collect_vec())
    };
    assert_eq!(after(8, 20), (6, vec![]));
    assert_eq!(after(2, 10), (10, vec![8, 10]));
    assert_eq!(after(2, 9), (10, vec![8, 10]));
    assert_eq!(after(9, 99), (25, vec![8, 10, 14, 16, 22]));
}

#[test]
fn terms_are_listed_only_as_far_as_every_k_is_searched() {
    let (mut known, sequence) = (KnownGaps::default(), Sequence::A185001);
    known.take_in(&Stretch::of(range(20, 30)));
    assert_eq!(known.count(sequence), 0);
    assert_eq!(known.needs(sequence, range(1, 4)), Some(range(2, 100_000)));
    known.take_in(&Stretch::of(range(2, 20)));
    let needs = |to| known.needs(sequence, range(1, to));
    let terms = known.terms(sequence, range(3, 9));
    let terms = terms.iter().map(|term| format!("{} {}", term.index, term.value));
    assert_eq!(terms.collect_vec(), ["3 10", "4 16", "5 22", "6 26"]);
    assert_eq!(
        [needs(6), needs(7), needs(37)],
        [None, Some(range(31, 100_000)), Some(range(31, 10_000_000))]
    );
}

#[test]
fn searched_ranges_add_up_to_the_same_in_any_order() {
    let parts = [(2, 9), (10, 20), (15, 30), (40, 60), (45, 50), (32, 32)];
    let whole = [(2, 30), (32, 32), (40, 60)];
    let stretch = |&(from, to): &(u64, u64)| Stretch::of(range(from, to));
    let expected = KnownGaps::try_from(whole.iter().map(stretch).collect_vec()).unwrap();
    assert!(expected.ranges().map(|Range { from, to }| (from, to)).eq(whole));
    for order in parts.iter().map(stretch).permutations(parts.len()) {
        assert_eq!(KnownGaps::try_from(order).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_range_past_the_last_term_is_searched_for_and_then_gives_no_file() {
    let (mut known, sequence) = (KnownGaps::default(), Sequence::A185001);
    known.take_in(&Stretch::of(range(2, 20)));
    assert_eq!(known.readiness(sequence, range(500, 600)), Readiness::Needs(range(21, 10_000_000)));
    // As if the rest had no finds, so that the fourth term is the last.
    known.take_in(&Stretch { range: range(21, 10_000_000), finds: Vec::new() });
    assert_eq!(known.readiness(sequence, range(5, 600)), Readiness::PastLastTerm);
    let last = known.readiness(sequence, range(4, 600));
    assert!(matches!(last, Readiness::Ready(terms) if terms.len() == 1));
}

#[test]
fn a_range_that_is_quickly_found_is_plotted_whole_on_both_sides_of_40_000() {
    let sample = Sample::of(range(35_000, 45_000));
    assert!(sample.is_whole());
    assert!(points(sample).iter().map(|point| point.pit.get()).eq(35_000..=45_000));
}

#[test]
fn a_sample_is_as_dense_at_one_end_as_at_the_other() {
    let sample = Sample::of(range(1, 100_000));
    let tenths = points(sample).iter().counts_by(|point| (point.pit.get() - 1) / 10_000);
    let (least, most) = tenths.values().minmax().into_option().unwrap();
    assert!(tenths.len() == 10 && most - least <= 2, "{tenths:?}");
    assert_eq!(sample.file_stem(), "A002491-error-1-100000-sample");
}

#[test]
fn the_points_are_written_with_their_running_extremes() {
    let points = [1, 2, 4].map(|k| Growth::at(Pit::new(k).unwrap()).unwrap());
    let text = csv(&points, ErrorScale::Linear);
    assert_eq!(
        text.lines().skip(1).collect_vec(),
        [
            "1,1,0.681690114,0.681690114,0.681690114",
            "2,2,0.363380228,0.363380228,0.681690114",
            "4,6,0.226760455,0.226760455,0.681690114",
        ]
    );
}

#[test]
fn a_block_of_the_array_comes_row_by_row() {
    let block = Block { rows: range(1, 2), columns: range(2, 4) };
    assert_eq!(block.run(0), [8, 11, 16, 14, 17, 23]);
    assert_eq!(block.position(Place { row: 2, column: 3 }), Some(4));
    assert_eq!(block.position(Place { row: 0, column: 3 }), None);
}

#[test]
fn a_long_line_is_foreseen_exactly() {
    let sequence = Sequence::A028931;
    let is_long =
        |n| Export::Terms(sequence, range(n, n), Format::BFile).run(0).trim_end().len() > 1_000;
    let verdicts =
        (40_000..90_000).step_by(211).map(|n| (is_long(n), has_long_line(sequence, range(n, n))));
    assert_eq!(verdicts.unique().collect_vec(), [(false, false), (true, true)]);
    assert!(has_long_line(sequence, range(0, 90_000)));
}
