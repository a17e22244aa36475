//! Addresses: the app's stored format. One that works today must work in every later release.

mod kalah;
mod learn;
mod params;
mod query;
mod section;
mod sequences;
mod table;
mod try_it;
mod watch;

use itertools::Itertools;
pub use kalah::{KalahLayout, KalahRoute, Opponent, Who, side_name};
pub use learn::LearnRoute;
use params::Params;
pub use params::{Cause, Fault};
use query::Query;
pub use section::Section;
pub(crate) use sequences::usual_search_end;
pub use sequences::{ARRAY_LINES, ErrorPlot, MakingRoute, Method, PAGE_LEN, SequencesRoute};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
pub use table::{MAX_BANDED_PITS, SHOWN_PITS, TableRoute};
use tchoukaillon::Board;
pub use try_it::TryRoute;
pub use watch::WatchRoute;

use crate::settings::{Embed, Lang, Settings};

pub(crate) const DEFAULT_BOARD: Board = Board::new(17);

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum View {
    Learn,
    #[default]
    Watch,
    Build,
    Try,
    Kalah,
    Table,
    Sequences,
}

/// A moment in one view. Each holds a stone count, which passes from view to view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Learn(LearnRoute),
    Watch(WatchRoute),
    Build(Board),
    Try(TryRoute),
    Kalah(KalahRoute),
    Table(TableRoute),
    Sequences(SequencesRoute),
}

impl Route {
    pub fn start(view: View, board: Board) -> Self {
        Self::read(view, board, &mut Params::default())
    }

    pub fn view(&self) -> View {
        match self {
            Self::Learn(_) => View::Learn,
            Self::Watch(_) => View::Watch,
            Self::Build(_) => View::Build,
            Self::Try(_) => View::Try,
            Self::Kalah(_) => View::Kalah,
            Self::Table(_) => View::Table,
            Self::Sequences(_) => View::Sequences,
        }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Learn(route) => route.board,
            Self::Watch(route) => route.board,
            Self::Build(board) => *board,
            Self::Try(route) => route.board,
            Self::Kalah(route) => route.board,
            Self::Table(route) => route.board,
            Self::Sequences(route) => route.board,
        }
    }

    /// The link under which it is saved, with no count or settings of the moment.
    pub(crate) fn link(&self) -> String {
        Address { route: self.with_board(DEFAULT_BOARD), settings: Settings::default() }.query()
    }

    /// The same view at another count. A game starts afresh, and a listing keeps its form.
    pub(crate) fn with_board(&self, board: Board) -> Self {
        match *self {
            Self::Watch(_) | Self::Build(_) | Self::Try(_) => Self::start(self.view(), board),
            Self::Kalah(ref route) => Self::Kalah(KalahRoute { board, ..route.clone() }),
            Self::Learn(route) => Self::Learn(LearnRoute { board, ..route }),
            Self::Table(route) => Self::Table(TableRoute { board, ..route }),
            Self::Sequences(ref route) => {
                Self::Sequences(SequencesRoute { board, ..route.clone() })
            }
        }
    }

    /// Where the user is when they come back to this view with a count. Moves belong to theirs.
    pub(crate) fn resumed_at(self, board: Board) -> Self {
        if self.board() == board { self } else { self.with_board(board) }
    }

    fn read(view: View, board: Board, params: &mut Params) -> Self {
        match view {
            View::Learn => Self::Learn(LearnRoute::read(board, params)),
            View::Watch => Self::Watch(WatchRoute::read(board, params)),
            View::Build => Self::Build(board),
            View::Try => Self::Try(TryRoute::read(board, params)),
            View::Kalah => Self::Kalah(KalahRoute::read(board, params)),
            View::Table => Self::Table(TableRoute::read(board, params)),
            View::Sequences => Self::Sequences(SequencesRoute::read(board, params)),
        }
    }

    fn write(&self, query: &mut Query) {
        query.choice("view", self.view());
        // A row of the user's own says how many stones it has.
        if !matches!(self, Self::Try(TryRoute { row: Some(_), .. })) {
            query.unless("n", self.board().stones(), DEFAULT_BOARD.stones());
        }
        match self {
            Self::Learn(route) => route.write(query),
            Self::Watch(route) => route.write(query),
            Self::Build(_) => {}
            Self::Try(route) => route.write(query),
            Self::Kalah(route) => route.write(query),
            Self::Table(route) => route.write(query),
            Self::Sequences(route) => route.write(query),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    pub settings: Settings,
}

impl Address {
    /// Reads a query string. A bad value becomes a fault, and the rest still applies.
    pub fn read(query: &str) -> (Self, Vec<Fault>) {
        let mut params = Params::new(query);
        let unknown = || Cause::NotOneOf(Lang::iter().join(", "));
        let lang = |tag: &str| Lang::from_tag(tag).ok_or_else(unknown);
        let view: View = params.choice("view").unwrap_or_default();
        let settings = Settings {
            speed: params.choice("speed").unwrap_or_default(),
            lang: params.take("lang", lang),
            furigana: params.either_if_given("furigana", ["0", "1"]),
            embed: params.choice("embed").unwrap_or_default(),
            autoplays: view.can_autoplay() && params.either("autoplay", ["0", "1"]),
            asks_first: params.either("ask", ["0", "1"]),
        };
        let board = params.take("n", params::count).map_or(DEFAULT_BOARD, Board::new);
        let route = Route::read(view, board, &mut params);
        (Self { route, settings }, params.into_faults())
    }

    /// The address to hand to someone else. It opens in the language in which it was seen.
    pub fn shared(self, lang: Lang) -> Self {
        Self { settings: Settings { lang: Some(lang), ..self.settings }, ..self }
            .embedded(Embed::No, false)
    }

    pub fn embedded(self, embed: Embed, autoplays: bool) -> Self {
        Self { settings: Settings { embed, autoplays, ..self.settings }, ..self }
    }

    /// The query string with its `?`, or nothing when all is default.
    pub fn query(&self) -> String {
        let mut query = Query::default();
        self.route.write(&mut query);
        query.optional("ask", self.settings.asks_first.then_some(1));
        query.choice("speed", self.settings.speed);
        query.optional("lang", self.settings.lang.map(Lang::tag));
        query.optional("furigana", self.settings.furigana.map(u8::from));
        query.choice("embed", self.settings.embed);
        let autoplays = self.settings.autoplays && self.route.view().can_autoplay();
        query.optional("autoplay", autoplays.then_some(1));
        query.finish()
    }
}
