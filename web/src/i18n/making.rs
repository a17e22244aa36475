//! How A002491 is made.

use tchoukaillon::{Rounding, SieveRound};
use tchoukaillon_app::pages::sequences::{Making, SIEVED};
use tchoukaillon_app::player::Track;
use tchoukaillon_app::route::{MakingRoute, Method};

use super::{Sentence, Stones, Text, grouped};

impl Text {
    pub fn method_name(self, method: Method) -> String {
        match method {
            Method::Rounding => self.method_rounding(),
            Method::Sieve => self.method_sieve(),
        }
    }

    pub fn making_story(self, making: Making) -> Sentence {
        let MakingRoute { method, k, step } = making.route();
        let is_over = step == making.moves() && making.player().motion().is_none();
        match (method, step.checked_sub(1)) {
            (Method::Sieve, _) if is_over => {
                Sentence::new(self.terms_are_left(), self.each_opens_a_pit())
            }
            (Method::Sieve, _) => self.sieve_story(making.latest_round()),
            (Method::Rounding, None) => {
                Sentence::new(self.start_from(grouped(k)), self.lines_are_multiples())
            }
            (Method::Rounding, Some(latest)) => {
                self.rounding_story(making.roundings()[latest as usize], k, is_over)
            }
        }
    }

    fn rounding_story(self, rounding: Rounding, k: u64, is_over: bool) -> Sentence {
        let Rounding { pit, count, total, .. } = rounding;
        let gets = self.pit_gets(grouped(pit), self.say(Stones(count)));
        match count {
            _ if is_over => Sentence::new(
                self.term_is(grouped(k), grouped(total)),
                self.fewest_to_reach(grouped(k)),
            ),
            _ if count == total => Sentence::new(self.first_stair(grouped(pit)), gets),
            0 => Sentence::new(
                self.already_multiple(grouped(total), grouped(pit)),
                self.pit_stays_empty(grouped(pit)),
            ),
            _ => Sentence::new(
                self.round_up(grouped(total - count), grouped(total), grouped(pit)),
                gets,
            ),
        }
    }

    fn sieve_story(self, latest: Option<SieveRound>) -> Sentence {
        let Some(SieveRound { pit, term, struck, .. }) = latest else {
            return Sentence::new(self.counts_to(grouped(SIEVED)), self.sieve_rule());
        };
        let rest = match struck.len() {
            1 => self.round_strikes_none(grouped(pit)),
            _ => self.round_strikes(self.ordinal(pit.get() as usize + 1), grouped(pit)),
        };
        Sentence::new(self.round_keeps(grouped(pit), grouped(term.stones())), rest)
    }
}
