//! Changing the position, without losing the game.

use tchoukaillon_kalah::{BySide, Hollow, Position, Side};

use super::edit::Edit;
use super::keypad::{Key, Mark};
use super::pasting::Pasting;
use super::{Kalah, Mode};
use crate::kalah::paste::Reading;
use crate::player::Control;
use crate::route::Opponent;
use crate::{Notice, Shell};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingUp {
    pub mark: Mark,
    /// The text that takes the keypad's place, once it is asked for.
    pub pasting: Option<Pasting>,
    /// Whether both rows were pasted over a board that had stones in its stores.
    pub has_old_stores: bool,
    /// Whether stones have been entered, as from a board elsewhere.
    is_copy: bool,
    /// Whether the last key would have passed the limit on stones.
    is_over_limit: bool,
    /// Whether each store's field holds text that it could not read.
    refused: BySide<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupAction {
    Toggle,
    Key(Key),
    Edit(Edit),
    /// Shows the field for text, or else the keypad.
    UsePaste(bool),
    /// The field's text has changed to this.
    Paste(String),
    Choose(Reading),
    /// Whether a store's field holds text that it could not read.
    Refusal(Side, bool),
    Follow,
    PlayComputer,
}

/// What Set up asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Count(Hollow),
    /// What comes on top of these tens.
    Ones(u64),
    OverLimit,
    EmptyRow,
    /// With the nearest total that an even start has, if this one is not such a total.
    Mover {
        usual_total: Option<u8>,
    },
    Paste,
    RefusedText,
}

impl Kalah {
    /// While it has, the board is not the one that the reader means.
    pub fn has_refused_text(&self) -> bool {
        self.setting_up().is_some_and(|setup| {
            setup.refused != BySide::both(false)
                || setup.pasting.as_ref().is_some_and(Pasting::is_pending)
        })
    }

    pub(super) fn prompt(&self, setup: &SettingUp) -> Prompt {
        let position = self.staged().position();
        match setup.mark {
            _ if self.has_refused_text() => Prompt::RefusedText,
            _ if setup.is_over_limit => Prompt::OverLimit,
            Mark { hollow: Some(hollow), tens: 0 } => Prompt::Count(hollow),
            Mark { hollow: Some(_), tens } => Prompt::Ones(tens),
            _ if setup.pasting.as_ref().is_some_and(|it| it.text.is_empty()) => Prompt::Paste,
            _ if position.mover().is_none() => Prompt::EmptyRow,
            _ => {
                let pits = position.pit_count();
                let usual = (position.total() + pits) / (2 * pits) * (2 * pits);
                Prompt::Mover {
                    usual_total: (usual != position.total() && usual > 0).then_some(usual),
                }
            }
        }
    }

    pub(super) fn set_up(&mut self, action: SetupAction, shell: &mut Shell) {
        match action {
            SetupAction::Toggle => {
                shell.sheet = None;
                match self.setting_up() {
                    Some(_) => self.finish_setting_up(),
                    None => self.begin_setting_up(),
                }
            }
            SetupAction::Key(key) => self.press(key, shell),
            SetupAction::Edit(edit) => self.edit(edit, shell),
            SetupAction::UsePaste(is_on) => {
                let first = Mark::first(self.staged().position().pit_count());
                self.update_setup(|setup| {
                    setup.mark = if is_on { Mark::on(None) } else { first };
                    (setup.pasting, setup.refused) =
                        (is_on.then(Pasting::default), BySide::both(false));
                });
            }
            SetupAction::Paste(text) => self.paste(text, shell),
            SetupAction::Choose(reading) => self.take(reading, shell),
            SetupAction::Refusal(side, is_refused) => {
                self.update_setup(|setup| setup.refused[side] = is_refused);
            }
            SetupAction::Follow | SetupAction::PlayComputer if self.has_refused_text() => {}
            SetupAction::Follow | SetupAction::PlayComputer
                if self.staged().position().mover().is_none() =>
            {
                self.update_setup(|setup| setup.mark = Mark::on(None));
            }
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

    /// A tap never plays a move here.
    pub(super) fn mark(&mut self, hollow: Hollow) {
        self.update_setup(|setup| {
            (setup.mark, setup.is_over_limit) = (Mark::on(Some(hollow)), false);
            (setup.pasting, setup.refused) = (None, BySide::both(false));
        });
    }

    pub(super) fn finish_setting_up(&mut self) {
        let Some(setup) = self.setting_up() else { return };
        // The computer does not reply on a board that was copied from elsewhere, unless it is asked to.
        if setup.is_copy && self.opponent != Opponent::Friend {
            self.follow();
        }
        self.enter(Mode::default());
    }

    /// The board is no longer one that was copied from elsewhere.
    pub(super) fn forget_copy(&mut self) {
        self.update_setup(|setup| setup.is_copy = false);
    }

    pub(super) fn update_setup(&mut self, change: impl FnOnce(&mut SettingUp)) {
        if let Mode::SettingUp(setup) = &mut self.mode {
            change(setup);
        }
    }

    pub(super) fn undo_edits(&mut self) {
        self.games.undo_edits();
        self.forget_copy();
        self.wait_at_new_board();
        let first = Mark::first(self.staged().position().pit_count());
        self.update_setup(|setup| (setup.mark, setup.pasting) = (first, None));
    }

    pub(super) fn edit(&mut self, edit: Edit, shell: &mut Shell) {
        let position = self.staged().position();
        self.update_setup(|setup| {
            setup.is_copy |= edit.enters_stones();
            setup.has_old_stores &=
                !matches!(edit, Edit::Fill(Hollow::Store(_), _) | Edit::EmptyStores);
            if let (Edit::Pits(pits), None) = (&edit, &setup.pasting) {
                setup.mark = Mark::first(*pits as u8);
            }
        });
        self.change(position, edit, shell);
    }

    pub(super) fn change(&mut self, position: Position, edit: Edit, shell: &mut Shell) {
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

    pub(super) fn wait_at_new_board(&mut self) {
        self.close_review();
        self.pause();
    }

    fn begin_setting_up(&mut self) {
        if !self.is_still() {
            self.games.control(Control::Seek(self.played().player().step()));
        }
        self.enter(Mode::SettingUp(Box::new(SettingUp {
            mark: Mark::first(self.staged().position().pit_count()),
            pasting: None,
            has_old_stores: false,
            is_copy: false,
            is_over_limit: false,
            refused: BySide::both(false),
        })));
    }

    fn press(&mut self, key: Key, shell: &mut Shell) {
        let Some(&SettingUp { mark, pasting: None, .. }) = self.setting_up() else { return };
        let position = self.staged().position();
        let (next, stones) = mark.press(key, position.pit_count());
        let edit = mark.hollow.zip(stones).map(|(hollow, stones)| Edit::Fill(hollow, stones));
        let is_over_limit = edit.clone().is_some_and(|edit| edit.apply(position).is_err());
        self.update_setup(|setup| {
            (setup.mark, setup.is_over_limit) =
                (if is_over_limit { mark } else { next }, is_over_limit);
        });
        if let Some(edit) = edit.filter(|_| !is_over_limit) {
            self.edit(edit, shell);
        }
    }
}
