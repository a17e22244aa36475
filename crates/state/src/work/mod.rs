//! Work that could hold up a frame, cut into slices of a few milliseconds.
//!
//! The worker runs it, or the page itself if the job is light or no worker starts.

mod export;
mod queue;
pub(crate) mod wire;

use std::iter;

pub use export::Format;
pub use queue::{Queue, Request, Response};
use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Index, Pit, Sequence, Value};

use crate::facts::{Fact, Question};
use crate::growth;
use crate::profile::{self, Viewport};
use crate::range::{Range, Source};

/// About how many divisions make a slice, and a job that needs no worker.
const SLICE_STEPS: u64 = 1_000_000;
const LIGHT_STEPS: u64 = 300_000;
const LIGHT_STONES: u64 = 10_u64.pow(13);

/// Each item also has to cross to the page, which bounds a slice of cheap ones.
const SLICE_ITEMS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Answer(Question),
    /// The picture of the board of this many stones, in this many columns.
    Profile(u64, Viewport, u64),
    Terms(#[serde(with = "wire::sequence")] Sequence, Range),
    /// A002491 at each k of [`growth::sample`].
    Growth,
    Export(Source, Range, Format),
}

/// What one slice of a job made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    Fact(Fact),
    Columns(Vec<(u64, u64)>),
    Terms(Vec<Listed>),
    Text(String),
}

impl Piece {
    /// Its terms, if it is a list of them.
    pub fn terms(&self) -> &[Listed] {
        if let Self::Terms(terms) = self { terms } else { &[] }
    }
}

/// A term of a sequence, in plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub index: u64,
    /// `None` if the term is its board's joined counts.
    pub number: Option<u64>,
    pub stones: u64,
}

impl Listed {
    pub fn value(self) -> Value {
        self.number.map_or(Value::Joined(Board::new(self.stones)), Value::Number)
    }
}

/// A piece, and the percentage of its job now done: 100 for the last piece only.
type Slice = (Piece, u8);

impl Job {
    pub fn is_light(self) -> bool {
        match self {
            Self::Answer(question) => question.is_quick(),
            Self::Profile(stones, ..) => stones <= LIGHT_STONES,
            Self::Terms(sequence, range) => Source::Terms(sequence).steps(range) <= LIGHT_STEPS,
            Self::Export(source, range, _) => source.steps(range) <= LIGHT_STEPS,
            Self::Growth => false,
        }
    }

    fn slices(self) -> Box<dyn Iterator<Item = Slice>> {
        match self {
            Self::Answer(question) => {
                Box::new(iter::once_with(move || (Piece::Fact(question.answer()), 100)))
            }
            Self::Profile(stones, view, columns) => Box::new(iter::once_with(move || {
                (Piece::Columns(profile::extremes(Board::new(stones), view, columns)), 100)
            })),
            Self::Terms(sequence, range) => {
                let mut terms = sequence.terms(Index(range.from)).map(|term| Listed {
                    index: term.index.0,
                    number: if let Value::Number(number) = term.value {
                        Some(number)
                    } else {
                        None
                    },
                    stones: term.board.stones(),
                });
                sliced(Source::Terms(sequence), range, move |part| {
                    Piece::Terms(terms.by_ref().take(part.count() as usize).collect())
                })
            }
            Self::Growth => Box::new(growth_slices()),
            Self::Export(source, range, format) => {
                let mut write = export::writer(source, range, format);
                sliced(source, range, move |part| Piece::Text(write(part)))
            }
        }
    }
}

fn sliced(
    source: Source,
    range: Range,
    mut work: impl FnMut(Range) -> Piece + 'static,
) -> Box<dyn Iterator<Item = Slice>> {
    let stride = (SLICE_STEPS / source.steps_at(range.to)).clamp(1, SLICE_ITEMS);
    Box::new((0..range.count()).step_by(stride as usize).map(move |skip| {
        let part = range.part(skip, stride);
        (work(part), ((skip + part.count()) * 100 / range.count()) as u8)
    }))
}

fn growth_slices() -> impl Iterator<Item = Slice> {
    let mut sample = growth::sample();
    iter::from_fn(move || {
        let (mut terms, mut steps) = (Vec::new(), 0);
        for k in sample.by_ref() {
            let stones = Board::smallest_using(Pit::new(k)?)?.stones();
            terms.push(Listed { index: k, number: Some(stones), stones });
            steps += Sequence::A002491.cost(Index(k));
            if steps >= SLICE_STEPS {
                break;
            }
        }
        // Progress follows the plot, whose axis is logarithmic.
        let k = terms.last()?.index;
        let done = if k == growth::LAST { 100 } else { k.ilog2() * 99 / growth::LAST.ilog2() };
        Some((Piece::Terms(terms), done as u8))
    })
}
