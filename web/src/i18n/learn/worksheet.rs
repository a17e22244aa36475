use tchoukaillon::Board;
use tchoukaillon_app::course::Arrangement;

use crate::i18n::{Stones, Text};

impl Text {
    pub fn printed_puzzle(self, answer: Board, arrangement: Arrangement) -> String {
        match arrangement {
            Arrangement::Empty => self.lay_out(self.say(Stones(answer.stones()))),
            Arrangement::Hidden(_) => self.write_hidden(),
            Arrangement::Stray { .. } => self.draw_stray(),
        }
    }
}
