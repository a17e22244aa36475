//! The ways in which a text's counts can be a board.

use itertools::Itertools;
use tchoukaillon_kalah::{BySide, MAX_PITS, MIN_PITS, Position, Setup, SetupError, Side};

use super::Reading;
use super::counts::{Count, Counts, Form};

/// What a stretch of the counts is. Rows are numbered 0 and 1 as they come, and a store as its row.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Row(usize),
    Store(usize),
}

use Part::{Row, Store};

/// Which row comes first, and whether each runs as its stones are sown: towards its store.
#[derive(Clone, Copy, PartialEq)]
struct Facing {
    first: Side,
    are_sown: [bool; 2],
}

/// As the near player sees the board.
const SEEN: Facing = Facing { first: Side::Far, are_sown: [false, true] };
const SEEN_NEAR_FIRST: Facing = Facing { first: Side::Near, are_sown: [true, false] };
const NEAR_FIRST: Facing = Facing { first: Side::Near, are_sown: [true; 2] };
const FAR_FIRST: Facing = Facing { first: Side::Far, are_sown: [true; 2] };
const ANY_ORDER: [Facing; 4] = [SEEN, FAR_FIRST, NEAR_FIRST, SEEN_NEAR_FIRST];
const FROM_THE_STORES: [Facing; 2] = [
    Facing { first: Side::Far, are_sown: [false; 2] },
    Facing { first: Side::Near, are_sown: [false; 2] },
];

/// An order for the parts, and the ways that it faces in a picture and in a list.
struct Layout {
    parts: &'static [Part],
    in_picture: &'static [Facing],
    in_list: &'static [Facing],
}

const fn layout(
    parts: &'static [Part],
    in_picture: &'static [Facing],
    in_list: &'static [Facing],
) -> Layout {
    Layout { parts, in_picture, in_list }
}

const LAYOUTS: [Layout; 10] = [
    layout(&[Store(0), Row(0), Row(1), Store(1)], &[SEEN], &[SEEN]),
    layout(&[Row(0), Store(0), Row(1), Store(1)], &[FAR_FIRST, NEAR_FIRST, SEEN], &[NEAR_FIRST]),
    layout(&[Row(0), Store(0), Store(1), Row(1)], &[SEEN], &[SEEN]),
    layout(&[Store(0), Row(0), Store(1), Row(1)], &[SEEN, NEAR_FIRST], &[NEAR_FIRST]),
    layout(&[Store(1), Row(0), Store(0), Row(1)], &[], &[NEAR_FIRST]),
    layout(&[Row(0), Row(1), Store(0), Store(1)], &[SEEN], &[NEAR_FIRST]),
    layout(&[Row(0), Row(1), Store(1), Store(0)], &[SEEN], &[]),
    layout(&[Store(0), Store(1), Row(0), Row(1)], &[SEEN], &[NEAR_FIRST]),
    layout(&[Store(1), Store(0), Row(0), Row(1)], &[SEEN], &[]),
    layout(&[Row(0), Row(1)], &[SEEN], &[NEAR_FIRST, SEEN]),
];

/// The counts, dealt out to a layout.
struct Dealt {
    rows: [Vec<Count>; 2],
    stores: Option<[Count; 2]>,
}

/// Every board that fits, with those that a game could have reached first.
pub fn read(counts: &Counts, board: Position) -> Vec<Reading> {
    let (mut readings, mut layouts) = (Vec::new(), LAYOUTS.iter().collect_vec());
    if counts.form == Form::List {
        layouts.sort_by_key(|layout| layout.in_list.first() == Some(&SEEN));
    }
    for layout in layouts {
        let Some(dealt) = deal(counts, layout.parts) else { continue };
        for facing in facings(counts, layout, &dealt) {
            let has_stores = dealt.stores.is_some();
            let position = dealt.setup(facing, board).and_then(|setup| setup.try_into().ok());
            readings.extend(position.map(|position| Reading::Position { position, has_stores }));
        }
    }
    readings.sort_by_key(|reading| !is_even(reading.game().start()));
    // Two lines of six are the usual board, unless five pits would account for every stone.
    if counts.lengths() == [MAX_PITS; 2] && !counts.runs.concat().iter().any(|it| it.is_store) {
        let total = counts.runs.concat().iter().map(|it| it.stones).fold(0, u64::saturating_add);
        let is_likely =
            |pits: u8| usize::from(pits) == MAX_PITS || (total >= 20 && total % 10 == 0);
        readings.retain(|reading| is_likely(reading.game().start().pit_count()));
    }
    readings
}

/// What is wrong with a text that has two rows, and nothing else.
pub fn fault(counts: &Counts) -> Option<SetupError> {
    let [far, near] = counts.runs.iter().map(|run| stones(run, true)).collect_array()?;
    Position::try_from(Setup { rows: BySide { near, far }, ..Setup::default() }).err()
}

/// Whether its stones could have begun with as many in every pit.
fn is_even(position: Position) -> bool {
    position.total().is_multiple_of(2 * position.pit_count())
}

/// `None` unless each row is within one run, and whatever is marked as a store is one.
fn deal(counts: &Counts, parts: &[Part]) -> Option<Dealt> {
    let all =
        counts.runs.iter().enumerate().flat_map(|(at, run)| run.iter().map(move |&it| (at, it)));
    let all = all.collect_vec();
    let mut rest = &all[..];
    let in_rows = rest.len().checked_sub(parts.len() - 2).filter(|in_rows| in_rows % 2 == 0)?;
    let pits = Some(in_rows / 2).filter(|pits| (MIN_PITS..=MAX_PITS).contains(pits))?;
    let (mut rows, mut stores, mut runs) = ([Vec::new(), Vec::new()], [None; 2], Vec::new());
    for &part in parts {
        let taken = rest.split_off(..if matches!(part, Row(_)) { pits } else { 1 })?;
        runs.push(taken.iter().map(|&(run, _)| run).all_equal_value().ok()?);
        match part {
            Row(_) if taken.iter().any(|(_, count)| count.is_store) => return None,
            Row(index) => rows[index] = taken.iter().map(|&(_, count)| count).collect(),
            Store(index) => stores[index] = taken.first().map(|&(_, count)| count),
        }
    }
    // The stones would go round clockwise.
    let is_mirrored = parts == [Row(0), Store(0), Store(1), Row(1)]
        && runs[1] != runs[2]
        && runs[0] == runs[1]
        && runs[2] == runs[3];
    let is_guess = !stores.iter().flatten().all(|store| store.is_store);
    (!(is_mirrored && is_guess))
        .then(|| Dealt { rows, stores: stores[0].zip(stores[1]).map(Into::into) })
}

fn facings(counts: &Counts, layout: &Layout, dealt: &Dealt) -> Vec<Facing> {
    let is_near_first = dealt.rows[0][0].owner < dealt.rows[1][0].owner;
    match counts.form {
        Form::List => layout.in_list.to_vec(),
        _ if layout.in_picture.is_empty() => Vec::new(),
        Form::Picture if !is_near_first => layout.in_picture.to_vec(),
        _ if counts.has_rising_header => [&ANY_ORDER[..], &FROM_THE_STORES].concat(),
        Form::Picture | Form::Table => ANY_ORDER.to_vec(),
    }
}

impl Dealt {
    /// `None` if a label names the other side.
    fn setup(&self, Facing { first, are_sown }: Facing, board: Position) -> Option<Setup> {
        let index = BySide::from_fn(|side| usize::from(side != first));
        let agrees = |pair: [Count; 2]| pair[index.near].owner <= pair[index.far].owner;
        let heads = [self.rows[0][0], self.rows[1][0]];
        let board = Setup::from(board);
        (agrees(heads) && self.stores.is_none_or(agrees)).then(|| Setup {
            rows: index.map(|index| stones(&self.rows[index], are_sown[index])),
            stores: self.stores.map_or(board.stores, |stores| index.map(|it| stores[it].stones)),
            ..board
        })
    }
}

/// A row from the pit farthest from its store.
fn stones(row: &[Count], is_as_sown: bool) -> Vec<u64> {
    let stones = row.iter().map(|count| count.stones);
    if is_as_sown { stones.collect() } else { stones.rev().collect() }
}
