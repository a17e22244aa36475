//! What the user's actions save, and what comes of it.

use std::rc::Rc;

use tchoukaillon_kalah::Game;

use super::App;
use crate::Notice;
use crate::pages::Page;
use crate::route::KalahRoute;
use crate::saved::{Change, Report, Saved, SavedGame, is_set_up, leads_to};

impl App {
    pub(super) fn save(&mut self, change: Change) {
        self.shell_mut().keeper.change(change);
    }

    pub(super) fn hear_storage(&mut self, report: Report) {
        if let Some(trouble) = self.shell_mut().keeper.hear(report) {
            self.shell_mut().notify(Notice::NotKept(trouble));
        }
    }

    pub(super) fn load(&mut self, loaded: Rc<Saved>) {
        let shell = self.shell_mut();
        if shell.keeper.saved().lang.is_none() {
            shell.settings.lang = shell.settings.lang.or(loaded.lang);
        }
        shell.has_sound |= loaded.sound;
        shell.deleted.retain(|game| !loaded.games.newest_first().any(|other| other == game));
        self.save(Change::Load(loaded));
    }

    /// Makes the offer the first time that stones move in this browser.
    pub(super) fn offer_sound(&mut self) {
        let shell = &self.shell;
        let is_due = !(shell.keeper.saved().was_sound_offered
            || shell.has_sound
            || shell.settings.is_embedded());
        if is_due && self.page.showing().is_some_and(|showing| showing.motion.is_some()) {
            self.shell_mut().offers_sound = true;
            self.save(Change::SoundOffered);
        }
    }

    pub(super) fn delete_game(&mut self, game: SavedGame) {
        if !self.shell.deleted.contains(&game) {
            self.shell_mut().deleted.push(game.clone());
        }
        self.save(Change::RemoveGame(game));
    }

    pub(super) fn restore_game(&mut self, game: SavedGame) {
        self.shell_mut().deleted.retain(|other| *other != game);
        self.save(Change::AddGame(game));
    }

    /// Brings Your games up to date with the board, which held `before` until this action.
    /// A frame is somebody's example, and no game of the user's.
    pub(super) fn save_game(&mut self, before: &KalahRoute) {
        let Some(now) = self.page.game().filter(|now| now.game != before.game) else { return };
        if self.shell.settings.is_embedded() {
            return;
        }
        if leads_to(&before.game, &now.game) {
            return self.save_move(before, &now);
        }
        // It came in a link, and is about to leave the board.
        if has_moves(&before.game) && !self.shell.deleted.iter().any(|it| it.holds(&before.game)) {
            self.add_unless_held(before);
        }
        if has_moves(&now.game) {
            self.add_unless_held(&now);
        }
        if matches!(&self.page, Page::Kalah(page) if page.setting_up().is_some()) {
            self.save_edit(&before.game, &now);
        }
    }

    /// Keeps the proved mistakes of the user's own game, and how the try at one went, unless
    /// that was known before this action. A game that only came in a link may be anyone's.
    pub(super) fn save_mistakes(&mut self, was_tried: bool) {
        let Page::Kalah(page) = &self.page else { return };
        let saved = self.shell.keeper.saved();
        let mut news = page.mistakes_to_practise();
        // They are kept together, so that the costliest comes first however late it was proved.
        let is_news = news.iter().any(|mistake| saved.mistakes.find(mistake).is_none());
        if !(is_news && saved.games.hold(page.played().game())) {
            news.clear();
        }
        let tried = page.practised().zip(page.practice_finish()).filter(|_| !was_tried);
        news.extend(tried.map(|(mistake, finish)| mistake.tried(finish, self.now)));
        if !self.shell.settings.is_embedded() {
            news.into_iter().for_each(|mistake| self.save(Change::Mistake(mistake)));
        }
    }

    fn save_move(&mut self, before: &KalahRoute, now: &KalahRoute) {
        match self.saved_as(&before.game) {
            Some(saved) => {
                self.save(Change::RemoveGame(saved.clone()));
                self.save(Change::AddGame(saved.continued(now, self.now)));
            }
            // After a step back, the same moves again are no other game.
            None if has_moves(&before.game) => self.add_unless_held(now),
            None => self.add(now),
        }
    }

    /// A position takes the place of the one that it was made from, unless that had moves.
    fn save_edit(&mut self, before: &Game, now: &KalahRoute) {
        if let Some(saved) = self.saved_as(before).filter(|_| !has_moves(before)) {
            self.save(Change::RemoveGame(saved));
        }
        if !has_moves(&now.game) && is_set_up(&now.game) && self.saved_as(&now.game).is_none() {
            self.add(now);
        }
    }

    fn add_unless_held(&mut self, route: &KalahRoute) {
        if !self.shell.keeper.saved().games.hold(&route.game) {
            self.add(route);
        }
    }

    fn add(&mut self, route: &KalahRoute) {
        self.save(Change::AddGame(SavedGame::new(route, self.now)));
    }

    fn saved_as(&self, game: &Game) -> Option<SavedGame> {
        let can_be_saved = has_moves(game) || is_set_up(game);
        can_be_saved.then(|| self.shell.keeper.saved().games.find(game))?.cloned()
    }
}

fn has_moves(game: &Game) -> bool {
    game.moves().len() > 0
}
