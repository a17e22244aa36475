//! The whole state, and the one function that changes it.

mod navigation;
mod saving;

use std::rc::Rc;

use tchoukaillon::Board;
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_stage::Place;

use crate::pages::learn::{self, Act, Learn};
use crate::pages::{Page, PageAction, sequences, watch};
use crate::player::Control;
use crate::reminder::Reminder;
use crate::route::{Address, Route, Section, View};
use crate::saved::{Change, Report, Saved, SavedGame, Time};
use crate::settings::{Lang, Speed};
use crate::{Notice, Sheet, Shell};

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub page: Page,
    pub shell: Rc<Shell>,
    /// The time of the action being taken, which whoever has a clock sets before each.
    pub now: Time,
    /// Each view as the user last left it.
    left: Vec<Rc<Page>>,
    /// The work in each lesson or puzzle that they have left. A link would give it away.
    work: Vec<Rc<Learn>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Back or Forward has brought this query.
    Return(String),
    Follow(Route),
    Show(View),
    /// Opens Watch at the current count, and plays.
    WatchItClear,
    /// Takes Try's row to Kalah, or Kalah's near row to Try.
    CarryRow,
    ChooseBoard(Board),
    /// Chooses the largest board of this many pits.
    ChoosePits(u64),
    /// Changes the stone count by this much.
    Nudge(i64),
    /// Opens saved work at the current count. A search goes on at once.
    Continue(Route),
    /// Returns to the work that was last replaced in this view.
    BringBack,
    SetLang(Lang),
    SetFurigana(bool),
    SetSpeed(Speed),
    SetSound(bool),
    Present(bool),
    OpenSheet(Sheet),
    CloseSheet,
    /// Plays or pauses the view's board.
    Control(Control),
    /// The board of a link with `autoplay` has come into sight.
    Autoplay,
    Dismiss,
    CloseReminder,
    /// A stretch of the search that a listing or a download needs is done.
    LearnGaps(Stretch),
    DeleteGame(SavedGame),
    RestoreGame(SavedGame),
    /// Merges what a file holds into what is saved.
    Load(Rc<Saved>),
    Storage(Report),
    /// Forgets all progress in Learn.
    StartAgain,
    /// A hollow of the board is pressed. What that means is decided here, and not where it is
    /// drawn, since a slow device can be a move behind with its drawing.
    Tap(Place),
    Page(PageAction),
}

impl<A: Into<PageAction>> From<A> for Action {
    fn from(action: A) -> Self {
        Self::Page(action.into())
    }
}

impl From<Act> for Action {
    fn from(act: Act) -> Self {
        learn::Action::Act(act).into()
    }
}

impl App {
    /// Opens a link on a first visit.
    pub fn open(query: &str) -> Self {
        Self::open_with(query, Report::Holds(Rc::default(), Vec::new()))
    }

    /// Opens a link, given what the browser has kept.
    pub fn open_with(query: &str, stored: Report) -> Self {
        let (link, faults) = Address::read(query);
        let notices = faults.into_iter().map(Notice::Link).collect();
        let mut shell = Shell { settings: link.settings, notices, ..Shell::default() };
        shell.keeper.hear(stored);
        shell.has_sound = shell.keeper.saved().sound;
        let page = Page::open(link.route.clone(), &shell);
        shell.has_met_a_child = page.is_for_a_child();
        shell.reminder = Reminder::on_opening(shell.keeper.saved(), &link, &page.route());
        Self { page, shell: Rc::new(shell), now: 0, left: Vec::new(), work: Vec::new() }
    }

    pub fn address(&self) -> Address {
        self.shell.address(self.page.route())
    }

    /// The app as it will be once the stones of its board have landed, for a picture.
    pub fn at_rest(&self) -> Self {
        let mut app = self.clone();
        app.reduce(Action::Control(Control::Settle));
        app
    }

    pub fn reduce(&mut self, action: impl Into<Action>) {
        let here = self.page.route();
        match action.into() {
            Action::Return(query) => self.return_to(&query),
            Action::Follow(route) => self.visit(route),
            Action::Show(view) if view == here.view() => {}
            Action::Show(view) => self.visit(self.route_to(view)),
            Action::WatchItClear => {
                self.visit(Route::start(View::Watch, here.board()));
                self.reduce(watch::Action::Control(Control::Play));
            }
            Action::CarryRow => self.carry_row(),
            Action::ChooseBoard(board) => self.visit(here.with_board(board)),
            Action::ChoosePits(pits) => match Board::largest_within(pits) {
                Some(board) => self.visit(here.with_board(board)),
                None => self.shell_mut().notify(Notice::AtLimit),
            },
            Action::Nudge(by) => match here.board().stones().checked_add_signed(by) {
                Some(stones) => self.visit(here.with_board(Board::new(stones))),
                None if by > 0 => self.shell_mut().notify(Notice::AtLimit),
                None => {}
            },
            Action::Continue(route) => {
                self.visit(route.with_board(here.board()));
                if route.view() == View::Sequences {
                    self.shell_mut().reminder = None;
                    self.reduce(sequences::Action::StartSearch);
                }
            }
            Action::BringBack => self.bring_back(),
            Action::SetLang(lang) => {
                self.shell_mut().settings.lang = Some(lang);
                self.save(Change::Lang(lang));
            }
            Action::SetFurigana(is_on) => {
                self.shell_mut().settings.furigana = Some(is_on);
                self.save(Change::Furigana(is_on));
            }
            Action::SetSpeed(speed) => self.shell_mut().settings.speed = speed,
            Action::SetSound(is_on) => {
                self.shell_mut().has_sound = is_on;
                self.shell_mut().offers_sound = false;
                self.save(Change::Sound(is_on));
            }
            Action::Present(is_on) => {
                self.shell_mut().is_presenting = is_on;
                self.reduce(Action::CloseSheet);
            }
            Action::OpenSheet(sheet) => {
                // What is shared must be what is seen. A game is not the user's alone to halt.
                if sheet == Sheet::Share && here.view().section() == Section::Solitaire {
                    self.reduce(Action::Control(Control::Pause));
                }
                self.shell_mut().sheet = Some(sheet);
            }
            Action::CloseSheet => self.shell_mut().sheet = None,
            Action::Control(control) => self.reduce_page(self.page.control(control)),
            Action::Autoplay => {
                self.shell_mut().settings.autoplays = false;
                self.reduce(Action::Control(Control::Play));
            }
            Action::Dismiss => self.shell_mut().notices.clear(),
            Action::CloseReminder => {
                self.shell_mut().reminder = None;
                self.save(Change::NoReminder);
            }
            Action::LearnGaps(stretch) => self.shell_mut().learn_gaps(&stretch),
            Action::DeleteGame(game) => self.delete_game(game),
            Action::RestoreGame(game) => self.restore_game(game),
            Action::Load(loaded) => {
                self.load(loaded);
                self.reopen();
            }
            Action::Storage(report) => self.hear_storage(report),
            Action::StartAgain => {
                self.save(Change::StartAgain);
                self.start_learn_again();
            }
            Action::Tap(place) => self.reduce_page(self.page.tap(place)),
            Action::Page(action) => self.reduce_page(Some(action)),
        }
    }

    fn reduce_page(&mut self, action: Option<PageAction>) {
        let Some(action) = action else { return };
        let (route, game, visit) = (self.page.route(), self.page.game(), self.shell.visit);
        let was_tried = matches!(&self.page, Page::Kalah(it) if it.practice_finish().is_some());
        self.page.reduce(action, Rc::make_mut(&mut self.shell));
        if let Some(game) = game {
            self.save_game(&game);
            self.save_mistakes(was_tried);
        }
        if self.shell.visit != visit {
            self.note_replaced(route);
        }
        self.offer_sound();
    }

    fn shell_mut(&mut self) -> &mut Shell {
        Rc::make_mut(&mut self.shell)
    }
}
