//! A game's review: what each move cost, and why.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{
    Attempt, Better, Certainty, Cost, Flawless, Judgement, Moment, Offer, Remark, Reviewing,
    Status, Tally, Why,
};
use tchoukaillon_app::route::{Opponent, Who, side_name};
use tchoukaillon_kalah::{GameValue, Move, Side, Verdict};

use super::kalah_analysis::Line;
use super::{Sentence, Text, grouped, plural};

impl Text {
    pub(super) fn remark(self, remark: &Remark, opponent: Opponent) -> Sentence {
        let Remark { verdict, judgement, better, flawless } = remark;
        let (who, pit) = (self.player_name(verdict.side, opponent), grouped(verdict.pit));
        let (whose, sureness) =
            (self.this_move(verdict.side, opponent), self.sureness(verdict.loss));
        let lead = match *judgement {
            Judgement::LostNothing => return Sentence::new(self.lost_nothing(who, pit), sureness),
            Judgement::LooksSound => return Sentence::new(self.looks_sound(who, pit), sureness),
            Judgement::TooClose(other) => {
                return Sentence::new(self.sowed_pit(who, pit), self.may_be_better(grouped(other)));
            }
            Judgement::Mistake(Cost::Stones(loss)) => self.move_cost(whose, self.cost(loss)),
            Judgement::Mistake(Cost::Win) => self.threw_away_a_win(whose),
            Judgement::Costliest(loss) => self.cost_the_most(whose, self.cost(loss)),
            Judgement::LostTheLead => self.turned_the_game(whose),
            Judgement::SeemsToHaveLost => self.seems_to_have_lost(whose),
            Judgement::LostTheGame => self.lost_the_game(whose),
        };
        let reason = self.reason(verdict);
        // A move can be proved to lose before the margin is known.
        let sureness = match (judgement, verdict.loss) {
            (Judgement::LostTheGame, GameValue::Estimated(_)) if better.is_none() => {
                self.is_proved()
            }
            (Judgement::LostTheGame, GameValue::Estimated(_)) => self.loss_is_estimate(),
            (Judgement::SeemsToHaveLost, _) if better.is_none() => {
                self.join([self.always_behind(side_name(verdict.side)), sureness])
            }
            _ => sureness,
        };
        let better = better.map(|better| match better {
            Better::LeadsTo(pit, prospect) => self.pit_result(pit, prospect),
            Better::LosesLess(pit) => self.was_better(grouped(pit)),
        });
        match *flawless {
            Some(winner) => {
                Sentence::new(self.flawless(winner, opponent), self.join([lead, reason]))
            }
            None => Sentence::new(lead, self.join([reason, better.unwrap_or_default(), sureness])),
        }
    }

    pub(super) fn why(self, why: Why, verdict: &Verdict, moment: Option<Moment>) -> Sentence {
        let lead = match verdict.best.pits().next().filter(|_| why.is_better) {
            Some(better) => self.after_the_better(grouped(better)),
            None => self.after_the_mistake(grouped(verdict.pit)),
        };
        Sentence::new(lead, moment.map_or_else(|| self.both_play_well(), |it| self.moment(it)))
    }

    pub fn offer(self, offer: Offer) -> String {
        match offer {
            Offer::KeyMove(index) => self.deeper_points_to(grouped(index as u64 + 1)),
            Offer::Verdict => self.deeper_knows_more(),
        }
    }

    /// `unread` is the verdict on the mistake, if the reader has yet to hear its reason.
    pub(super) fn attempt(
        self,
        attempt: &Attempt,
        played: Move,
        unread: Option<&Verdict>,
        opponent: Opponent,
    ) -> Sentence {
        match *attempt {
            Attempt::Asked => Sentence::new(
                self.find_better(grouped(played.pit)),
                self.which_is_best(self.player_name(played.side, opponent)),
            ),
            Attempt::Unjudged(pit, Status::Running) => {
                Sentence::new(self.try_checking(grouped(pit)), "")
            }
            Attempt::Unjudged(pit, _) => {
                Sentence::new(self.try_unjudged(grouped(pit)), self.search_stopped())
            }
            Attempt::TooClose(pit) => {
                Sentence::new(self.try_too_close(grouped(pit)), self.another_may_be_better())
            }
            Attempt::Right(ref choice, prospect) => {
                let lead = match choice.loss {
                    GameValue::Proved(_) => self.try_is_right(grouped(choice.pit)),
                    GameValue::Estimated(_) => self.try_looks_right(grouped(choice.pit)),
                };
                let result = unread
                    .map_or_else(|| self.pit_result(choice.pit, prospect), |it| self.reason(it));
                Sentence::new(lead, self.join([result, self.sureness(choice.loss)]))
            }
            Attempt::Wrong { ref choice, cost, ref reply } => {
                let lead = match cost {
                    Cost::Stones(loss) => self.try_costs(grouped(choice.pit), self.cost(loss)),
                    Cost::Win => self.try_loses(grouped(choice.pit)),
                };
                let answer = (!reply.is_empty()).then(|| self.answered_by(self.say(Line(reply))));
                Sentence::new(
                    lead,
                    self.join(answer.into_iter().chain([self.sureness(choice.loss)])),
                )
            }
        }
    }

    pub(super) fn unjudged(self, status: Status) -> Sentence {
        match status {
            Status::Running => Sentence::new(self.reviewing(), self.looking_for_turning_point()),
            Status::Finished | Status::AtLimit => {
                Sentence::new(self.not_judged(), self.too_deep_to_prove())
            }
            Status::Stopped => Sentence::new(self.not_judged(), self.review_was_stopped()),
            Status::Failed => Sentence::new(self.not_judged(), self.review_failed()),
        }
    }

    pub(super) fn blameless(
        self,
        flawless: Option<Flawless>,
        is_proved: bool,
        opponent: Opponent,
    ) -> Sentence {
        let finding =
            if is_proved { self.no_turning_point() } else { self.none_proved_to_decide() };
        match flawless {
            Some(flawless) => Sentence::new(self.flawless(flawless, opponent), finding),
            None => Sentence::new(finding, self.step_through()),
        }
    }

    /// Each side's mistakes, once the review is ready.
    pub fn review_summary(self, review: &Reviewing, opponent: Opponent) -> String {
        if !review.is_ready() {
            return String::new();
        }
        self.join(Side::ALL.map(|side| {
            let who = self.player_name(side, opponent);
            match review.tally(side) {
                Tally::Clean { is_proved: true } => self.made_none(who),
                Tally::Clean { is_proved: false } => self.none_found(who),
                Tally::Mistakes { count, loss } => {
                    let mistakes = self.mistake_count(plural(count), grouped(count));
                    let costing =
                        loss.map(|loss| self.mistakes_costing(&mistakes, self.cost(loss)));
                    self.made_mistakes(who, costing.unwrap_or(mistakes))
                }
            }
        }))
    }

    /// How much is proved, and whether more is coming.
    pub fn review_note(self, review: &Reviewing) -> String {
        let (proved, all) = (review.proved() as u64, review.game().moves().len() as u64);
        let key = match review.certainty() {
            Certainty::AllProved => return self.all_proved(),
            Certainty::SomeEstimated => self.dotted_is_estimate(),
            Certainty::SomeUnknown => self.shaded_is_unknown(),
        };
        let count = self.proved_so_far(grouped(proved), grouped(all));
        match review.status() {
            Status::Running => self.join([count, key, self.going_deeper()]),
            Status::Finished => self.join([count, key]),
            Status::AtLimit => self.join([count, key, self.search_at_limit()]),
            Status::Stopped => self.join([self.review_was_stopped(), count, key]),
            Status::Failed => self.join([self.review_failed(), count]),
        }
    }

    /// A move's name in the list, with its cost if it is a mistake.
    pub fn judged_entry(self, number: u64, pit: Pit, cost: Option<Cost>) -> String {
        let entry = self.move_entry(grouped(number), grouped(pit));
        cost.map(|cost| self.entry_costing(&entry, self.short_cost(cost))).unwrap_or(entry)
    }

    pub fn short_cost(self, cost: Cost) -> String {
        match cost {
            Cost::Stones(GameValue::Proved(stones)) => format!("−{stones}"),
            Cost::Stones(GameValue::Estimated(stones)) => format!("≈−{stones}"),
            Cost::Win => self.win_thrown_away(),
        }
    }

    fn this_move(self, side: Side, opponent: Opponent) -> String {
        match Who::of(side, opponent) {
            Who::You => self.move_by_you(),
            Who::Computer => self.move_by_computer(),
            Who::Friend => self.move_by_friend(),
        }
    }

    fn cost(self, loss: GameValue) -> String {
        let stones = u64::from(loss.get().unsigned_abs());
        let amount = self.stones_lost(plural(stones), grouped(stones));
        if loss.is_proved() { amount } else { self.roughly(&amount) }
    }

    fn flawless(self, winner: Flawless, opponent: Opponent) -> String {
        let who = self.player_name(winner.side, opponent);
        if winner.is_proved { self.won_flawlessly(who) } else { self.won_with_none_found(who) }
    }
}
