//! What went wrong, and what is allowed.

use tchoukaillon::{
    Board, CountError, MAX_TEXT_LEN, ParseRowError, PasteError, Row, RowError, SowError,
};
use tchoukaillon_app::Notice;
use tchoukaillon_app::route::{Cause, Fault};
use tchoukaillon_jobs::range::{Limit, MAX_LEN, MAX_MEGABYTES, RangeError};

use super::{Stones, Text, grouped};

impl Text {
    /// What is wrong with a count that may be 0.
    pub fn count_error(self, error: CountError) -> String {
        self.count_error_from(error, 0)
    }

    pub fn count_error_from(self, error: CountError, least: u64) -> String {
        match error {
            CountError::Empty => self.is_empty(),
            CountError::TooLong => self.too_long(grouped(MAX_TEXT_LEN as u64)),
            CountError::NotANumber => self.not_a_number(),
            CountError::Negative => self.join([self.negative(), self.least(grouped(least))]),
            CountError::NotWhole => self.not_whole(),
            CountError::MisplacedSeparator => self.misplaced(),
            CountError::Ambiguous { grouped: large } => {
                let decimal = format!("{}.{:03}", large / 1000, large % 1000);
                self.ambiguous(
                    decimal.trim_end_matches('0').trim_end_matches('.'),
                    large.to_string(),
                )
            }
            CountError::TooLarge => self.over_limit(grouped(u64::MAX)),
        }
    }

    pub fn parse_row_error(self, error: ParseRowError) -> String {
        match error {
            ParseRowError::Empty => self.row_is_empty(),
            ParseRowError::TooLong => self.count_error(CountError::TooLong),
            ParseRowError::BadEntry { position, cause } => {
                self.in_entry(self.ordinal(position), self.count_error(cause))
            }
            ParseRowError::BadTotal(cause) => self.in_total(self.count_error(cause)),
            ParseRowError::WrongTotal { stated, actual } => {
                self.wrong_total(self.say(Stones(actual)), grouped(stated))
            }
            ParseRowError::TooLarge(RowError::TooManyPits) => {
                self.too_many_pits(grouped(Row::MAX_PITS as u64))
            }
            ParseRowError::TooLarge(RowError::TooManyStones) => {
                self.too_many_stones(grouped(Row::MAX_STONES))
            }
        }
    }

    pub fn paste_error(self, error: &PasteError) -> String {
        match *error {
            PasteError::Row(error) => self.parse_row_error(error),
            PasteError::BadEntry { position, cause: cause @ CountError::Empty, .. } => {
                self.in_entry(self.ordinal(position), self.count_error(cause))
            }
            PasteError::BadEntry { position, ref entry, cause } => {
                self.in_quoted_entry(self.ordinal(position), entry, self.count_error(cause))
            }
            PasteError::BlankCell { position, .. } => self.blank_cell(self.ordinal(position)),
            PasteError::MayHoldStore { .. } => self.may_hold_store(),
            PasteError::MayHoldTotal { .. } => self.may_hold_total(),
            PasteError::TwoRows(..) => self.two_rows(),
            PasteError::ManyRows(rows) => self.many_rows(grouped(rows as u64)),
            PasteError::PitOutOfPlace { pit, .. } => self.pit_out_of_place(grouped(pit as u64)),
            _ => self.not_a_row(),
        }
    }

    pub fn range_error(self, error: RangeError) -> String {
        match error {
            RangeError::Outside(whole) => self.outside(grouped(whole.from), grouped(whole.to)),
            RangeError::Reversed { from, to } => self.reversed(grouped(from), grouped(to)),
            RangeError::TooMuch(limit, fits) => {
                let limit = match limit {
                    Limit::Length => self.too_many(grouped(MAX_LEN)),
                    Limit::Size => self.too_big(grouped(MAX_MEGABYTES)),
                    Limit::Time => self.too_slow(),
                };
                match fits {
                    Some(fits) => {
                        self.join([limit, self.would_fit(grouped(fits.from), grouped(fits.to))])
                    }
                    None => limit,
                }
            }
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        match *notice {
            Notice::Link(ref fault) => self.link_fault(fault),
            Notice::Setup(error) => self.about_field(self.board(), self.setup_error(error)),
            Notice::NotKept(trouble) => self.not_kept(trouble),
            Notice::AtLimit => self.at_limit(self.say(Board::MAX)),
            Notice::Edit(error) => {
                self.about_field(self.board(), self.parse_row_error(error.into()))
            }
        }
    }

    pub(super) fn link_fault(self, fault: &Fault) -> String {
        let problem = match fault.cause {
            // The least value differs from one parameter to another.
            Cause::Count(CountError::Negative) => self.negative(),
            Cause::Count(error) => self.count_error(error),
            Cause::Row(ref error) => self.paste_error(error),
            Cause::Clues(ref error) => self.clues_error(error),
            Cause::NotAFind(k) => self.not_a_find(grouped(k)),
            Cause::Range(error) => self.range_error(error),
            Cause::NotOneOf(ref choices) => self.not_one_of(choices),
            Cause::NotBetween(least, most) => self.not_between(grouped(least), grouped(most)),
            Cause::RowWithoutCommas(_) => self.row_without_commas(),
            Cause::Repeated => self.repeated(),
            Cause::Setup(error) => self.setup_error(error),
            Cause::NotTwoStores => self.not_two_stores(),
            Cause::ImpossibleKalahMove(number, error) => {
                self.impossible_move(grouped(number), self.play_error(error))
            }
            Cause::ImpossibleMove(number, error) => {
                let reason = match error {
                    Some(SowError::EmptyPit(pit)) => self.pit_is_empty(grouped(pit)),
                    Some(SowError::TurnOver) => self.turn_had_ended(),
                    None => self.names_no_pit(),
                };
                self.impossible_move(grouped(number), &reason)
            }
        };
        self.in_link(fault.name, &fault.value, &problem)
    }
}
