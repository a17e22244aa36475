use tchoukaillon::{
    Board, CountError, MAX_TEXT_LEN, ParseRowError, Pit, Row, Sequence, SowError, parse_count,
};

use super::{Choice, Lang, Link, View};
use crate::puzzle::Puzzle;
use crate::range::RangeError;
use crate::table::MAX_BANDED_PITS;

/// What a sentence or a chat app leaves on the end of a link.
const TRAILING: &str = ".,;:!?)]}>'\"*_~/…。、，．！？）」』】＞”’»";

/// How much of a bad value a message repeats.
const QUOTED_LEN: usize = 40;

/// A parameter that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub name: &'static str,
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Count(CountError),
    Row(ParseRowError),
    Range(RangeError),
    /// The value is none of these.
    NotOneOf(String),
    PeriodOutOfRange,
    /// The parameter came again with another value. The first one holds.
    Repeated,
    /// This move, counted from 1, cannot be made. `None` if it names no pit.
    ImpossibleMove(u64, Option<SowError>),
}

impl Link {
    /// Reads a query string. A bad value becomes a fault, and the rest still applies.
    pub fn read(query: &str) -> (Self, Vec<Fault>) {
        let mut params = Params::new(query);
        let settings = Self {
            speed: params.take("speed", choice).unwrap_or(Self::default().speed),
            lang: params.take("lang", |tag| Lang::from_tag(tag).ok_or_else(not_one_of::<Lang>)),
            embed: params.take("embed", choice).unwrap_or(false),
            ..Self::default()
        };
        let view = params.take("view", choice).unwrap_or(settings.view);
        let board = params.take("n", count).map_or(settings.board, Board::new);
        let mut link = settings.to(view, board);
        match view {
            View::Watch => link.step = params.take("step", step).unwrap_or(0).min(board.stones()),
            View::Build => {}
            View::Try => {
                if let Some(row) = params.take("board", row) {
                    link = link.to_row(row);
                }
                params.take("moves", |moves| play(&mut link, moves));
            }
            View::Table => {
                link.order = params.take("order", choice).unwrap_or_default();
                link.period = params.take("period", period);
                read_range(&mut link, &mut params);
            }
            View::Sequences => {
                if let Some(sequence) = params.take("seq", sequence) {
                    link = link.to_sequence(sequence);
                }
                read_range(&mut link, &mut params);
            }
        }
        (link, params.faults)
    }
}

struct Params {
    pairs: Vec<(String, String)>,
    faults: Vec<Fault>,
}

impl Params {
    fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        // A link copied out of HTML keeps its `&amp;`.
        let mut pairs: Vec<(String, String)> = pairs
            .map(|(name, value)| (name.trim_start_matches("amp;").into(), value.trim().into()))
            .collect();
        if let Some((_, last)) = pairs.last_mut() {
            last.truncate(last.trim_end_matches(|c| c == ' ' || TRAILING.contains(c)).len());
        }
        Self { pairs, faults: Vec::new() }
    }

    fn take<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let value = self.first(name)?;
        parse(&value).map_err(|cause| self.reject(name, &value, cause)).ok()
    }

    fn first(&mut self, name: &'static str) -> Option<String> {
        let mut values = self.pairs.iter().filter(|(key, _)| key == name).map(|(_, value)| value);
        let first = values.next()?.clone();
        if let Some(other) = values.find(|&value| *value != first).cloned() {
            self.reject(name, &other, Cause::Repeated);
        }
        if first.chars().nth(MAX_TEXT_LEN).is_some() {
            self.reject(name, &first, Cause::Count(CountError::TooLong));
            return None;
        }
        Some(first)
    }

    fn reject(&mut self, name: &'static str, value: &str, cause: Cause) {
        let cut = value.chars().nth(QUOTED_LEN).map(|_| '…');
        let value = value.chars().take(QUOTED_LEN).chain(cut).collect();
        self.faults.push(Fault { name, value, cause });
    }
}

fn choice<T: Choice>(text: &str) -> Result<T, Cause> {
    T::from_name(text).ok_or_else(not_one_of::<T>)
}

fn not_one_of<T: Choice>() -> Cause {
    Cause::NotOneOf(T::NAMED.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", "))
}

fn count(text: &str) -> Result<u64, Cause> {
    parse_count(text).map_err(Cause::Count)
}

fn step(text: &str) -> Result<u64, Cause> {
    match count(text) {
        Err(Cause::Count(CountError::TooLarge)) => Ok(u64::MAX),
        step => step,
    }
}

fn period(text: &str) -> Result<Pit, Cause> {
    Pit::new(count(text)?).filter(|pit| pit.get() <= MAX_BANDED_PITS).ok_or(Cause::PeriodOutOfRange)
}

fn sequence(text: &str) -> Result<Sequence, Cause> {
    text.parse().map_err(|_| {
        Cause::NotOneOf(
            Sequence::ALL.iter().map(Sequence::to_string).collect::<Vec<_>>().join(", "),
        )
    })
}

/// In a link only commas separate pits, so a lone number is one pit.
fn row(text: &str) -> Result<Row, Cause> {
    let ending = if text.is_empty() || text.contains(',') { "" } else { "," };
    format!("{text}{ending}").parse().map_err(Cause::Row)
}

/// Keeps the moves up to the first that cannot be made.
fn play(link: &mut Link, moves: &str) -> Result<(), Cause> {
    let Some(Puzzle { mut turn, .. }) = Puzzle::of(link) else {
        return Ok(());
    };
    for (entry, number) in moves.split_terminator(',').zip(1..) {
        let pit = parse_count(entry).ok().and_then(Pit::new);
        let pit = pit.ok_or(Cause::ImpossibleMove(number, None))?;
        turn.sow(pit).map_err(|error| Cause::ImpossibleMove(number, Some(error)))?;
        link.moves.push(pit);
    }
    Ok(())
}

fn read_range(link: &mut Link, params: &mut Params) {
    let source = link.source();
    let from = params.take("from", |text| {
        let from = count(text)?;
        source.range(from, from).map_err(Cause::Range)
    });
    let from = from.unwrap_or(link.range).from;
    let range = params.take("to", |text| source.range(from, count(text)?).map_err(Cause::Range));
    link.range = range.unwrap_or(source.hundred_from(from));
}
