mod making;
mod search;

use itertools::Itertools;
pub use making::{MakingRoute, Method};
pub(crate) use search::usual_search_end;
use tchoukaillon::{Board, ErrorScale, Place, Sequence};
use tchoukaillon_jobs::gaps::GapProgress;
use tchoukaillon_jobs::range::{Range, Source};

use super::params::{Cause, Params};
use super::query::Query;
use crate::catalogue::Exhibit;

const DEFAULT_SEQUENCE: Sequence = Sequence::A002491;

/// How many terms are listed at once.
pub const PAGE_LEN: u64 = 100;

/// How many rows of Knuth's array can be looked at, and how many columns.
pub const ARRAY_LINES: u64 = 10_000_000;

/// What a sequence's page does not show stays at its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SequencesRoute {
    pub board: Board,
    pub sequence: Sequence,
    pub range: Range,
    /// Which page of the range is listed, from 1.
    pub page: u64,
    /// Whether the terms are one line between commas.
    pub is_one_line: bool,
    pub making: MakingRoute,
    pub error_plot: ErrorPlot,
    pub search: GapProgress,
    /// The chosen place in Knuth's array.
    pub place: Place,
}

/// How the error of A002491 is plotted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorPlot {
    pub scale: ErrorScale,
    /// Whether it runs from 1 to 10^9, and not over the listed range.
    pub is_wide: bool,
}

impl SequencesRoute {
    /// The first terms of a sequence.
    pub fn of(sequence: Sequence, board: Board) -> Self {
        Self {
            board,
            sequence,
            range: sequence.usual(),
            page: 1,
            is_one_line: false,
            making: MakingRoute::default(),
            error_plot: ErrorPlot { scale: ErrorScale::Linear, is_wide: true },
            search: GapProgress::of(search::USUAL),
            place: Place { row: 0, column: 0 },
        }
    }

    /// The first terms of another sequence. The search or the array stays as it is, if both show it.
    pub fn switched_to(&self, sequence: Sequence) -> Self {
        let first = Self::of(sequence, self.board);
        match Exhibit::of(sequence) {
            _ if sequence == self.sequence => self.clone(),
            Some(Exhibit::Gaps) => Self { search: self.search.clone(), ..first },
            Some(Exhibit::Array { .. }) => Self { place: self.place, ..first },
            Some(Exhibit::Growth) | None => first,
        }
    }

    pub fn exhibit(&self) -> Option<Exhibit> {
        Exhibit::of(self.sequence)
    }

    pub fn pages(&self) -> u64 {
        self.range.count().div_ceil(PAGE_LEN)
    }

    pub fn listed(&self) -> Range {
        self.range.part((self.page - 1) * PAGE_LEN, PAGE_LEN)
    }

    fn has_usual_range(&self) -> bool {
        self.range == self.sequence.usual()
    }

    pub(super) fn read(board: Board, params: &mut Params) -> Self {
        let unknown = |_| Cause::NotOneOf(Sequence::ALL.iter().join(", "));
        let sequence = params.take("seq", |text| text.parse().map_err(unknown));
        let sequence = sequence.unwrap_or(DEFAULT_SEQUENCE);
        let mut route = Self { range: params.range(&sequence), ..Self::of(sequence, board) };
        route.page = params.between("page", 1, route.pages()).unwrap_or(1);
        route.is_one_line = params.either("terms", ["grid", "line"]);
        match route.exhibit() {
            Some(Exhibit::Growth) => {
                route.making = MakingRoute::read(params);
                route.error_plot = ErrorPlot::read(route.has_usual_range(), params);
            }
            Some(Exhibit::Gaps) => route.search = search::read(params),
            Some(Exhibit::Array { .. }) => {
                let mut line =
                    |name| params.between(name, 1, ARRAY_LINES).map_or(0, |line| line - 1);
                route.place = Place { row: line("row"), column: line("column") };
            }
            None => {}
        }
        route
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.unless("seq", self.sequence, DEFAULT_SEQUENCE);
        query.range(self.range, &self.sequence);
        query.unless("page", self.page, 1);
        query.optional("terms", self.is_one_line.then_some("line"));
        if self.exhibit() == Some(Exhibit::Growth) {
            self.making.write(query);
            self.error_plot.write(self.has_usual_range(), query);
        }
        search::write(&self.search, query);
        query.unless("row", self.place.row + 1, 1);
        query.unless("column", self.place.column + 1, 1);
    }
}

/// It is wide until a range is chosen, since the first hundred terms say little of the error.
impl ErrorPlot {
    fn read(is_usually_wide: bool, params: &mut Params) -> Self {
        let is_steep = params.either("scale", ["linear", "four-thirds"]);
        let scale = if is_steep { ErrorScale::FourThirds } else { ErrorScale::Linear };
        let is_wide = match is_usually_wide {
            true => !params.either("span", ["wide", "range"]),
            false => params.either("span", ["range", "wide"]),
        };
        Self { scale, is_wide }
    }

    fn write(self, is_usually_wide: bool, query: &mut Query) {
        let span = |is_wide| if is_wide { "wide" } else { "range" };
        query.optional("scale", (self.scale == ErrorScale::FourThirds).then_some("four-thirds"));
        query.unless("span", span(self.is_wide), span(is_usually_wide));
    }
}
