//! Reading a query's parameters, and naming each one that is bad.

use std::str::FromStr;

use strum::VariantNames;
use tchoukaillon::{
    CountError, ParseCluesError, PasteError, Row, SowError, is_too_long, parse_count,
};
use tchoukaillon_jobs::range::{Range, RangeError, Source};
use tchoukaillon_kalah::{PlayError, SetupError};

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
    Row(PasteError),
    /// It is too many stones for one pit, but its digits would make this row.
    RowWithoutCommas(Row),
    Clues(ParseCluesError),
    Range(RangeError),
    /// The search had no small gap at this k.
    NotAFind(u64),
    /// The value is none of these.
    NotOneOf(String),
    /// The value is not from the first of these to the second.
    NotBetween(u64, u64),
    /// The parameter came again with another value. The first one holds.
    Repeated,
    /// This move, counted from 1, cannot be made. `None` if it names no pit.
    ImpossibleMove(u64, Option<SowError>),
    ImpossibleKalahMove(u64, PlayError),
    Setup(SetupError),
    NotTwoStores,
}

impl Cause {
    pub(super) fn not_one_of<T: VariantNames>() -> Self {
        Self::NotOneOf(T::VARIANTS.join(", "))
    }
}

#[derive(Default)]
pub(super) struct Params {
    pairs: Vec<(String, String)>,
    faults: Vec<Fault>,
}

impl Params {
    pub fn new(query: &str) -> Self {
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

    /// A parameter's value, if it is given and good.
    pub fn take<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let value = self.first(name)?;
        parse(&value).map_err(|cause| self.reject(name, &value, cause)).ok()
    }

    pub fn has(&self, name: &str) -> bool {
        self.pairs.iter().any(|(key, _)| key == name)
    }

    pub fn choice<T: FromStr + VariantNames>(&mut self, name: &'static str) -> Option<T> {
        self.take(name, |text| text.parse().map_err(|_| Cause::not_one_of::<T>()))
    }

    /// Whether a parameter has the second of two values. The first is its default.
    pub fn either(&mut self, name: &'static str, values: [&str; 2]) -> bool {
        self.either_if_given(name, values) == Some(true)
    }

    pub fn either_if_given(&mut self, name: &'static str, values: [&str; 2]) -> Option<bool> {
        let find = |text: &str| values.iter().position(|value| value.eq_ignore_ascii_case(text));
        self.take(name, |text| find(text).ok_or_else(|| Cause::NotOneOf(values.join(", "))))
            .map(|index| index == 1)
    }

    pub fn between(&mut self, name: &'static str, least: u64, most: u64) -> Option<u64> {
        self.take(name, |text| {
            let value = Some(count(text)?).filter(|value| (least..=most).contains(value));
            value.ok_or(Cause::NotBetween(least, most))
        })
    }

    /// The stones already dropped in a move of this many parts, which may take long to count.
    pub fn stone(&mut self, parts: impl FnOnce() -> u64) -> u64 {
        let most = if self.has("stone") { parts().saturating_sub(1) } else { 0 };
        self.between("stone", 0, most).unwrap_or(0)
    }

    /// The range in `from` and `to`.
    pub fn range(&mut self, source: &impl Source) -> Range {
        let range = |from: u64, to: u64| source.range(from, to).map_err(Cause::Range);
        let start = self.take("from", |text| count(text).and_then(|from| range(from, from)));
        let from = start.unwrap_or(source.usual()).from;
        self.take("to", |text| range(from, count(text)?)).unwrap_or(source.usual_from(from))
    }

    pub fn into_faults(self) -> Vec<Fault> {
        self.faults
    }

    fn first(&mut self, name: &'static str) -> Option<String> {
        let mut values = self.pairs.iter().filter(|(key, _)| key == name).map(|(_, value)| value);
        let first = values.next()?.clone();
        if let Some(other) = values.find(|&value| *value != first).cloned() {
            self.reject(name, &other, Cause::Repeated);
        }
        if is_too_long(&first) {
            self.reject(name, &first, Cause::Count(CountError::TooLong));
            return None;
        }
        Some(first)
    }

    pub fn reject(&mut self, name: &'static str, value: &str, cause: Cause) {
        let cut = value.chars().nth(QUOTED_LEN).map(|_| '…');
        let value = value.chars().take(QUOTED_LEN).chain(cut).collect();
        self.faults.push(Fault { name, value, cause });
    }
}

pub(super) fn count(text: &str) -> Result<u64, Cause> {
    parse_count(text).map_err(Cause::Count)
}

/// A count of steps. One too large to hold is past the end, like any other.
pub(super) fn steps(text: &str) -> Result<u64, Cause> {
    match parse_count(text) {
        Err(CountError::TooLarge) => Ok(u64::MAX),
        steps => steps.map_err(Cause::Count),
    }
}
