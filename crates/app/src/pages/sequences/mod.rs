//! Sequences: one sequence's meaning, terms, plots and downloads, and how its numbers are made.

mod array;
mod making;

pub use array::{ARRAY_SIDE, SURELY_ON_A_SHEET, place_in_reach};
pub use making::{Fate, Making, SIEVED};
use tchoukaillon::{Place, Sequence};
use tchoukaillon_jobs::gaps::{GapProgress, KnownGaps, Stretch};
use tchoukaillon_jobs::range::{Range, Source};

use crate::Shell;
use crate::catalogue::Exhibit;
use crate::player::Control;
use crate::route::{ErrorPlot, MakingRoute, Method, SequencesRoute, usual_search_end};
use crate::saved::Change;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequences {
    /// Its `making` is where the animation began. The player has where it is now.
    route: SequencesRoute,
    making: Making,
    is_searching: bool,
    /// Rises whenever a place in the array is chosen, even the same one, so that it is scrolled to.
    places_chosen: u64,
    is_listing_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Sequence),
    SetRange(Range),
    /// Turns this many pages on, or back.
    Turn(i64),
    SetOneLine(bool),
    SetMethod(Method),
    SetK(u64),
    Control(Control),
    SetErrorPlot(ErrorPlot),
    SetPlace(Place),
    SetRow(u64),
    SetColumn(u64),
    SetSearchFrom(u64),
    SetSearchTo(u64),
    /// Searches what is not known yet. A search that a link calls finished is checked.
    StartSearch,
    CancelSearch,
    /// A stretch of the user's search is done.
    Found(Stretch),
    /// Cancels the search that the listing needs, or takes it up again.
    PauseListing(bool),
}

impl Sequences {
    pub(super) fn open(mut route: SequencesRoute, shell: &Shell) -> Self {
        if route.range == route.sequence.usual() {
            route.range.to = route.range.to.max(shell.known_gaps().count(route.sequence));
        }
        let making = Making::open(route.making);
        Self { route, making, is_searching: false, places_chosen: 0, is_listing_paused: false }
    }

    pub(super) fn reduce(&mut self, action: Action, shell: &mut Shell) {
        let route = &mut self.route;
        let restart = MakingRoute { step: 0, ..self.making.route() };
        match action {
            Action::Choose(sequence) if sequence == route.sequence => {}
            Action::Choose(sequence) => {
                shell.keep_for_back();
                shell.arrive();
                let is_searching =
                    self.is_searching && Exhibit::of(sequence) == Some(Exhibit::Gaps);
                *self = Self { is_searching, ..Self::open(route.switched_to(sequence), shell) };
            }
            Action::SetRange(range) => {
                (route.range, route.page) = (range, 1);
                if route.exhibit() == Some(Exhibit::Growth) {
                    route.error_plot.is_wide = false;
                }
                self.is_listing_paused = false;
            }
            Action::Turn(by) => {
                route.page = route.page.saturating_add_signed(by).clamp(1, route.pages())
            }
            Action::SetOneLine(is_one_line) => route.is_one_line = is_one_line,
            Action::SetMethod(method) if method == restart.method => {}
            Action::SetMethod(method) => {
                self.making = Making::open(MakingRoute { method, ..restart })
            }
            Action::SetK(k) => self.making = Making::open(MakingRoute { k, ..restart }),
            Action::Control(control) => self.making.control(control),
            Action::SetErrorPlot(plot) => route.error_plot = plot,
            Action::SetPlace(place) => self.choose_place(place),
            Action::SetRow(row) => self.choose_place(Place { row, ..self.route.place }),
            Action::SetColumn(column) => self.choose_place(Place { column, ..self.route.place }),
            Action::SetSearchFrom(from) => {
                let to = route.search.range.to;
                let to = if from <= to { to } else { usual_search_end(from) };
                self.set_search_range(Range { from, to }, shell)
            }
            Action::SetSearchTo(to) => {
                let from = route.search.range.from;
                self.set_search_range(Range { from, to: to.max(from) }, shell)
            }
            Action::StartSearch => {
                if route.search.left().is_none() {
                    route.search = shell.known_gaps().advanced(GapProgress::of(route.search.range));
                    if route.search.left().is_some() {
                        shell.keep_for_back();
                    }
                }
                self.is_searching = true;
                self.advance_search(None, shell);
            }
            Action::CancelSearch => self.is_searching = false,
            Action::Found(stretch) => self.advance_search(Some(&stretch), shell),
            Action::PauseListing(is_paused) => self.is_listing_paused = is_paused,
        }
    }

    fn choose_place(&mut self, place: Place) {
        self.route.place = place;
        self.places_chosen += 1;
    }

    /// What is done is kept if it is the start of the new range. Otherwise Back has its link.
    fn set_search_range(&mut self, range: Range, shell: &mut Shell) {
        let search = &mut self.route.search;
        self.is_searching &= range == search.range;
        if range.from == search.range.from && range.to >= search.searched {
            search.range = range;
        } else if std::mem::replace(search, GapProgress::of(range)).has_begun() {
            shell.keep_for_back();
        }
    }

    /// Takes the search as far as is known, with this stretch too.
    fn advance_search(&mut self, stretch: Option<&Stretch>, shell: &mut Shell) {
        // A listing that reached the last known term goes on to the new ones.
        let lists_all = self.route.range.to >= shell.known_gaps().count(self.route.sequence);
        stretch.into_iter().for_each(|stretch| shell.learn_gaps(stretch));
        self.route.search = shell.known_gaps().advanced(self.route.search.clone());
        self.is_searching &= self.route.search.left().is_some();
        if lists_all {
            self.route.range.to = self.route.range.to.max(self.terms_found(shell.known_gaps()));
        }
        if !shell.settings.is_embedded() {
            shell.keeper.change(Change::of_search(&self.route));
        }
    }

    /// The finds that a link has brought count too. The listing then searches for them itself.
    fn terms_found(&self, known: &KnownGaps) -> u64 {
        let SequencesRoute { sequence, ref search, .. } = self.route;
        let joins_up = search.range.from <= known.searched() + 1;
        let later = search.finds.iter().filter(|find| joins_up && find.k() > known.searched());
        known.count(sequence) + later.filter(|find| find.gap.sequence() == sequence).count() as u64
    }

    pub fn route(&self) -> SequencesRoute {
        SequencesRoute { making: self.making.route(), ..self.route.clone() }
    }

    pub fn making(&self) -> Making {
        self.making
    }

    pub fn places_chosen(&self) -> u64 {
        self.places_chosen
    }

    pub fn is_listing_paused(&self) -> bool {
        self.is_listing_paused
    }

    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_searching || self.making.player().is_playing()
    }
}
