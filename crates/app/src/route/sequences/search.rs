//! A search for small gaps, as a link has it.

use std::collections::BTreeSet;

use itertools::Itertools;
use tchoukaillon::GapSearch;
use tchoukaillon_jobs::gaps::{Find, GapProgress};
use tchoukaillon_jobs::range::Range;

use crate::route::params::{self, Cause, Params};
use crate::route::query::Query;

pub(super) const USUAL: Range = Range { from: 2, to: 1_000_000 };

/// Where a search ends unless it is given an end: at the next whole million.
pub(crate) fn usual_search_end(from: u64) -> u64 {
    (from + 1).next_multiple_of(USUAL.to).min(GapSearch::MAX)
}

pub(super) fn read(params: &mut Params) -> GapProgress {
    let from = params.between("search_from", 1, GapSearch::MAX).unwrap_or(USUAL.from);
    let to = params.between("search_to", from, GapSearch::MAX).unwrap_or(usual_search_end(from));
    let fresh = GapProgress::of(Range { from, to });
    let Some(searched) = params.between("searched", from, to) else { return fresh };
    // Progress is worth nothing without its finds, so a bad list starts the search again.
    let finds = match params.has("finds") {
        true => params.take("finds", |list| confirmed(list, Range { from, to: searched })),
        false => Some(Vec::new()),
    };
    finds.map_or(fresh.clone(), |finds| GapProgress { searched, finds, ..fresh })
}

pub(super) fn write(search: &GapProgress, query: &mut Query) {
    query.unless("search_from", search.range.from, USUAL.from);
    query.unless("search_to", search.range.to, usual_search_end(search.range.from));
    // The finds go first, so that a link that is cut short loses its progress with them.
    query.list("finds", search.finds.iter().map(|find| find.k()));
    query.optional("searched", search.has_begun().then_some(search.searched));
}

/// A link's finds are not taken on trust: each is found and confirmed again.
fn confirmed(list: &str, searched: Range) -> Result<Vec<Find>, Cause> {
    let ks: BTreeSet<u64> = list.split_terminator(',').map(params::count).try_collect()?;
    let find = |k| searched.contains(k).then(|| Find::at(k)).flatten().ok_or(Cause::NotAFind(k));
    ks.into_iter().map(find).collect()
}
