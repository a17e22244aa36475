//! Setting up a position, and what can be wrong with one.

use tchoukaillon::{CountError, RowError};
use tchoukaillon_app::pages::kalah::RowsError;
use tchoukaillon_kalah::{MAX_PITS, MAX_STONES, MIN_PITS, PlayError, SetupError, Side};

use super::{Text, grouped};

impl Text {
    pub fn store_title(self, side: Side) -> String {
        match side {
            Side::Near => self.store_near(),
            Side::Far => self.store_far(),
        }
    }

    pub fn rows_error(self, error: &RowsError) -> String {
        match error {
            RowsError::TooLong => self.count_error(CountError::TooLong),
            RowsError::NotTwoRows => self.not_two_rows(),
            RowsError::TooLarge(RowError::TooManyStones) => {
                self.over_kalah_stones(grouped(MAX_STONES))
            }
            RowsError::TooLarge(RowError::TooManyPits) => {
                self.over_kalah_pits(grouped(MAX_PITS as u64))
            }
            RowsError::Row(Side::Near, error) => self.in_near_row(self.paste_error(error)),
            RowsError::Row(Side::Far, error) => self.in_far_row(self.paste_error(error)),
        }
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::UnequalRows { near, far } => {
                self.unequal_rows(grouped(near as u64), grouped(far as u64))
            }
            SetupError::TooFewPits(pits) | SetupError::TooManyPits(pits) => self.pits_outside(
                grouped(MIN_PITS as u64),
                grouped(MAX_PITS as u64),
                grouped(pits as u64),
            ),
            SetupError::TooManyStones(_) => self.over_kalah_stones(grouped(MAX_STONES)),
        }
    }

    /// Why a move cannot be made, as a clause.
    pub(super) fn play_error(self, error: PlayError) -> String {
        match error {
            PlayError::GameOver => self.game_had_ended(),
            PlayError::NoSuchPit(pit) => self.has_no_pit(grouped(pit)),
            PlayError::EmptyPit(pit) => self.pit_is_empty(grouped(pit)),
        }
    }
}
