use std::rc::Rc;

use tchoukaillon::{Order, RowError};
use tchoukaillon_jobs::Cache;
use tchoukaillon_jobs::gaps::{KnownGaps, Stretch};
use tchoukaillon_kalah::SetupError;

use crate::reminder::Reminder;
use crate::replaced::Replaced;
use crate::route::{Address, Fault, Route};
use crate::saved::{Change, Keeper, SavedGame, Trouble};
use crate::settings::Settings;

/// What outlasts a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shell {
    pub settings: Settings,
    /// Whether the course for a real board has been opened since the page was.
    pub has_met_a_child: bool,
    pub has_sound: bool,
    /// Whether sound is on offer. It is once, when stones first move.
    pub offers_sound: bool,
    pub sheet: Option<Sheet>,
    /// Whether the board, its sentence and its step buttons fill the screen.
    pub is_presenting: bool,
    /// Which end of a row comes first when the user types one.
    pub typing_order: Order,
    pub keeper: Keeper,
    pub cache: Rc<Cache>,
    pub notices: Vec<Notice>,
    pub reminder: Option<Reminder>,
    pub replaced: Replaced,
    /// The games deleted since the page was opened, which can still be restored.
    pub deleted: Vec<SavedGame>,
    /// Rises whenever a change deserves a history entry of its own.
    pub visit: u64,
    /// Rises whenever the user arrives somewhere, by a visit or through the history.
    pub arrival: u64,
}

/// What can open over a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Share,
    More,
    /// In Play: the opponent, the rules and the start.
    Game,
}

/// Something that went wrong, of which the user should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Link(Fault),
    /// There is no larger board.
    AtLimit,
    Edit(RowError),
    Setup(SetupError),
    NotKept(Trouble),
}

impl Shell {
    /// The address of a route, under the current settings.
    pub fn address(&self, route: Route) -> Address {
        Address { route, settings: self.settings }
    }

    /// Gives the change being made a history entry, so that Back undoes it.
    /// If it replaces work that is not saved, Bring it back does too.
    pub fn keep_for_back(&mut self) {
        self.visit += 1;
    }

    pub fn chosen_furigana(&self) -> Option<bool> {
        self.settings.furigana.or(self.keeper.saved().furigana)
    }

    /// Until there is a choice, the course for a real board turns it on.
    pub fn has_furigana(&self) -> bool {
        self.chosen_furigana().unwrap_or(self.has_met_a_child)
    }

    pub fn known_gaps(&self) -> &KnownGaps {
        &self.keeper.saved().searched
    }

    pub(crate) fn learn_gaps(&mut self, stretch: &Stretch) {
        let mut known = self.known_gaps().clone();
        known.take_in(stretch);
        self.keeper.change(Change::Searched(known));
    }

    pub(crate) fn arrive(&mut self) {
        self.arrival += 1;
        self.notices.clear();
        self.sheet = None;
        self.offers_sound = false;
        self.settings.autoplays = false;
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notices = vec![notice];
    }
}
