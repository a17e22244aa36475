//! Changing the position or its rules, without losing the game.

use tchoukaillon_kalah::{Game, Position, Rules, Side};

use super::Kalah;
use super::edit::Edit;
use super::games::Games;
use super::opening::Opening;
use crate::route::Opponent;
use crate::{Notice, Shell};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingUp {
    /// Whether stones have been entered, as from a board elsewhere.
    pub(super) is_copy: bool,
    /// Whether both rows were typed over a board that had stones in its stores.
    pub has_old_stores: bool,
    refused: Vec<Entry>,
}

/// The game as it stood before a run of edits, which shares one history entry and one Undo.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Unedited {
    game: Game,
    step: u64,
    /// The position that the first edit changed.
    position: Position,
}

/// A field of Set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Rows,
    Store(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupAction {
    Toggle,
    Edit(Edit),
    /// Whether a field holds text that it could not read.
    Refusal(Entry, bool),
    Follow,
    PlayComputer,
}

impl Kalah {
    pub fn setting_up(&self) -> Option<&SettingUp> {
        self.setting_up.as_ref()
    }

    /// While it has, the board is not the one that the reader means.
    pub fn has_refused_text(&self) -> bool {
        self.setting_up().is_some_and(|setup| !setup.refused.is_empty())
    }

    pub(super) fn set_up(&mut self, action: SetupAction, shell: &mut Shell) {
        match action {
            SetupAction::Toggle if self.setting_up.is_some() => self.finish_setting_up(),
            SetupAction::Toggle => {
                self.close_review();
                (self.setting_up, self.is_paused) = (Some(SettingUp::default()), true);
            }
            SetupAction::Edit(edit) => self.edit(edit, shell),
            SetupAction::Refusal(entry, is_refused) => {
                let Some(setup) = &mut self.setting_up else { return };
                setup.refused.retain(|&other| other != entry);
                setup.refused.extend(is_refused.then_some(entry));
            }
            SetupAction::Follow | SetupAction::PlayComputer if self.has_refused_text() => {}
            SetupAction::Follow => {
                self.setting_up = None;
                self.follow();
            }
            SetupAction::PlayComputer => {
                if self.opponent == Opponent::Friend {
                    self.opponent = Opponent::default();
                }
                (self.setting_up, self.is_paused, self.analysing.is_on) = (None, false, false);
            }
        }
    }

    pub(super) fn finish_setting_up(&mut self) {
        self.follow_a_copy();
        self.setting_up = None;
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
        (self.opening, self.setting_up, self.unedited) = (opening, None, None);
        self.put_on_board(Game::new(start), 0);
        shell.arrive();
    }

    /// The moves stay if they go the same way under the new rules.
    pub(super) fn set_rules(&mut self, rules: Rules, shell: &mut Shell) {
        let (game, step) = (self.played().game(), self.played().player().step());
        if rules == game.start().rules() {
            return;
        }
        match replayed(game, rules).filter(|game| game.moves().len() > 0) {
            Some(game) => self.put_on_board(game, step),
            None => {
                // A game that is over has no position to go on from.
                let going_on = Some(self.played().position()).filter(|now| now.mover().is_some());
                self.change(going_on.unwrap_or(game.start()), Edit::Rules(rules), shell);
            }
        }
    }

    /// Whether edits have taken the place of a game's moves.
    pub(super) fn can_undo_edits(&self) -> bool {
        self.unedited.as_ref().is_some_and(|unedited| unedited.game.moves().len() > 0)
    }

    pub(super) fn undo_edits(&mut self) {
        let Some(unedited) = self.unedited.take() else { return };
        self.put_on_board(unedited.game, unedited.step);
        self.setting_up.iter_mut().for_each(|setup| setup.is_copy = false);
    }

    fn edit(&mut self, edit: Edit, shell: &mut Shell) {
        let position = self.staged().position();
        if let Some(setup) = &mut self.setting_up {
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
            // What is changed back is as it was, moves and all.
            Ok(edited) if self.unedited.as_ref().is_some_and(|was| was.position == edited) => {
                self.undo_edits();
            }
            Ok(edited) => {
                // Pits that are taken away take their stones with them, which Back must restore.
                if self.unedited.is_none() || edited.pit_count() < position.pit_count() {
                    shell.keep_for_back();
                }
                let (game, step) = (self.played().game().clone(), self.played().player().step());
                self.unedited.get_or_insert(Box::new(Unedited { game, step, position }));
                self.put_on_board(Game::new(edited), 0);
                shell.notices.clear();
            }
            Err(error) => shell.notify(Notice::Setup(error)),
        }
    }

    fn put_on_board(&mut self, game: Game, step: u64) {
        self.close_review();
        self.games = Games::new(game, step, &[]);
        self.is_paused = true;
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
