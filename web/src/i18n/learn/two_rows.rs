//! What happens on two rows, in words that a child of seven can read.

use tchoukaillon_app::kalah::Story;
use tchoukaillon_kalah::{Goal, Habit, Hollow, Move, Outcome, Position, Side};

use crate::i18n::{Sentence, Stones, Text, grouped};

impl Text {
    /// A move as it is played out.
    pub(super) fn two_rows_story(self, story: Story) -> Sentence {
        let lead = match story {
            Story::Start(_) => self.you_are_to_move(),
            Story::TakingBack(played) => self.taking_back(grouped(played.pit)),
            Story::Sweeping(_) => return Sentence::new(self.a_row_is_empty(), self.rest_is_kept()),
            Story::Capturing(played) => self.captures(played.side, played.captured.into()),
            Story::Made(played, position) => match (played.side, position.mover()) {
                (Side::Near, Some(Side::Near)) => self.you_go_again(),
                (Side::Far, Some(Side::Far)) => self.they_go_again(),
                (Side::Near, Some(Side::Far)) => self.they_are_to_move(),
                (Side::Far, Some(Side::Near)) => self.you_are_to_move(),
                (_, None) => return self.ended(position),
            },
            Story::Sowing(Move { side: Side::Near, pit, .. }) => self.you_sow(grouped(pit)),
            Story::Sowing(Move { side: Side::Far, pit, .. }) => self.they_sow(grouped(pit)),
        };
        Sentence::new(lead, "")
    }

    pub(super) fn captures(self, side: Side, stones: u64) -> String {
        match side {
            Side::Near => self.you_capture(self.say(Stones(stones))),
            Side::Far => self.they_capture(self.say(Stones(stones))),
        }
    }

    pub(super) fn astray(self, played: Move) -> String {
        match (played.outcome, played.landing) {
            (Some(_), _) => self.ends_the_game(),
            (None, Hollow::Store(_)) => self.again_but_wrong(),
            (None, Hollow::Pit(Side::Near, pit)) => self.ends_in_yours(grouped(pit)),
            (None, Hollow::Pit(Side::Far, _)) => self.ends_in_theirs(),
        }
    }

    pub(super) fn ended(self, position: Position) -> Sentence {
        let (lead, emptied) = match position.outcome() {
            Some(Outcome::Won(Side::Near)) => (self.you_won(), self.you_emptied_first()),
            Some(Outcome::Won(Side::Far)) => (self.they_won(), self.they_emptied_first()),
            Some(Outcome::Draw) | None => (self.nobody_won(), String::new()),
        };
        let [near, far] = Side::ALL.map(|side| position.score(side));
        match position.rules().goal() {
            Goal::EmptyRow => Sentence::new(lead, emptied),
            Goal::MostStones => Sentence::new(lead, self.stones_each(grouped(near), grouped(far))),
        }
    }

    pub fn way_to_win(self, goal: Goal) -> String {
        match goal {
            Goal::EmptyRow => self.won_by_empty_row(),
            Goal::MostStones => self.won_by_fuller_store(),
        }
    }

    pub(super) fn your_move(self, goes_again: bool) -> String {
        if goes_again { self.you_go_again() } else { self.you_are_to_move() }
    }

    pub(super) fn coached(self, habit: Habit, missed: Option<Habit>, goes_again: bool) -> Sentence {
        let (applies, missed) =
            (self.habit(habit).applies, missed.map(|habit| self.habit(habit).missed));
        Sentence::new(self.your_move(goes_again), self.join(missed.into_iter().chain([applies])))
    }

    pub fn habit(self, habit: Habit) -> HabitWords {
        let [rule, applies, missed] = match habit {
            Habit::EmptyRow => [
                self.habit_empty_row(),
                self.habit_empty_row_applies(),
                self.habit_empty_row_missed(),
            ],
            Habit::Spoil => {
                [self.habit_spoil(), self.habit_spoil_applies(), self.habit_spoil_missed()]
            }
            Habit::Farthest => {
                [self.habit_farthest(), self.habit_farthest_applies(), self.habit_farthest_missed()]
            }
            Habit::ReadyPit => [
                self.habit_ready_pit(),
                self.habit_ready_pit_applies(),
                self.habit_ready_pit_missed(),
            ],
            Habit::Capture => {
                [self.habit_capture(), self.habit_capture_applies(), self.habit_capture_missed()]
            }
            Habit::Nearest => {
                [self.habit_nearest(), self.habit_nearest_applies(), self.habit_nearest_missed()]
            }
            Habit::EndInStore => [
                self.habit_end_in_store(),
                self.habit_end_in_store_applies(),
                self.habit_end_in_store_missed(),
            ],
            Habit::StoreMost => [
                self.habit_store_most(),
                self.habit_store_most_applies(),
                self.habit_store_most_missed(),
            ],
        };
        HabitWords { rule, applies, missed }
    }
}

pub struct HabitWords {
    /// As the card gives it.
    pub rule: String,
    applies: String,
    missed: String,
}
