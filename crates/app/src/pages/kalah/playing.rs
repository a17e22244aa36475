//! A game in progress: whether the computer may move, and the hint.

use tchoukaillon_kalah::Pit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    /// Whether the computer moves without waiting for a press.
    pub(super) is_computer_free: bool,
    pub(super) hint: Hint,
    /// Whether the search for the computer's turn, or for the hint, has failed.
    pub(super) has_failed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Asked,
    Found(Pit),
}

impl Playing {
    /// The hint and the failure were about the position before.
    pub(super) fn change_position(&mut self) {
        (self.hint, self.has_failed) = (Hint::Unasked, false);
    }
}
