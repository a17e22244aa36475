//! A board from clues.

use tchoukaillon::{Clues, Contradiction, ParseCluesError, Solutions};

use super::{Pits, Sentence, Stones, Text, grouped};

impl Text {
    pub fn clues_error(self, error: &ParseCluesError) -> String {
        match *error {
            ParseCluesError::Text(ref error) => self.paste_error(error),
            ParseCluesError::MisplacedEllipsis => self.misplaced_ellipsis(),
            ParseCluesError::TooManyPits { goes_on: true } => {
                self.too_many_open_pits(grouped(Clues::max_pits(true) as u64))
            }
            ParseCluesError::TooManyPits { .. } => {
                self.too_many_pits(grouped(Clues::max_pits(false) as u64))
            }
            _ => self.unreadable_clues(),
        }
    }

    pub fn clues_verdict(
        self,
        clues: &Clues,
        solved: &Result<Solutions, Contradiction>,
    ) -> Sentence {
        let &Solutions { ref least, count, period, .. } = match solved {
            Ok(solutions) => solutions,
            Err(why) => return Sentence::new(self.none_fits(), self.contradiction(clues, why)),
        };
        let lead = match (period, count) {
            (Some(1), _) => return Sentence::new(self.all_fit(), self.the_least()),
            (Some(period), _) => {
                let rest = self.join([
                    self.fits_repeat(self.say(Stones(period)), grouped(count)),
                    self.the_least(),
                ]);
                return Sentence::new(self.endless_fit(), rest);
            }
            (None, 1) => self.one_fits(),
            (None, _) => self.many_fit(grouped(count)),
        };
        match count > least.len() as u64 {
            true => Sentence::new(lead, self.the_least()),
            false => {
                Sentence::new(lead, self.within_pits(self.say(Pits(clues.counts().len() as u64))))
            }
        }
    }

    fn contradiction(self, clues: &Clues, why: &Contradiction) -> String {
        match *why {
            Contradiction::Overfull { pit } => self.clue_overfull(grouped(pit)),
            Contradiction::WrongSum { near, far, stones, divisor } => self.clue_sum(
                grouped(near),
                grouped(far),
                self.say(Stones(stones)),
                grouped(divisor),
                grouped(far.get() + 1),
            ),
            Contradiction::RuledOut { pit, ref by, ref possible } => {
                let length = self.given_length(self.say(Pits(clues.counts().len() as u64)));
                let given = match by.as_slice() {
                    [] => length,
                    by if clues.goes_on() => self.say(by),
                    by => self.given_both(self.say(by), &length),
                };
                self.clue_ruled_out(&given, grouped(pit), self.any_of(possible))
            }
        }
    }

    fn any_of(self, counts: &[u64]) -> String {
        match counts {
            [] => String::new(),
            [only] => grouped(*only),
            [others @ .., last] => {
                self.one_of(self.list(others.iter().copied().map(grouped)), grouped(*last))
            }
        }
    }
}
