use std::iter::from_fn;

use tchoukaillon::{Board, Sequence};
use tchoukaillon_jobs::range::Range;
use tchoukaillon_jobs::{Cache, Job, Queue, Slice, Survey, SurveyJob, TermsJob};

const LONG: TermsJob = TermsJob(Sequence::A028920, Range { from: 0, to: 9_999 });

fn finish(queue: &mut Queue, slice: &Slice) -> Vec<u64> {
    let reports = queue.complete(slice, slice.job.run(slice.index));
    reports.iter().map(|progress| progress.percent()).collect()
}

#[test]
fn jobs_take_turns_and_a_cancelled_one_stops() {
    let mut queue = Queue::default();
    let (first, second) = (queue.add(LONG.into()), queue.add(LONG.into()));
    let taken: Vec<Slice> = from_fn(|| queue.take(|_| true)).take(4).collect();
    assert!(taken.iter().map(|slice| slice.id).eq([second, first, second, first]));

    queue.cancel(first);
    assert_eq!(finish(&mut queue, &taken[1]), []);
    assert!(from_fn(|| queue.take(|_| true)).map(|slice| slice.id).eq([second; 3]));
}

#[test]
fn outputs_are_reported_in_order_and_a_lost_slice_alone_is_run_again() {
    let mut queue = Queue::default();
    queue.add(LONG.into());
    let slices: Vec<Slice> = from_fn(|| queue.take(|_| true)).collect();
    assert_eq!(finish(&mut queue, &slices[0]), [20]);
    for slice in &slices[2..] {
        assert_eq!(finish(&mut queue, slice), []);
    }
    queue.give_back(&slices[1]);
    assert!(from_fn(|| queue.take(|_| true)).eq([slices[1].clone()]));
    assert_eq!(finish(&mut queue, &slices[1]), [40, 60, 80, 100]);
}

#[test]
fn slices_join_up_into_the_whole_range() {
    let terms = (0..LONG.slices()).flat_map(|slice| LONG.run(slice));
    assert!(terms.map(|term| term.index.0).eq(0..10_000));
}

#[test]
fn an_output_comes_back_only_as_its_own_type() {
    let mut queue = Queue::default();
    queue.add(SurveyJob(Board::new(17)).into());
    let slice = queue.take(|_| true).unwrap();
    let progress = queue.complete(&slice, slice.job.run(0)).remove(0);
    assert_eq!(progress.clone().of::<TermsJob>(), None);
    assert_eq!(progress.of::<SurveyJob>().unwrap().output.pits, 6);
}

#[test]
fn a_full_cache_still_answers() {
    let cache = Cache::default();
    for stones in (0..2).flat_map(|_| (0..400).map(|root: u64| root * root * 1_000)) {
        let board = Board::new(stones);
        assert_eq!(cache.survey(board).unwrap().pits, board.pit_count());
        assert_eq!(cache.first_move(board), board.first_move());
    }
}

#[test]
fn one_survey_serves_every_board_of_its_length() {
    let survey = Survey::of(Board::new(15));
    assert!((0..200).filter(|&stones| survey.covers(Board::new(stones))).eq(12..=17));

    let cache = Cache::default();
    assert_eq!(cache.survey(Board::MAX), None);
    cache.learn(Survey::of(Board::MAX));
    assert_eq!(cache.survey(Board::new(u64::MAX - 1_000)).unwrap().pits, Board::MAX_PITS);
}
