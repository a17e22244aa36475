//! The puzzles that ask for the best turn of Kalah.

use tchoukaillon_app::pages::learn::Seek;

use crate::i18n::{Moves, Sentence, Text};

impl Text {
    pub(super) fn move_hint(self, seek: Seek, left: u64) -> Sentence {
        let advice = match seek {
            Seek::ExtraTurn => self.seek_extra_turn(),
            Seek::Safety => self.seek_safety(),
            Seek::Capture => self.seek_capture(),
        };
        Sentence::new(self.moves_to_go(self.say(Moves(left))), advice)
    }
}
