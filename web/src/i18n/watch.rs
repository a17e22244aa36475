use tchoukaillon_app::pages::watch::Story;

use super::{Sentence, Steps, Stones, Text, grouped};

impl Text {
    pub fn watch_story(self, story: Story) -> Sentence {
        let lands = |is_last| if is_last { self.lands_last() } else { self.lands_in_store() };
        match story {
            Story::NoStones => self.cleared(0),
            Story::Ready { pit, is_last } => Sentence::new(self.ready(pit), lands(is_last)),
            Story::Playing { pit, is_last } => {
                Sentence::new(self.sowing_pit(grouped(pit)), lands(is_last))
            }
            Story::Sowing(pit) => self.sowing(pit),
            Story::HalfMade { pit, dropped } => Sentence::new(
                self.sowing_pit(grouped(pit)),
                self.in_hand(grouped(dropped), self.say(Stones(pit.get() - dropped))),
            ),
            Story::Again(_) => Sentence::new(self.in_the_store(), self.go_again()),
            Story::TakingBack(pit) => Sentence::new(self.taking_back(grouped(pit)), ""),
            Story::Cleared(stones) => self.cleared(stones),
            Story::Empty(pit) => {
                Sentence::new(self.pit_has_none(grouped(pit)), self.nothing_to_sow())
            }
            Story::FallsShort { pit, stones, lands_in } => Sentence::new(
                self.holds_too_few(grouped(pit), grouped(stones), self.say(Steps(pit.get()))),
                self.would_stop_in(grouped(lands_in)),
            ),
            Story::Overfills { pit, nearer } => Sentence::new(
                self.reaches_but_later(grouped(pit)),
                self.would_overfill(grouped(nearer)),
            ),
        }
    }
}
