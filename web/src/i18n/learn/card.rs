//! The card for the table.

use tchoukaillon_app::course::card::CardRule;
use tchoukaillon_kalah::Goal;

use crate::i18n::Text;

impl Text {
    pub fn card_rule(self, rule: CardRule) -> String {
        match rule {
            CardRule::Sow { skips_their_store: false } => self.card_sow(),
            CardRule::Sow { skips_their_store: true } => self.card_sow_skipping(),
            CardRule::Again => self.card_again(),
            CardRule::TheirStore => self.card_their_store(),
            CardRule::Capture => self.card_capture(),
            CardRule::CaptureAlone => self.card_capture_alone(),
            CardRule::Lift => self.card_lift(),
            CardRule::EmptyRow => self.card_empty_row(),
            CardRule::Count => self.card_count(),
        }
    }

    pub fn card_rows_use(self, goal: Goal) -> String {
        match goal {
            Goal::EmptyRow => self.card_rows_empty_row(),
            Goal::MostStones => self.card_rows_most_stones(),
        }
    }
}
