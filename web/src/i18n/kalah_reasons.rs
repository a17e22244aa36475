//! Why a move was a mistake, and why one is good.

use tchoukaillon_app::pages::kalah::{Moment, first_pit_taken};
use tchoukaillon_app::route::side_name;
use tchoukaillon_kalah::{Difference, Merit, Reason, Verdict, Way};

use super::{Text, grouped};

impl Text {
    pub(super) fn reason(self, verdict: &Verdict) -> String {
        let (mover, pit) = (side_name(verdict.side), grouped(verdict.pit));
        let Some(explanation) = &verdict.explanation else { return self.no_plain_reason(pit) };
        let is_at_once = explanation.is_at_once();
        let later = |captures: String| {
            let first = first_pit_taken(verdict.side, explanation)
                .map(|(owner, pit)| self.taken_first(side_name(owner), grouped(pit)));
            self.join([captures].into_iter().chain(first))
        };
        match explanation.reason {
            Reason::MissedWin => self.missed_win(pit),
            Reason::AllowedWin if is_at_once => self.allowed_win(mover, pit),
            Reason::AllowedWin => self.allowed_later_win(mover, pit),
            Reason::EndedTooSoon(kept) => self.ended_too_soon(mover, pit, grouped(kept)),
            Reason::MissedExtraTurn => self.missed_extra_turn(pit),
            Reason::AllowedExtraTurns(1) => self.allowed_extra_turn(mover, pit),
            Reason::AllowedExtraTurns(turns) => {
                self.allowed_extra_turns(mover, pit, grouped(turns))
            }
            Reason::ThenCaptured { stones, row } => {
                self.then_captured(mover, pit, grouped(stones), grouped(row))
            }
            Reason::FedTheirRow(stones) => self.fed_their_row(mover, pit, grouped(stones)),
            Reason::Missed(Difference { way, stones, instead }) => {
                let (stones, fewer) = (grouped(stones), grouped(instead));
                match way {
                    Way::Captured if is_at_once => self.missed_capture(pit, stones),
                    Way::Captured => later(self.missed_later_captures(pit, stones)),
                    Way::Sown => self.missed_sowing(mover, pit, fewer, stones),
                    Way::Left if instead == 0 => self.missed_row(mover, pit, stones),
                    Way::Left => self.kept_fewer(mover, pit, fewer, stones),
                }
            }
            Reason::Allowed(Difference { way, stones, instead }) => match (way, grouped(stones)) {
                (Way::Captured, stones) if is_at_once => self.allowed_capture(mover, pit, stones),
                (Way::Captured, stones) => later(self.allowed_later_captures(mover, pit, stones)),
                (Way::Sown, stones) => self.allowed_sowing(mover, pit, stones, grouped(instead)),
                (Way::Left, stones) => self.allowed_row(mover, pit, stones),
            },
        }
    }

    pub(super) fn moment(self, moment: Moment) -> String {
        match moment {
            Moment::Stones(side, way, stones) => match (way, side_name(side), grouped(stones)) {
                (Way::Captured, side, stones) => self.moment_captured(side, stones),
                (Way::Left, side, stones) => self.moment_left(side, stones),
                (Way::Sown, side, stones) => self.moment_sown(side, stones),
            },
            Moment::Fewer(side, way, stones) => match (way, stones, side_name(side)) {
                (Way::Captured, 0, side) => self.moment_no_capture(side),
                (Way::Captured, _, side) => self.moment_fewer_captured(side, grouped(stones)),
                (Way::Left, 0, side) => self.moment_none_left(side),
                (Way::Left, _, side) => self.moment_fewer_left(side, grouped(stones)),
                (Way::Sown, _, side) => self.moment_sown(side, grouped(stones)),
            },
            Moment::ExtraTurns(side, 0) => self.moment_no_extra_turn(side_name(side)),
            Moment::ExtraTurns(side, turns) => {
                self.moment_extra_turns(side_name(side), grouped(turns))
            }
            Moment::Row(side, stones) => self.moment_row(side_name(side), grouped(stones)),
            Moment::Won(side) => self.moment_won(side_name(side)),
            Moment::GoesOn => self.moment_goes_on(),
        }
    }

    pub fn way_title(self, way: Way) -> String {
        match way {
            Way::Sown => self.way_sown(),
            Way::Captured => self.way_captured(),
            Way::Left => self.way_left(),
        }
    }

    pub(super) fn merit(self, merit: Option<Merit>) -> String {
        match merit {
            Some(Merit::Wins) => self.merit_wins(),
            Some(Merit::ExtraTurn) => self.merit_extra_turn(),
            Some(Merit::Captures(stones)) => self.merit_captures(grouped(stones)),
            Some(Merit::StopsWin) => self.merit_stops_win(),
            Some(Merit::StopsCapture(it)) => self.merit_stops_capture(grouped(it.captured)),
            Some(Merit::StopsExtraTurn(_)) => self.merit_stops_extra_turn(),
            Some(Merit::Threatens(it)) => self.merit_threatens(grouped(it.captured)),
            Some(Merit::Keeps(stones)) => self.merit_keeps(grouped(stones)),
            Some(Merit::Stores(stones)) => self.merit_stores(grouped(stones)),
            Some(Merit::ClearsFarthest) => self.merit_farthest(),
            None => self.merit_far_off(),
        }
    }
}
