//! Going from page to page, and coming back to where one was left.

use std::rc::Rc;
use std::{iter, mem};

use super::App;
use crate::Notice;
use crate::pages::{Page, kalah};
use crate::reminder::Reminder;
use crate::route::{Address, KalahRoute, Route, Section, TryRoute, View};
use crate::settings::Settings;

impl App {
    /// Where a view's link leads: back to where it was left, or else to its start.
    pub fn route_to(&self, view: View) -> Route {
        let board = self.page.route().board();
        self.last_in(view).map_or_else(|| Route::start(view, board), |last| last.resumed_at(board))
    }

    /// The view that a section's link leads to: the one last used there.
    pub fn view_in(&self, section: Section) -> View {
        let used = iter::once(&self.page).chain(self.left.iter().rev().map(Rc::as_ref));
        used.map(Page::view).find(|view| view.section() == section).unwrap_or(section.views()[0])
    }

    pub(super) fn visit(&mut self, route: Route) {
        if route != self.page.route() {
            self.shell_mut().keep_for_back();
        }
        let last = self.last_in(route.view());
        self.arrive(route);
        if let Some(last) = last {
            self.note_replaced(last);
        }
    }

    pub(super) fn return_to(&mut self, query: &str) {
        let (Address { route, settings }, faults) = Address::read(query);
        self.arrive(route);
        let shell = self.shell_mut();
        // The language and the speed are the user's, wherever they were chosen.
        shell.settings = Settings { embed: settings.embed, ..shell.settings };
        shell.notices = faults.into_iter().map(Notice::Link).collect();
    }

    pub(super) fn carry_row(&mut self) {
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

    /// Your games has what is replaced in Kalah, but a frame has no such list.
    pub(super) fn note_replaced(&mut self, before: Route) {
        if before.view() != View::Kalah || self.shell.settings.is_embedded() {
            let now = self.page.route();
            self.shell_mut().replaced.note(before, &now);
        }
    }

    pub(super) fn bring_back(&mut self) {
        let here = self.page.route();
        let Some(route) = self.shell.replaced.latest(&here).cloned() else { return };
        self.visit(route);
        self.shell_mut().replaced.put_last(&here);
    }

    /// Shows what has just been loaded, in the views that read it as they open.
    pub(super) fn reopen(&mut self) {
        self.work.clear();
        if matches!(self.page.view(), View::Learn | View::Sequences) && !self.page.is_playing() {
            self.page = Page::open(self.page.route(), &self.shell);
        }
    }

    pub(super) fn start_learn_again(&mut self) {
        let start = Route::start(View::Learn, self.page.route().board());
        // Opened first, so that the page being left has no work to keep.
        self.page = Page::open(start.clone(), &self.shell);
        self.work.clear();
        self.visit(start);
    }

    /// Where the user is in a view, or last was.
    fn last_in(&self, view: View) -> Option<Route> {
        let mut pages = iter::once(&self.page).chain(self.left.iter().map(Rc::as_ref));
        pages.find(|page| page.view() == view).map(Page::route)
    }

    fn arrive(&mut self, route: Route) {
        let (from, to) = (self.page.view(), route.view());
        self.shell_mut().is_presenting &= from.section() == to.section();
        self.shell_mut().arrive();
        let page = mem::replace(&mut self.page, Page::open(route, &self.shell));
        if let Page::Learn(page) = &page {
            self.work.push(Rc::new(page.clone()));
        }
        self.left.retain(|left| left.view() != from);
        self.left.push(Rc::new(page));
        self.take_up();
        self.shell_mut().has_met_a_child |= self.page.is_for_a_child();

        let (here, shell) = (self.page.route(), self.shell_mut());
        if from != to {
            shell.reminder = Reminder::on_entering(shell.keeper.saved(), &here);
        }
        shell.reminder.take_if(|reminder| reminder.is_answered_by(&here));
    }

    /// Gives a page that has just opened what it had when it was left, and its link cannot hold.
    fn take_up(&mut self) {
        match &mut self.page {
            Page::Kalah(page) => {
                for left in &self.left {
                    if let Page::Kalah(left) = left.as_ref() {
                        page.take_up(left);
                    }
                }
            }
            Page::Learn(page) => {
                let index = self.work.iter().position(|work| work.exercise() == page.exercise());
                if let Some(index) = index {
                    page.resume(Rc::unwrap_or_clone(self.work.remove(index)));
                }
            }
            _ => {}
        }
    }
}
