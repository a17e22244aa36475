use tchoukaillon::{Landing, Mistake, Row};
use tchoukaillon_app::pages::try_it::{Loss, Story};
use tchoukaillon_app::solitaire::Chain;

use super::{Moves, Sentence, Stones, Text, grouped};

impl Text {
    /// A row of the user's own may not clear, so it is not set as one to clear.
    pub fn try_story(self, story: Story, is_own_row: bool) -> Sentence {
        match story {
            Story::NoStones => self.cleared(0),
            Story::Start if is_own_row => Sentence::new(self.goal_chain(), self.rule_of_turn()),
            Story::Start => Sentence::new(self.goal_clear(), self.rule_of_turn()),
            Story::Ready(pit) => Sentence::new(self.ready(pit), self.lands_in_store()),
            Story::Sowing(pit) => self.sowing(pit),
            Story::TakingBack(pit) => Sentence::new(self.taking_back(grouped(pit)), ""),
            Story::Again { stored, left } => {
                Sentence::new(self.in_the_store(), self.tally(grouped(stored), grouped(left)))
            }
            Story::Hint(pit) => Sentence::new(self.ready(pit), self.hint_reason()),
            Story::AlreadyLost(mistake) => {
                Sentence::new(self.already_lost(), self.loss(Loss::Lost(mistake)))
            }
            Story::NoneReady => Sentence::new(self.none_ready(), self.any_move_ends()),
            Story::Cleared(stones) => self.cleared(stones),
            Story::Over { stored, landing, loss } => {
                let lead = match stored {
                    0 => self.turn_over_with_none(),
                    _ => self.turn_over(self.say(Stones(stored))),
                };
                Sentence::new(lead, self.join([self.landing(landing), self.loss(loss)]))
            }
        }
    }

    /// Why the stones that a chain leaves cannot be stored, and what a real board would change.
    pub fn leftovers(self, chain: &Chain) -> String {
        let Chain { overfull, short, .. } = chain;
        let sentences = [
            (!overfull.is_empty()).then(|| self.stuck_overfull(self.say(overfull.as_slice()))),
            (!short.is_empty()).then(|| self.stuck_short(self.say(short.as_slice()))),
            (!overfull.is_empty()).then(|| self.one_last_stone()),
            chain
                .lapping
                .map(|(pit, stones)| self.would_lap(self.say(Stones(stones)), grouped(pit))),
        ];
        self.join(sentences.into_iter().flatten())
    }

    /// Whether a row clears, and how long its chain is. The pits to sow come after it.
    pub fn answer_to(self, row: &Row, chain: &Chain) -> Sentence {
        let verdict = match row.winning_board() {
            Some(board) => self.it_clears(self.say(board)),
            None => self.it_does_not_clear(),
        };
        match chain.moves.len() as u64 {
            0 => Sentence::new(verdict, self.no_chain()),
            moves => Sentence::new(
                verdict,
                self.longest_chain(self.say(Moves(moves)), self.say(Stones(moves))),
            ),
        }
    }

    fn landing(self, landing: Landing) -> String {
        match landing {
            Landing::Store => self.in_the_store(),
            Landing::Short(pit) => self.stopped_short(grouped(pit)),
            Landing::Past(stones) => self.ran_past(self.say(Stones(stones))),
        }
    }

    fn loss(self, loss: Loss) -> String {
        let number = |mistake: Mistake| mistake.moves_before as u64 + 1;
        let (which, mistake) = match loss {
            Loss::Lost(mistake) => {
                (self.lost_at(grouped(mistake.played), grouped(number(mistake))), mistake)
            }
            Loss::CutShort(mistake) => {
                (self.shortened_at(grouped(mistake.played), grouped(number(mistake))), mistake)
            }
            Loss::Unavoidable => return self.no_longer_chain(),
        };
        let why = match mistake.landing {
            Landing::Store => self.overfilled(grouped(mistake.better)),
            Landing::Short(_) | Landing::Past(_) => self.was_not_ready(grouped(mistake.better)),
        };
        self.join([which, why])
    }
}
