//! Changing the position or its rules, without losing the game.

use tchoukaillon_kalah::{Game, Position, Rules, Side};

use super::edit::Edit;
use super::games::Games;
use super::opening::Opening;
use super::{Kalah, Mode};
use crate::route::Opponent;
use crate::{Notice, Shell};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingUp {
    /// Whether stones have been entered, as from a board elsewhere.
    is_copy: bool,
    /// Whether both rows were typed over a board that had stones in its stores.
    pub has_old_stores: bool,
    refused: Vec<SetupField>,
}

/// A field of Set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupField {
    Rows,
    Store(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupAction {
    Toggle,
    Edit(Edit),
    /// Whether a field holds text that it could not read.
    Refusal(SetupField, bool),
    Follow,
    PlayComputer,
}

impl Kalah {
    /// While it has, the board is not the one that the reader means.
    pub fn has_refused_text(&self) -> bool {
        self.setting_up().is_some_and(|setup| !setup.refused.is_empty())
    }

    pub(super) fn set_up(&mut self, action: SetupAction, shell: &mut Shell) {
        match action {
            SetupAction::Toggle if self.setting_up().is_some() => self.finish_setting_up(),
            SetupAction::Toggle => self.enter(Mode::SettingUp(SettingUp::default())),
            SetupAction::Edit(edit) => self.edit(edit, shell),
            SetupAction::Refusal(entry, is_refused) => {
                let Mode::SettingUp(setup) = &mut self.mode else { return };
                setup.refused.retain(|&other| other != entry);
                setup.refused.extend(is_refused.then_some(entry));
            }
            SetupAction::Follow | SetupAction::PlayComputer if self.has_refused_text() => {}
            SetupAction::Follow => {
                self.enter(Mode::default());
                self.follow();
            }
            SetupAction::PlayComputer => {
                if self.opponent == Opponent::Friend {
                    self.opponent = Opponent::default();
                }
                self.analysing.is_on = false;
                self.play_on();
            }
        }
    }

    pub(super) fn finish_setting_up(&mut self) {
        if self.setting_up().is_some() {
            self.follow_a_copy();
            self.enter(Mode::default());
        }
    }

    /// The board is no longer one that was copied from elsewhere.
    pub(super) fn forget_copy(&mut self) {
        if let Mode::SettingUp(setup) = &mut self.mode {
            setup.is_copy = false;
        }
    }

    /// The computer does not reply on a board that was copied from elsewhere, unless it is asked to.
    pub(super) fn follow_a_copy(&mut self) {
        if self.setting_up().is_some_and(|setup| setup.is_copy) && self.opponent != Opponent::Friend
        {
            self.follow();
        }
    }

    pub(super) fn new_game(&mut self, opening: Opening, seed: u32, shell: &mut Shell) {
        let Ok(start) = opening.start(self.played().game().start().rules(), seed) else { return };
        if Game::new(start) != *self.played().game() {
            shell.keep_for_back();
        }
        (self.opening, self.games) = (opening, Games::new(Game::new(start), 0));
        self.enter(Mode::default());
        shell.arrive();
    }

    /// The moves stay if they go the same way under the new rules.
    pub(super) fn set_rules(&mut self, rules: Rules, shell: &mut Shell) {
        let (game, step) = (self.played().game(), self.played().player().step());
        if rules == game.start().rules() {
            return;
        }
        match replayed(game, rules).filter(|game| game.moves().len() > 0) {
            Some(game) => {
                self.games = Games::new(game, step);
                self.wait_at_new_board();
            }
            None => {
                // A game that is over has no position to go on from.
                let going_on = Some(self.played().position()).filter(|now| now.mover().is_some());
                self.change(going_on.unwrap_or(game.start()), Edit::Rules(rules), shell);
            }
        }
    }

    pub(super) fn undo_edits(&mut self) {
        self.games.undo_edits();
        self.forget_copy();
        self.wait_at_new_board();
    }

    fn edit(&mut self, edit: Edit, shell: &mut Shell) {
        let position = self.staged().position();
        if let Mode::SettingUp(setup) = &mut self.mode {
            setup.is_copy |= edit.enters_stones();
            setup.has_old_stores = match edit {
                Edit::Rows(_) => Side::ALL.iter().any(|&side| position.store(side) > 0),
                Edit::Store(..) | Edit::EmptyStores => false,
                _ => setup.has_old_stores,
            };
        }
        self.change(position, edit, shell);
    }

    fn change(&mut self, position: Position, edit: Edit, shell: &mut Shell) {
        match edit.apply(position) {
            Ok(edited) if edited == position => {}
            Ok(edited) => {
                let is_first = !self.games.is_edited();
                self.games.edit(position, edited);
                if !self.games.is_edited() {
                    self.forget_copy();
                } else if is_first || edited.pit_count() < position.pit_count() {
                    // Pits that are taken away take their stones with them, which Back must restore.
                    shell.keep_for_back();
                }
                self.wait_at_new_board();
                shell.notices.clear();
            }
            Err(error) => shell.notify(Notice::Setup(error)),
        }
    }

    fn wait_at_new_board(&mut self) {
        self.close_review();
        self.pause();
    }
}

/// The same game under other rules, if each of its moves leaves the same board.
fn replayed(game: &Game, rules: Rules) -> Option<Game> {
    let under_rules = |position| Edit::Rules(rules).apply(position).ok();
    let mut again = Game::new(under_rules(game.start())?);
    for (played, made) in game.moves().zip(1..) {
        again.play(played.pit).ok()?;
        if again.position() != under_rules(game.position_after(made))? {
            return None;
        }
    }
    Some(again)
}
