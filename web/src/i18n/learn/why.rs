//! Why: its feedback, and the words on its controls.

use tchoukaillon_app::course::{Answer, Outline};
use tchoukaillon_app::pages::learn::{Feedback, Measure};
use tchoukaillon_app::why::Pile;
use tchoukaillon_app::why::wallis::Share;

use crate::i18n::{Say, Sentence, Text, grouped};

impl Say for Answer {
    fn say(self, text: Text) -> String {
        match self {
            Self::Count(count) => grouped(count),
            Self::OneIn(of) => Share::one_in(of).to_string(),
            Self::AllButOneIn(of) => Share::all_but_one_in(of).to_string(),
            Self::Thousandths(thousandths) => (thousandths as f64 / 1_000.0).to_string(),
            Self::Shape(outline) => text.outline(outline),
        }
    }
}

/// As a sum, in any language.
impl Say for Pile {
    fn say(self, _: Text) -> String {
        let groups = format!("{} = {} × {}", self.stones, self.groups(), self.size);
        match self.remainder() {
            0 => groups,
            remainder => format!("{groups} + {remainder}"),
        }
    }
}

impl Text {
    pub(super) fn feedback(self, feedback: Feedback, retry: String) -> Sentence {
        match feedback {
            Feedback::WayBack(pit) => Sentence::new(self.way_back(grouped(pit)), self.second_way()),
            Feedback::NotEmpty(pit) => {
                Sentence::new(self.not_just_sown(grouped(pit)), self.sown_is_empty())
            }
            Feedback::BeyondGap { pit, gap } => Sentence::new(
                self.beyond_gap(grouped(pit), grouped(gap)),
                self.gap_would_fill(grouped(pit)),
            ),
            Feedback::ToDivide { pit, pile, missed } => {
                let again = |missed| {
                    self.join([
                        self.not_that(self.say(Answer::Count(missed))),
                        self.count_loose(grouped(pile.size)),
                    ])
                };
                let rest = missed.map_or_else(|| self.remainder_goes_in(grouped(pit)), again);
                Sentence::new(self.remainder_of(grouped(pile.stones), grouped(pile.size)), rest)
            }
            Feedback::Missed(choice) => Sentence::new(self.not_that(self.say(choice)), retry),
            Feedback::Predicted(choice) => Sentence::new(self.your_guess(self.say(choice)), retry),
        }
    }

    fn outline(self, outline: Outline) -> String {
        match outline {
            Outline::Slope => self.outline_slope(),
            Outline::SawTeeth => self.outline_saw_teeth(),
            Outline::Jumble => self.outline_jumble(),
            Outline::Triangle => self.outline_triangle(),
            Outline::QuarterCircle => self.outline_quarter_circle(),
            Outline::Square => self.outline_square(),
        }
    }

    pub fn measure(self, measure: Measure) -> String {
        match measure {
            Measure::Stones => self.stones(),
            Measure::MovesMade => self.measure_moves_made(),
            Measure::MovesUndone => self.measure_moves_undone(),
            Measure::Pit => self.measure_pit(),
            Measure::Ramps => self.measure_ramps(),
        }
    }
}
