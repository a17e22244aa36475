//! What the page is being used for, and the ways from one use to another.

use std::mem;

use super::Kalah;
use super::playing::Playing;
use super::reviewing::Reviewing;
use super::setting_up::SettingUp;

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Playing(Playing),
    SettingUp(Box<SettingUp>),
    Reviewing(Reviewing),
}

/// Playing, with the computer paused.
impl Default for Mode {
    fn default() -> Self {
        Self::Playing(Playing::default())
    }
}

impl Kalah {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(super) fn playing(&self) -> Option<&Playing> {
        if let Mode::Playing(playing) = &self.mode { Some(playing) } else { None }
    }

    pub fn setting_up(&self) -> Option<&SettingUp> {
        if let Mode::SettingUp(setup) = &self.mode { Some(setup) } else { None }
    }

    pub fn review(&self) -> Option<&Reviewing> {
        if let Mode::Reviewing(review) = &self.mode { Some(review) } else { None }
    }

    /// A mode's state goes with it, except that a review is kept for its verdicts.
    pub(super) fn enter(&mut self, mode: Mode) {
        if let Mode::Reviewing(review) = mem::replace(&mut self.mode, mode) {
            self.last_review = Some(review);
        }
    }

    pub(super) fn close_review(&mut self) {
        if self.review().is_some() {
            self.enter(Mode::default());
        }
    }

    /// Makes the computer wait for a press before it moves.
    pub(super) fn pause(&mut self) {
        if let Mode::Playing(playing) = &mut self.mode {
            playing.is_computer_free = false;
        }
    }

    /// Plays on, and lets the computer move whenever it is to.
    pub(super) fn play_on(&mut self) {
        let playing = self.playing().copied().unwrap_or_default();
        self.enter(Mode::Playing(Playing { is_computer_free: true, ..playing }));
    }

    pub(super) fn is_paused(&self) -> bool {
        !self.playing().is_some_and(|playing| playing.is_computer_free)
    }
}
