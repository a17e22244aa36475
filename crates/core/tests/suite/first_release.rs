//! A program written against version 0.1.0, naming all of its public API, with the upgrade
//! steps of CHANGELOG.md.
//!
//! The compiler makes the check. If this file has to change, so would other
//! people's programs: add to the library instead.

#![allow(dead_code)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use tchoukaillon::{
    Board, CountError, FirstMove, Index, Landing, MAX_TEXT_LEN, Mistake, Order, Outcome,
    ParseRowError, PasteError, Pit, Row, RowError, Run, Runs, Sequence, Shape, SowError, Term,
    Turn, UnknownSequence, Value, parse_count, parse_row,
};

/// Compiles only if each of the types has the traits, and those that all of them share.
macro_rules! implement {
    ([$($traits:tt)+]: $($kind:ty),+) => {{
        fn check<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+>() {}
        $(check::<$kind>();)+
    }};
}

fn traits() {
    implement!([Copy + Hash + Ord]: Board, Index, Pit);
    implement!([Copy + Hash + Eq]: FirstMove, Landing, Mistake, Outcome, Run, Shape, Term, Value);
    implement!([Copy + Hash + Eq + Default]: Order);
    implement!([Copy + Eq + Error]: CountError, ParseRowError, RowError, SowError, UnknownSequence);
    implement!([Display]: Index, Pit, Row, Sequence, Value);
    implement!([Hash + Eq + FromStr<Err = PasteError> + TryFrom<Board, Error = RowError>]: Row);
    implement!([Copy + Eq + FromStr<Err = UnknownSequence>]: Sequence);
    implement!([FusedIterator<Item = Run>]: Runs);
    implement!([Eq]: Turn);
    implement!([From<RowError>]: ParseRowError);
}

fn walk<T>(_: impl Iterator<Item = T> + Clone + Send + Sync + 'static) {}

const fn constants(run: Run, first: FirstMove, turn: &Turn, row: Row, sequence: Sequence) -> Turn {
    let _: [Board; 2] = [Board::MAX, Board::new(17)];
    let _: [u64; 3] = [Board::MAX_PITS, Board::MAX.stones(), Row::MAX_STONES];
    let _: [usize; 2] = [MAX_TEXT_LEN, Row::MAX_PITS];
    let _: Runs = Board::MAX.runs();
    let _: (Option<Pit>, u64) = (Pit::new(3), Pit::FIRST.get());
    let _: (Pit, Pit, u64) = (run.first_pit(), run.last_pit(), run.plays());
    let _: bool = first.opens_pit();
    let _: (&Row, u64, u64) = (turn.row(), turn.stored(), turn.past());
    let _: Option<Mistake> = turn.mistake();
    let _: (Shape, RangeInclusive<Index>) = (sequence.shape(), sequence.indices());
    let _: &'static [Sequence] = Sequence::ALL;
    let _ = [Sequence::A002491, Sequence::A007952, Sequence::A028913];
    let _ = [Sequence::A028920, Sequence::A028931, Sequence::A028932];
    let _ = [Sequence::A028933, Sequence::A082447, Sequence::A130747];
    Turn::new(row)
}

fn boards(board: Board, first: FirstMove) {
    let _: fn(Pit) -> Option<Board> = Board::smallest_using;
    let _: fn(u64) -> Option<Board> = Board::largest_within;
    let _: [fn(Board) -> Option<Board>; 2] = [Board::sown, Board::grown];
    let _: fn(Board) -> u64 = Board::pit_count;
    let _: fn(Board, Pit) -> u64 = Board::stones_in;
    let _: fn(Board) -> Option<FirstMove> = Board::first_move;
    let _: fn(Board) -> Pit = Board::nearest_empty_pit;
    let _: fn(Board, Pit) -> Option<Board> = Board::when_sowing;
    let _: fn(Run) -> Option<FirstMove> = FirstMove::in_run;
    let _: fn(Run, Pit) -> Option<u64> = Run::stones_in;
    let _: fn(Pit) -> Option<u64> = Pit::period;
    let _: Option<u64> = first.counts_passed().next();
    let _ = FirstMove { pit: Pit::FIRST, plays: 1_u64 };
    walk::<u64>(board.counts());
    walk::<Pit>(board.moves());
    walk::<Pit>(Pit::all());
}

fn rows(mistake: Mistake) {
    let _: Result<Row, RowError> = Row::new([2_u64, 1], Order::FarFirst);
    let _: Result<Row, RowError> = Row::new(1..3_u64, Order::StoreFirst);
    let _: fn(Order, Vec<String>) -> Vec<String> = Order::arrange::<String>;
    let _: fn(&Row) -> &[u64] = Row::counts;
    let _: fn(&Row) -> u64 = Row::stones;
    let _: fn(&Row, Pit) -> u64 = Row::stones_in;
    let _: fn(&Row) -> Row = Row::reversed;
    let _: fn(&Row) -> Option<Board> = Row::winning_board;
    let _: fn(&Row) -> Option<Pit> = Row::next_pit;
    let _: fn(&Row) -> Vec<Pit> = Row::best_line;
    let _: fn(&mut Row, Pit) -> Result<Landing, SowError> = Row::sow;
    let _: fn(&mut Row) -> Result<Pit, RowError> = Row::unsow;
    let _: fn(&mut Turn, Pit) -> Result<Landing, SowError> = Turn::sow;
    let _: fn(&Turn) -> Outcome = Turn::outcome;
    let Mistake { moves_before, played, landing, better, .. } = mistake;
    let _: (usize, Pit, Landing, Pit) = (moves_before, played, landing, better);
}

fn sequences(sequence: Sequence, Term { index, value, board, .. }: Term) {
    let _: (Index, Value, Board) = (index, value, board);
    let _: Option<Term> = sequence.terms(Index(index.0 + 1_u64)).next();
    let _: fn(Sequence, Index) -> u64 = Sequence::cost;
    let _: fn(Sequence, Board) -> Option<Index> = Sequence::index_of;
    let _ = [Shape::Numbers, Shape::Joined, Shape::Flattened(Order::FarFirst)];
    let _ = [Value::Number(1_u64), Value::Joined(board)];
}

// These patterns have no wildcard, so a new variant or field breaks them.

fn game_enums(order: Order, landing: Landing, outcome: Outcome, errors: (RowError, SowError)) {
    let (Order::FarFirst | Order::StoreFirst) = order;
    let (Landing::Store | Landing::Short(Pit { .. }) | Landing::Past(0_u64..)) = landing;
    let (Outcome::Playing | Outcome::Cleared | Outcome::Over(_)) = outcome;
    let _: fn(Landing) -> Outcome = Outcome::Over;
    let (RowError::TooManyPits | RowError::TooManyStones) = errors.0;
    let (SowError::EmptyPit(Pit { .. }) | SowError::TurnOver) = errors.1;
}

fn text_errors(count: CountError, row: ParseRowError) {
    let _: fn(&str) -> Result<u64, CountError> = parse_count;
    let _: fn(&str, Order) -> Result<Row, PasteError> = parse_row;
    let (CountError::Empty
    | CountError::TooLong
    | CountError::NotANumber
    | CountError::Negative
    | CountError::NotWhole
    | CountError::MisplacedSeparator
    | CountError::Ambiguous { grouped: 0_u64.. }
    | CountError::TooLarge) = count;
    let (ParseRowError::Empty
    | ParseRowError::TooLong
    | ParseRowError::BadEntry { position: 0_usize.., cause: _ }
    | ParseRowError::BadTotal(_)
    | ParseRowError::WrongTotal { stated: 0_u64.., actual: 0_u64.. }
    | ParseRowError::TooLarge(_)) = row;
    let _ = ParseRowError::BadEntry { position: 1, cause: count };
    let _ = [ParseRowError::BadTotal(count), ParseRowError::TooLarge(RowError::TooManyPits)];
}
