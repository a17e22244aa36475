use tchoukaillon::Board;
use tchoukaillon_app::course::Layout;

use crate::i18n::{Stones, Text};

impl Text {
    pub fn printed_puzzle(self, answer: Board, layout: Layout) -> String {
        match layout {
            Layout::Empty => self.lay_out(self.say(Stones(answer.stones()))),
            Layout::Hidden(_) => self.write_hidden(),
            Layout::Stray { .. } => self.draw_stray(),
        }
    }
}
