//! A game of Kalah: its players, its rules, and what happens on its board.

use tchoukaillon_app::kalah::{Feat, Highlight, Standing, Story, place_of};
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

    /// A line by which people know their own.
    pub fn rules_in_a_line(self, rules: Rules) -> String {
        match rules {
            Rules::Kalah => self.kalah_in_a_line(),
            Rules::Empty => self.empty_in_a_line(),
            Rules::Basic => self.basic_in_a_line(),
            Rules::Avalanche => self.avalanche_in_a_line(),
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

    pub fn opponent_title(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Friend => self.player_friend(),
            Opponent::Gentle => self.opponent_gentle(),
            Opponent::Easy => self.opponent_easy(),
            Opponent::Medium => self.opponent_medium(),
            Opponent::Hard => self.opponent_hard(),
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

    /// With no opponent the reader is an onlooker, to whom nobody is "you".
    pub fn player_name(self, side: Side, opponent: impl Into<Option<Opponent>>) -> String {
        match who(side, opponent.into()) {
            Some(Who::You) => self.player_you(),
            Some(Who::Computer) => self.player_computer(),
            Some(Who::Friend) => self.player_friend(),
            None => self.side_title(side),
        }
    }

    /// Whose turn it is, or who has won.
    pub fn kalah_headline(self, standing: Standing, opponent: Option<Opponent>) -> String {
        match standing {
            Standing::ToMove(side) => match who(side, opponent) {
                Some(Who::You) => self.your_turn(),
                _ => self.players_turn(self.player_name(side, opponent)),
            },
            Standing::Won { winner, .. } | Standing::Cleared { winner, .. } => {
                self.wins(winner, opponent)
            }
            Standing::Draw(_) => self.a_draw(),
        }
    }

    /// The headline as a sentence, with the score once the game is over.
    pub fn standing(self, position: Position, opponent: Option<Opponent>) -> String {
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

    pub fn kalah_story(self, story: Story, opponent: Option<Opponent>) -> Sentence {
        match story {
            Story::Start(position) | Story::Made(_, position) if position.outcome().is_some() => {
                let is_basic = position.rules().goal() == Goal::EmptyRow;
                let reason =
                    if is_basic { self.first_to_clear() } else { self.score_counts_rows() };
                Sentence::new(self.standing(position, opponent), reason)
            }
            Story::Start(position) => {
                match position
                    .mover()
                    .filter(|&side| opponent.is_some_and(|it| it.level(side).is_none()))
                {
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

    pub fn feat_badge(self, feat: Feat) -> Badge {
        let (place, words) = match feat {
            Feat::Capturing(pit) => (pit, self.a_capture()),
            Feat::Captured { store, stones } => (store, format!("+{stones}")),
            Feat::ExtraTurn { store, in_a_row: ..=1 } => (store, self.again()),
            Feat::ExtraTurn { store, in_a_row } => (store, self.in_a_row(in_a_row.to_string())),
        };
        Badge { place, words }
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
        if side == Side::Near { self.pick_your_pit() } else { self.pick_friends_pit() }
    }

    fn wins(self, side: Side, opponent: Option<Opponent>) -> String {
        match who(side, opponent) {
            Some(Who::You) => self.you_win(),
            _ => self.player_wins(self.player_name(side, opponent)),
        }
    }

    fn made(
        self,
        played: Move,
        position: Position,
        highlight: Option<Highlight>,
        opponent: Option<Opponent>,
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

fn who(side: Side, opponent: Option<Opponent>) -> Option<Who> {
    opponent.map(|opponent| Who::of(side, opponent))
}
