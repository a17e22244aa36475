use tchoukaillon::{Board, Index, Sequence};

use crate::common::{cases, slow_board, slow_entry, slow_place, slow_threshold};

fn listed(sequence: Sequence, from: u64, count: usize) -> Vec<String> {
    let terms = sequence.terms(Index(from)).take(count).zip(from..=u64::MAX);
    terms
        .map(|(term, index)| {
            assert_eq!(term.index, Index(index));
            term.value.to_string()
        })
        .collect()
}

fn written_row(n: u64) -> Vec<u64> {
    if n == 0 { vec![0] } else { slow_board(n) }
}

fn slow_plays(n: u64) -> u64 {
    let counts = slow_board(n);
    let first = (0..).find(|&i| counts[i] == i as u64 + 1).unwrap();
    // Pits beyond pass it one stone for each of their own moves.
    let plays = |passing: u64, i: usize| (counts[i] + passing) / (i as u64 + 1);
    let passing = (first + 1..counts.len()).rev().fold(0, |passing, i| passing + plays(passing, i));
    plays(passing, first)
}

fn slow_term(name: &str, i: u64) -> String {
    let number = match name {
        "A028931" => return written_row(i).iter().rev().map(u64::to_string).collect(),
        "A002491" => slow_threshold(i),
        "A028920" => slow_board(i).iter().take_while(|&&count| count > 0).count() as u64 + 1,
        "A007952" => slow_threshold(i + 1) - 1,
        "A028913" => slow_threshold(i + 2) - slow_threshold(i + 1),
        "A082447" => slow_board(i).len() as u64,
        "A130747" => slow_plays(i),
        "A104738" => slow_threshold(i + 1) / 2,
        "A108696" => slow_threshold(i - 1) + 1,
        "A344010" => slow_entry(1, i - 1),
        "A344011" => slow_entry(2, i - 1),
        // Undoes the rounds of the Flavius sieve, each of which kept `kept` numbers and struck one.
        "A000960" => (1..i).rev().fold(i, |place, kept| place + (place - 1) / kept),
        "A399764" => slow_entry(i, i),
        "A399873" => slow_place(i).0 + 1,
        "A399874" => slow_place(i).1 + 1,
        _ => unreachable!("no slow method for {name}"),
    };
    number.to_string()
}

fn slow_terms(sequence: Sequence, from: u64, count: usize) -> Vec<String> {
    let flat = |row: fn(u64) -> Vec<u64>| {
        (0..).flat_map(row).skip(from as usize).take(count).map(|n| n.to_string()).collect()
    };
    match sequence.to_string().as_str() {
        "A028932" => flat(|n| written_row(n).into_iter().rev().collect()),
        "A028933" => flat(written_row),
        "A140060" => flat(|n| {
            let round_down = |rest: &mut u64, k| {
                *rest -= *rest % k;
                (*rest > 0 || (n, k) == (0, 1)).then_some(*rest)
            };
            (1..).scan(n, round_down).collect()
        }),
        "A344009" => {
            let places = (0..).flat_map(|sum| (0..=sum).map(move |row| (row, sum - row)));
            let places = places.skip(from as usize - 1).take(count);
            places.map(|(row, column)| slow_entry(row, column).to_string()).collect()
        }
        name => (from..).take(count).map(|i| slow_term(name, i)).collect(),
    }
}

#[test]
fn every_sequence_starts_as_published() {
    let files = [include_str!("../data/oeis.tsv"), include_str!("../data/more-sequences.tsv")];
    let published = files.map(cases).concat();
    assert_eq!(published.len(), Sequence::ALL.len());
    for case in published {
        let sequence: Sequence = case[0].parse().unwrap();
        let mut terms: Vec<&str> = case[2].split(',').collect();
        if sequence.reported_to().is_some() {
            terms.retain(|k| k.parse::<u64>().unwrap() <= Sequence::SEARCHED_TO);
            assert_eq!(sequence.indices().end().0, terms.len() as u64);
        }
        let first = sequence.indices().start().0;
        assert_eq!((sequence.to_string(), first.to_string()), (case[0].into(), case[1].into()));
        assert_eq!(listed(sequence, first, terms.len()), terms);
    }
}

#[test]
fn every_sequence_agrees_with_its_slow_method_from_any_index() {
    for &sequence in Sequence::ALL.iter().filter(|sequence| sequence.reported_to().is_none()) {
        let first = sequence.indices().start().0;
        let expected = slow_terms(sequence, first, 10_000);
        assert_eq!(listed(sequence, first, 10_000), expected, "{sequence}");
        for skip in 0..200 {
            assert_eq!(listed(sequence, first + skip as u64, 3), expected[skip..skip + 3]);
        }
        assert_eq!(listed(sequence, 318_560, 20), slow_terms(sequence, 318_560, 20), "{sequence}");
    }
}

#[test]
fn far_ranges_agree_with_the_slow_methods() {
    for (sequence, from) in [
        (Sequence::A028931, 999_980),
        (Sequence::A028932, 5_000_000),
        (Sequence::A028933, 5_000_000),
        (Sequence::A002491, 2_000_000),
        (Sequence::A007952, 2_000_000),
        (Sequence::A028913, 2_000_000),
        (Sequence::A028920, 10_000_000_000),
        (Sequence::A082447, 10_000_000_000),
        (Sequence::A130747, 10_000_000_000),
    ] {
        assert_eq!(listed(sequence, from, 21), slow_terms(sequence, from, 21), "{sequence}");
    }
}

#[test]
fn every_sequence_ends_at_its_last_index() {
    for &sequence in Sequence::ALL {
        let (first, last) = sequence.indices().into_inner();
        assert_eq!(listed(sequence, last.0 - 1, 5).len(), 2, "{sequence}");
        for outside in [first.0.checked_sub(1), last.0.checked_add(1)].into_iter().flatten() {
            assert_eq!(sequence.terms(Index(outside)).count(), 0);
        }
    }
}

#[test]
fn flattened_rows_start_where_the_earlier_ones_end() {
    let mut start = 0;
    for n in 0..500 {
        assert_eq!(Sequence::A028932.index_of(Board::new(n)), Some(Index(start)));
        start += written_row(n).len() as u64;
    }
    assert_eq!(Sequence::A028933.index_of(Board::new(17)), Some(Index(68)));
}

#[test]
fn flattened_sequences_end_with_the_board_of_a_million() {
    let last = Board::new(1_000_000);
    let start = Sequence::A028932.index_of(last).unwrap();
    assert_eq!(Sequence::A028932.indices().end().0, start.0 + last.pit_count() - 1);
    assert_eq!(Sequence::A028932.index_of(Board::new(1_000_001)), None);
}

#[test]
fn totals_start_with_their_board() {
    let index = Sequence::A140060.index_of(Board::new(17)).unwrap();
    assert_eq!(listed(Sequence::A140060, index.0, 7), ["17", "16", "15", "12", "10", "6", "18"]);
    assert_eq!(Sequence::A140060.index_of(Board::new(0)), None);
}

#[test]
fn halved_thresholds_are_where_the_queue_sets_records() {
    let mut queue: Vec<usize> = (1..=500).collect();
    let mut records = Vec::new();
    for position in 1.. {
        let head = queue.remove(0);
        queue.insert(2 * head, head);
        if head > records.len() {
            records.push(position.to_string());
        }
        if records.len() == 200 {
            break;
        }
    }
    assert_eq!(listed(Sequence::A104738, 1, 200), records);
}

#[test]
fn any_index_has_a_cost() {
    for &sequence in Sequence::ALL {
        let [first, last] = [0, u64::MAX].map(|index| sequence.cost(Index(index)));
        assert!(0 < first && first <= last, "{sequence}");
    }
}
