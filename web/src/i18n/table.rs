use tchoukaillon::Pit;
use tchoukaillon_app::solitaire::Repeat;

use super::{Pits, Text, grouped};

impl Text {
    pub fn repetition(
        self,
        farthest: Pit,
        period: u64,
        Repeat { from, to, len }: Repeat,
    ) -> String {
        let claim = match farthest.get() {
            1 => self.first_pit_repeats(),
            pits => self.pits_repeat(self.say(Pits(pits)), grouped(period)),
        };
        if len == 1 {
            self.row_repeats(claim, grouped(to))
        } else {
            self.rows_repeat(claim, grouped(from), grouped(to), grouped(len))
        }
    }
}
