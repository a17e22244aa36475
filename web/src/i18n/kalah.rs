//! A game of Kalah: its players, its rules, and what happens on its board.

use tchoukaillon_app::kalah::{Highlight, Standing, Story, place_of};
use tchoukaillon_app::pages::kalah::{Opening, Refusal};
use tchoukaillon_app::route::{Opponent, Who};
use tchoukaillon_kalah::{Goal, Move, Position, Rules, Side};
use tchoukaillon_stage::Badge;

use super::{Sentence, Stones, Text, grouped};

impl Text {
    pub fn rules_title(self, rules: Rules) -> String {
        match rules {
            Rules::Kalah => self.rules_kalah(),
            Rules::Empty => self.rules_empty(),
            Rules::Basic => self.rules_basic(),
            Rules::Avalanche => self.rules_avalanche(),
        }
    }

    pub fn rules_explained(self, rules: Rules) -> String {
        match rules {
            Rules::Kalah => self.kalah_rules(),
            Rules::Empty => self.empty_rules(),
            Rules::Basic => self.basic_rules(),
            Rules::Avalanche => self.avalanche_rules(),
        }
    }

    /// What else people may call them.
    pub fn rules_other_names(self, rules: Rules) -> String {
        match rules {
            Rules::Kalah => self.other_names_kalah(),
            Rules::Empty => self.other_names_empty(),
            Rules::Basic => self.other_names_basic(),
            Rules::Avalanche => self.other_names_avalanche(),
        }
    }

    /// Among the choices, where it must be plain that a level is the computer's.
    pub fn opponent_name(self, opponent: Opponent) -> String {
        let title = self.opponent_title(opponent);
        match opponent {
            Opponent::Friend => title,
            _ => self.computer_at(title),
        }
    }

    pub(super) fn opponent_title(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Friend => self.opponent_friend(),
            Opponent::Gentle => self.opponent_gentle(),
            Opponent::Easy => self.opponent_easy(),
            Opponent::Medium => self.opponent_medium(),
            Opponent::Best => self.opponent_best(),
        }
    }

    pub fn opening_name(self, opening: Opening) -> String {
        match opening {
            Opening::Even { stones, .. } if Opening::FULL_BOARDS.contains(&opening) => {
                stones.to_string()
            }
            Opening::Even { pits, stones } => self.small_board(grouped(pits), grouped(stones)),
            Opening::Random => self.random_start(),
        }
    }

    pub fn side_title(self, side: Side) -> String {
        match side {
            Side::Near => self.side_near(),
            Side::Far => self.side_far(),
        }
    }

    pub fn player_name(self, side: Side, opponent: Opponent) -> String {
        match Who::of(side, opponent) {
            Who::You => self.player_you(),
            Who::Computer => self.player_computer(),
            Who::Friend(side) => self.side_title(side),
        }
    }

    /// Whose turn it is, or who has won.
    pub fn kalah_headline(self, standing: Standing, opponent: Opponent) -> String {
        match standing {
            Standing::ToMove(side) => match Who::of(side, opponent) {
                Who::You => self.your_turn(),
                _ => self.players_turn(self.player_name(side, opponent)),
            },
            Standing::Won { winner, .. } | Standing::Cleared { winner, .. } => {
                self.wins(winner, opponent)
            }
            Standing::Draw(_) => self.a_draw(),
        }
    }

    /// The headline as a sentence, with the score once the game is over.
    pub fn standing(self, position: Position, opponent: Opponent) -> String {
        let standing = Standing::from(position);
        let headline = self.kalah_headline(standing, opponent);
        match standing {
            Standing::ToMove(_) | Standing::Draw(None) => self.full_stop(headline),
            Standing::Draw(Some(each)) => self.final_score(headline, grouped(each), grouped(each)),
            Standing::Won { most, least, .. } => {
                self.final_score(headline, grouped(most), grouped(least))
            }
            Standing::Cleared { left, .. } => {
                self.cleared_first(headline, self.say(Stones(left.into())))
            }
        }
    }

    pub fn kalah_story(self, story: Story, opponent: Opponent) -> Sentence {
        match story {
            Story::Start(position) | Story::Made(_, position) if position.outcome().is_some() => {
                let is_basic = position.rules().goal() == Goal::EmptyRow;
                let reason =
                    if is_basic { self.first_to_clear() } else { self.score_counts_rows() };
                Sentence::new(self.standing(position, opponent), reason)
            }
            Story::Start(position) => {
                match position.mover().filter(|&side| opponent.level(side).is_none()) {
                    Some(side) => Sentence::new(self.pick_a_pit(side), self.how_to_move()),
                    None => Sentence::new(self.standing(position, opponent), ""),
                }
            }
            Story::Sowing(played) => Sentence::new(
                self.sowing_own_pit(self.player_name(played.side, opponent), grouped(played.pit)),
                match story.highlight() {
                    Some(Highlight::Lifts(_)) => {
                        self.join([self.lifts_them_all(), self.tap_to_hurry()])
                    }
                    Some(Highlight::Lap) => self.goes_right_round(),
                    _ => self.one_by_one(),
                },
            ),
            Story::Capturing(played) => match played.captured - 1 {
                0 => Sentence::new(self.a_capture(), self.takes_itself()),
                facing => Sentence::new(
                    self.a_capture(),
                    self.takes_facing(self.say(Stones(facing.into()))),
                ),
            },
            Story::Sweeping(played) => {
                let swept = played.swept(Side::Near) + played.swept(Side::Far);
                Sentence::new(self.row_ran_out(), self.sweeps_up(self.say(Stones(swept.into()))))
            }
            Story::Made(played, position) => {
                self.made(played, position, story.highlight(), opponent)
            }
            Story::TakingBack(played) => Sentence::new(self.taking_back(grouped(played.pit)), ""),
        }
    }

    /// The beat after a move that earns another.
    pub fn kalah_badge(self, story: Story) -> Option<Badge> {
        let Story::Made(played, _) = story else { return None };
        let badge = || Badge { place: place_of(played.landing), words: self.again() };
        played.earns_extra_turn().then(badge)
    }

    /// Why a pit that was picked cannot be sown.
    pub fn refusal(self, refusal: Refusal) -> Sentence {
        match refusal {
            Refusal::EmptyPit(pit) => {
                Sentence::new(self.pit_has_none(grouped(pit)), self.nothing_to_sow())
            }
            Refusal::OtherSide { mover } => {
                Sentence::new(self.other_sides_pit(), self.pick_a_pit(mover))
            }
        }
    }

    fn pick_a_pit(self, side: Side) -> String {
        if side == Side::Near { self.pick_near_row() } else { self.pick_far_row() }
    }

    pub(super) fn wins(self, side: Side, opponent: Opponent) -> String {
        match Who::of(side, opponent) {
            Who::You => self.you_win(),
            _ => self.player_wins(self.player_name(side, opponent)),
        }
    }

    fn made(
        self,
        played: Move,
        position: Position,
        highlight: Option<Highlight>,
        opponent: Opponent,
    ) -> Sentence {
        let who = self.player_name(played.side, opponent);
        let lead = match played.captured {
            0 => self.sowed_pit(who, grouped(played.pit)),
            stones => self.captured_stones(who, self.say(Stones(stones.into()))),
        };
        let next = self.standing(position, opponent);
        let news = match highlight {
            Some(Highlight::ExtraTurn) => return Sentence::new(lead, self.moves_again()),
            Some(Highlight::Decided(winner)) => {
                self.has_over_half(self.player_name(winner, opponent))
            }
            Some(Highlight::Lifts(lifts)) => self.lifted_times(grouped(lifts)),
            Some(Highlight::Lap) => self.went_right_round(),
            None => return Sentence::new(lead, next),
        };
        Sentence::new(lead, self.join([news, next]))
    }
}
