//! A model and an action enum for each view.

mod board;
pub mod build;
pub mod kalah;
pub mod learn;
pub mod sequences;
pub mod table;
pub mod try_it;
pub mod watch;

use derive_more::From;

use crate::Shell;
use crate::route::{KalahRoute, Route, View};

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Learn(learn::Learn),
    Watch(watch::Watch),
    Build(build::Build),
    Try(try_it::Try),
    Kalah(kalah::Kalah),
    Table(table::Table),
    Sequences(sequences::Sequences),
}

#[derive(Clone, Debug, PartialEq, From)]
pub enum PageAction {
    Learn(learn::Action),
    Watch(watch::Action),
    Build(build::Action),
    Try(try_it::Action),
    Kalah(kalah::Action),
    Table(table::Action),
    Sequences(sequences::Action),
}

impl Page {
    pub(crate) fn open(route: Route, shell: &Shell) -> Self {
        match route {
            Route::Learn(route) => Self::Learn(learn::Learn::open(route, shell)),
            Route::Watch(route) => Self::Watch(watch::Watch::open(route, shell)),
            Route::Build(board) => Self::Build(build::Build::open(board, shell)),
            Route::Try(route) => Self::Try(try_it::Try::open(route)),
            Route::Kalah(route) => Self::Kalah(kalah::Kalah::open(route)),
            Route::Table(route) => Self::Table(table::Table { route }),
            Route::Sequences(route) => Self::Sequences(sequences::Sequences::open(route, shell)),
        }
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

    pub fn route(&self) -> Route {
        match self {
            Self::Learn(page) => Route::Learn(page.route()),
            Self::Watch(page) => Route::Watch(page.route()),
            Self::Build(page) => Route::Build(page.board()),
            Self::Try(page) => Route::Try(page.route()),
            Self::Kalah(page) => Route::Kalah(page.route()),
            Self::Table(page) => Route::Table(page.route),
            Self::Sequences(page) => Route::Sequences(page.route()),
        }
    }

    /// The game on its board, in Kalah or in a lesson.
    pub(crate) fn game(&self) -> Option<KalahRoute> {
        match self {
            Self::Kalah(page) => Some(page.route()),
            Self::Learn(page) => page.game(),
            _ => None,
        }
    }

    /// Whether it is changing by itself, so that the address need not follow every change.
    pub(crate) fn is_for_a_child(&self) -> bool {
        matches!(self, Self::Learn(page) if page.exercise().is_for_a_child())
    }

    pub fn is_playing(&self) -> bool {
        match self {
            Self::Watch(page) => page.player().is_playing(),
            Self::Build(page) => page.player().is_playing(),
            Self::Try(page) => page.game().is_some_and(|game| game.player().is_playing()),
            Self::Kalah(page) => page.staged().player().is_playing(),
            Self::Learn(_) | Self::Table(_) => false,
            Self::Sequences(page) => page.is_playing(),
        }
    }

    /// Whether its address must replace the link that opened it, which could lead elsewhere later.
    /// A link to Learn that names no lesson opens wherever progress has moved on to.
    pub fn needs_exact_address(&self) -> bool {
        matches!(self, Self::Learn(_))
    }

    /// Hands an action to its page. One that comes after its page was left has nothing to act on.
    pub(crate) fn reduce(&mut self, action: PageAction, shell: &mut Shell) {
        match action {
            PageAction::Learn(action) => {
                let Self::Learn(page) = self else { return };
                page.reduce(action, shell);
            }
            PageAction::Watch(action) => {
                let Self::Watch(page) = self else { return };
                page.reduce(action);
            }
            PageAction::Build(action) => {
                let Self::Build(page) = self else { return };
                page.reduce(action, shell);
            }
            PageAction::Try(action) => {
                let Self::Try(page) = self else { return };
                page.reduce(action, shell);
            }
            PageAction::Kalah(action) => {
                let Self::Kalah(page) = self else { return };
                page.reduce(action, shell);
            }
            PageAction::Table(action) => {
                let Self::Table(page) = self else { return };
                page.reduce(action);
            }
            PageAction::Sequences(action) => {
                let Self::Sequences(page) = self else { return };
                page.reduce(action, shell);
            }
        }
    }
}
