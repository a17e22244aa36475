use std::rc::Rc;
use std::{iter, mem};

use tchoukaillon::Board;
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_stage::Place;

use crate::offer::{self, Offer, Origin};
use crate::pages::learn::{self, Act, Learn};
use crate::pages::{Page, PageAction, kalah, sequences, watch};
use crate::player::Control;
use crate::route::{Address, KalahRoute, Route, TryRoute, View};
use crate::saved::{Change, Report, Saved};
use crate::settings::{Lang, Settings, Speed};
use crate::{Notice, Shell};

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub page: Page,
    pub shell: Rc<Shell>,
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
    SetLang(Lang),
    SetSpeed(Speed),
    SetSound(bool),
    /// A stretch of the search that a listing or a download needs is done.
    LearnGaps(Stretch),
    Present(bool),
    Dismiss,
    TakeOffer,
    /// Sends the offer to the foot of the page.
    PassOffer,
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
        Self::open_with(query, Report::Holds(Saved::default(), Vec::new()))
    }

    /// Opens a link, given what the browser has kept.
    pub fn open_with(query: &str, stored: Report) -> Self {
        let (Address { route, settings }, faults) = Address::read(query);
        let notices = faults.into_iter().map(Notice::Link).collect();
        let mut shell = Shell { settings, notices, ..Shell::default() };
        shell.keeper.hear(stored);
        shell.has_sound = shell.keeper.saved().sound;
        let page = Page::open(route, &shell);
        let mut app = Self { page, shell: Rc::new(shell), left: Vec::new(), work: Vec::new() };
        app.shell_mut().offer = app.saved_offer();
        app
    }

    pub fn address(&self) -> Address {
        self.shell.address(self.page.route())
    }

    /// The app as it will be once the stones of its board have landed, for a picture.
    pub fn at_rest(&self) -> Self {
        let mut app = self.clone();
        app.reduce_page(self.page.control(Control::Settle));
        app
    }

    /// Where a view's link leads: back to where it was left, or else to its start.
    pub fn route_to(&self, view: View) -> Route {
        let board = self.page.route().board();
        self.last_in(view).map_or_else(|| Route::start(view, board), |last| last.resumed_at(board))
    }

    /// Where the user is in a view, or last was.
    fn last_in(&self, view: View) -> Option<Route> {
        let mut pages = iter::once(&self.page).chain(self.left.iter().map(Rc::as_ref));
        pages.find(|page| page.view() == view).map(Page::route)
    }

    pub fn reduce(&mut self, action: impl Into<Action>) {
        let here = self.page.route();
        match action.into() {
            Action::Return(query) => {
                let (Address { route, settings }, faults) = Address::read(&query);
                self.arrive(route);
                let shell = self.shell_mut();
                // The language and the speed are the user's, wherever they were chosen.
                shell.settings = Settings { is_embedded: settings.is_embedded, ..shell.settings };
                shell.notices = faults.into_iter().map(Notice::Link).collect();
            }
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
            Action::SetLang(lang) => {
                self.shell_mut().settings.lang = Some(lang);
                self.shell_mut().keeper.change(Change::Lang(lang));
            }
            Action::SetSpeed(speed) => self.shell_mut().settings.speed = speed,
            Action::SetSound(is_on) => {
                self.shell_mut().has_sound = is_on;
                self.shell_mut().keeper.change(Change::Sound(is_on));
            }
            Action::LearnGaps(stretch) => self.shell_mut().known_gaps.take_in(&stretch),
            Action::Present(is_on) => self.shell_mut().is_presenting = is_on,
            Action::Dismiss => self.shell_mut().notices.clear(),
            Action::TakeOffer => self.take_offer(),
            Action::PassOffer => self.pass_offer(),
            Action::Storage(report) => {
                if let Some(trouble) = self.shell_mut().keeper.hear(report) {
                    self.shell_mut().notify(Notice::NotKept(trouble));
                }
            }
            Action::StartAgain => {
                self.shell_mut().keeper.change(Change::StartAgain);
                let start = Route::start(View::Learn, here.board());
                // Opened first, so that the page being left has no work to keep.
                self.page = Page::open(start.clone(), &self.shell);
                self.work.clear();
                self.visit(start);
            }
            Action::Tap(place) => self.reduce_page(self.page.tap(place)),
            Action::Page(action) => self.reduce_page(Some(action)),
        }
    }

    fn reduce_page(&mut self, action: Option<PageAction>) {
        let Some(action) = action else { return };
        let (before, visit) = (self.page.route(), self.shell.visit);
        self.page.reduce(action, Rc::make_mut(&mut self.shell));
        let now = self.page.route();
        if now == before {
            return;
        }
        self.save(&before, &now);
        self.pass_offer();
        if self.shell.visit != visit {
            self.offer_back(before);
        }
    }

    /// A frame is somebody's example, and no game of the user's.
    fn save(&mut self, before: &Route, now: &Route) {
        if self.shell.settings.is_embedded {
            return;
        }
        let keeper = &mut self.shell_mut().keeper;
        if let Some(change) = offer::bookmark(keeper.saved(), before, now) {
            keeper.change(change);
        }
        if let (Route::Kalah(before), Route::Kalah(now)) = (before, now)
            && now.game.moves().len() > before.game.moves().len()
        {
            keeper.change(Change::Played);
        }
    }

    fn saved_offer(&self) -> Option<Offer> {
        let offer = Offer::of_saved(self.shell.keeper.saved(), &self.page.route());
        offer.filter(|_| !self.shell.settings.is_embedded)
    }

    fn offer_back(&mut self, before: Route) {
        if let Some(offer) = Offer::of_replaced(before, &self.page.route()) {
            self.shell_mut().offer = Some(offer);
        }
    }

    fn pass_offer(&mut self) {
        if let Some(offer) = &mut self.shell_mut().offer {
            offer.is_prominent = false;
        }
    }

    fn take_offer(&mut self) {
        let Some(Offer { route, origin, .. }) = self.shell_mut().offer.take() else { return };
        let before = self.page.route();
        self.visit(route.clone());
        self.save(&before, &route);
        if let (Origin::Saved, Route::Sequences(route)) = (origin, route)
            && route.search.left().is_some()
        {
            self.reduce(sequences::Action::StartSearch);
        }
    }

    fn carry_row(&mut self) {
        if let Page::Kalah(page) = &self.page {
            let Some(row) = kalah::near_row(page.staged().position()) else { return };
            self.visit(Route::Try(TryRoute::of_row(row)));
        } else if let Route::Try(route) = self.page.route() {
            let Some(row) = route.start() else { return };
            let Route::Kalah(last) = self.route_to(View::Kalah) else { return };
            let rules = kalah::Edit::Rules(last.game.start().rules());
            match kalah::facing_usual_row(&row).and_then(|start| rules.apply(start)) {
                Ok(start) => self.visit(Route::Kalah(KalahRoute {
                    opponent: last.opponent,
                    is_analysing: last.is_analysing,
                    layout: last.layout,
                    ..KalahRoute::of_position(start, route.board)
                })),
                Err(error) => self.shell_mut().notify(Notice::Setup(error)),
            }
        }
    }

    fn shell_mut(&mut self) -> &mut Shell {
        Rc::make_mut(&mut self.shell)
    }

    fn visit(&mut self, route: Route) {
        if route != self.page.route() {
            self.shell_mut().keep_for_back();
        }
        let last = self.last_in(route.view());
        self.arrive(route);
        if let Some(last) = last {
            self.offer_back(last);
        }
    }

    fn arrive(&mut self, route: Route) {
        let (from, to) = (self.page.view(), route.view());
        self.shell_mut().is_presenting &= from == to;
        self.shell_mut().arrive();
        let page = mem::replace(&mut self.page, Page::open(route, &self.shell));
        if let Page::Learn(page) = &page {
            self.work.push(Rc::new(page.clone()));
        }
        self.left.retain(|left| left.view() != from);
        self.left.push(Rc::new(page));
        let left: Option<Rc<Page>> = self.left.iter().find(|left| left.view() == to).cloned();

        if let (Page::Kalah(page), Some(Page::Kalah(left))) = (&mut self.page, left.as_deref()) {
            page.take_up(left);
        }

        // An offer lasts while the user stays in its view, and calls for attention only once.
        let standing = self.shell_mut().offer.take();
        let standing = standing.filter(|offer| from == to && offer.route != self.page.route());
        self.shell_mut().offer = standing.or_else(|| self.saved_offer());
        if left.is_some() {
            self.pass_offer();
        }
        if let Page::Learn(page) = &mut self.page
            && let Some(index) =
                self.work.iter().position(|work| work.exercise() == page.exercise())
        {
            page.resume(Rc::unwrap_or_clone(self.work.remove(index)));
        }
    }
}
