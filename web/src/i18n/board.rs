//! A board, and the controls that every view with one shares.

use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_stage::{Meaning, Value, Worth};

use super::{Moves, Sentence, Steps, Stones, Text, grouped};

impl Text {
    /// What a screen reader adds to the name of a ringed hollow.
    pub fn ring_meaning(self, meaning: Meaning) -> String {
        match meaning {
            Meaning::Focus => String::new(),
            Meaning::Ready | Meaning::Waiting => self.is_ready(),
            Meaning::Next => self.is_sown_next(),
            Meaning::Overfilled => self.would_be_overfilled(),
            Meaning::ToFill => self.is_target(),
            Meaning::Best => self.starts_best_turn(),
            Meaning::Hint => self.is_hinted_pit(),
            Meaning::Mistake => self.is_mistaken_pit(),
            Meaning::Danger => self.is_dangerous_pit(),
        }
    }

    /// A pit's value, short enough for its tag.
    pub fn pit_value(self, value: Value) -> String {
        match value {
            Value::Margin(0) => "0".into(),
            Value::Margin(stones) => format!("{stones:+}").replace('-', "−"),
            Value::Win => self.tag_win(),
            Value::Draw => self.tag_draw(),
            Value::Loss => self.tag_loss(),
        }
    }

    pub fn worth_spoken(self, Worth { value, is_proved, .. }: Worth) -> String {
        let value = self.pit_value(value);
        if is_proved { self.is_worth(&value) } else { self.may_be_worth(&value) }
    }

    pub fn ready(self, pit: Pit) -> String {
        self.holds_its_distance(
            grouped(pit),
            self.say(Stones(pit.get())),
            self.say(Steps(pit.get())),
        )
    }

    pub fn sowing(self, pit: Pit) -> Sentence {
        Sentence::new(self.sowing_pit(grouped(pit)), self.one_by_one())
    }

    pub fn cleared(self, stones: u64) -> Sentence {
        match stones {
            0 => Sentence::new(self.no_stones(), self.choose_a_count()),
            1 => Sentence::new(self.only_stone_stored(), self.only_row()),
            _ => Sentence::new(self.all_stored(self.say(Stones(stones))), self.only_row()),
        }
    }

    /// The beat after a landing in the store, which is the `chain`th in a row.
    pub fn beat(self, chain: u64) -> String {
        if chain == 1 { self.again() } else { self.again_times(grouped(chain)) }
    }

    pub fn row_title(self, row: &Row) -> String {
        match row.winning_board() {
            Some(board) => self.winning_board_of(self.say(board)),
            None => self.row_of(self.say(Board::new(row.stones()))),
        }
    }

    /// A picture's title: the row that a game began with, and how far the game has come.
    pub fn game_title(self, start: String, moves: u64, is_in_mid_move: bool) -> String {
        match moves {
            _ if is_in_mid_move => self.in_mid_move(start, grouped(moves + 1)),
            0 => start,
            _ => self.after_moves(start, self.say(Moves(moves))),
        }
    }
}
