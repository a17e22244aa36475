//! The card for the table. Each kanji here needs its reading in `i18n/furigana.rs`.

use tchoukaillon_app::course::card::Point;
use tchoukaillon_kalah::Goal;

use crate::i18n::Text;

impl Text {
    pub fn card_point(self, point: Point) -> String {
        match point {
            Point::Sow { skips_their_store: false } => self.card_sow(),
            Point::Sow { skips_their_store: true } => self.card_sow_skipping(),
            Point::Again => self.card_again(),
            Point::TheirStore => self.card_their_store(),
            Point::Capture => self.card_capture(),
            Point::CaptureAlone => self.card_capture_alone(),
            Point::Lift => self.card_lift(),
            Point::EmptyRow => self.card_empty_row(),
            Point::Count => self.card_count(),
        }
    }

    pub fn card_rows_use(self, goal: Goal) -> String {
        match goal {
            Goal::EmptyRow => self.card_rows_empty_row(),
            Goal::MostStones => self.card_rows_most_stones(),
        }
    }
}
