use tchoukaillon::Pit;
use tchoukaillon_app::pages::build::Story;

use super::{Sentence, Text, grouped};

impl Text {
    pub fn build_story(self, story: Story) -> Sentence {
        match story {
            Story::Largest => Sentence::new(self.largest_board(), ""),
            Story::Asking => Sentence::new(self.which_pit_next(), self.pick_to_find_out()),
            Story::ToFill { pit, is_new } => Sentence::new(
                if is_new {
                    self.none_empty(grouped(pit))
                } else {
                    self.nearest_empty(grouped(pit))
                },
                if pit == Pit::FIRST { self.fill_first() } else { self.fill(grouped(pit)) },
            ),
            Story::Right(pit) => {
                Sentence::new(self.right_pit(grouped(pit)), self.it_is_nearest_empty())
            }
            Story::NotEmpty { guess, pit } => {
                Sentence::new(self.wrong_pit(grouped(guess), grouped(pit)), self.must_be_empty())
            }
            Story::NotNearest { guess, pit } => Sentence::new(
                self.wrong_pit(grouped(guess), grouped(pit)),
                self.none_to_give(grouped(pit)),
            ),
            Story::Filling(pit) => {
                Sentence::new(self.filling(grouped(pit)), self.sowing_backwards())
            }
            Story::Emptying(pit) => {
                Sentence::new(self.sowing_pit(grouped(pit)), self.gives_one_back())
            }
        }
    }
}
