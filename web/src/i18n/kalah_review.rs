//! A game's review: what each move cost, and why.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{Attempt, Remark, Reviewing, Role, Status, Tally};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Choice, Goal, Reason, Rules, Side, Value, Verdict};

use super::kalah::Who;
use super::kalah_analysis::Line;
use super::{Sentence, Text, grouped, plural};

impl Text {
    pub(super) fn remark(self, remark: &Remark, opponent: Opponent) -> Sentence {
        let Remark { verdict, role, flawless } = remark;
        let rules = verdict.best.end().rules();
        let who = self.player_name(verdict.side, opponent);
        if !verdict.is_mistake && *role == Role::Other {
            let lead = match verdict.loss.is_proved() {
                true => self.lost_nothing(who, grouped(verdict.pit)),
                false => self.looks_sound(who, grouped(verdict.pit)),
            };
            return Sentence::new(lead, self.sureness(verdict.loss));
        }
        let (whose, cost) = (self.this_move(verdict.side, opponent), self.cost(verdict.loss));
        let lead = match role {
            Role::LostTheGame if verdict.loss.is_proved() => self.lost_the_game(whose),
            Role::LostTheGame => self.seems_to_have_lost(whose),
            Role::LostTheLead => self.turned_the_game(whose),
            _ if rules.goal() == Goal::EmptyRow => self.threw_away_a_win(whose),
            Role::Costliest => self.cost_the_most(whose, &cost),
            Role::Other => self.move_cost(whose, &cost),
        };
        let (reason, better) = (self.reason(verdict), self.better(verdict, rules));
        match flawless {
            Some(flawless) => {
                Sentence::new(self.flawless(*flawless, opponent), self.join([lead, reason]))
            }
            None => Sentence::new(lead, self.join([reason, better, self.sureness(verdict.loss)])),
        }
    }

    pub(super) fn attempt(
        self,
        attempt: &Attempt,
        verdict: &Verdict,
        opponent: Opponent,
    ) -> Sentence {
        let rules = verdict.best.end().rules();
        let result = |choice: &Choice| self.pit_result(choice.pit, choice.value, rules);
        match attempt {
            Attempt::Asked => Sentence::new(
                self.find_better(grouped(verdict.pit)),
                self.any_that_keeps(self.player_name(verdict.side, opponent)),
            ),
            Attempt::Unjudged(pit) => Sentence::new(self.try_unjudged(grouped(*pit)), ""),
            Attempt::Right(choice) => {
                let lead = match choice.loss.is_proved() {
                    true => self.try_is_right(grouped(choice.pit)),
                    false => self.try_looks_right(grouped(choice.pit)),
                };
                let rest = self.join([result(choice), self.sureness(choice.loss)]);
                Sentence::new(lead, rest)
            }
            Attempt::Wrong { choice, reply } => {
                let lead = match rules.goal() {
                    Goal::MostStones => self.try_costs(grouped(choice.pit), self.cost(choice.loss)),
                    Goal::EmptyRow => self.try_loses(grouped(choice.pit)),
                };
                let answer = if reply.is_empty() {
                    String::new()
                } else {
                    self.answered_by(self.say(Line(reply)))
                };
                Sentence::new(lead, self.join([answer, self.sureness(choice.loss)]))
            }
        }
    }

    pub(super) fn unjudged(self, status: Status) -> Sentence {
        match status {
            Status::Running => Sentence::new(self.reviewing(), self.last_move_first()),
            Status::Finished => Sentence::new(self.not_judged(), self.too_deep_to_prove()),
            Status::Stopped => Sentence::new(self.not_judged(), self.review_was_stopped()),
            Status::Failed => Sentence::new(self.not_judged(), self.review_failed()),
        }
    }

    pub(super) fn blameless(
        self,
        flawless: Option<Tally>,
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

    /// Each side's mistakes, once every move has been looked at.
    pub fn review_summary(self, review: &Reviewing, opponent: Opponent) -> String {
        if !review.is_complete() {
            return self.judged_so_far(
                grouped(review.judged() as u64),
                grouped(review.game().moves().len() as u64),
            );
        }
        let [near, far] = Side::ALL.map(|side| {
            let (tally, who) = (review.tally(side), self.player_name(side, opponent));
            let count = tally.mistakes;
            let mistakes = self.mistake_count(plural(count), grouped(count));
            let cost = self.cost(tally.loss);
            match (count, review.game().start().rules().goal()) {
                (0, _) if tally.is_proved => self.made_none(who),
                (0, _) => self.none_found(who),
                (_, Goal::EmptyRow) => self.made_mistakes(who, &mistakes),
                _ => self.made_mistakes(who, self.mistakes_costing(&mistakes, &cost)),
            }
        });
        self.join([near, far])
    }

    /// How much is proved, and whether more is coming.
    pub fn review_note(self, review: &Reviewing) -> String {
        let (proved, all) = (review.proved() as u64, review.game().moves().len() as u64);
        if proved == all {
            return self.all_proved();
        }
        let key = match review.judged() > review.proved() {
            true => self.dotted_is_estimate(),
            false => self.shaded_is_unknown(),
        };
        let count = self.proved_so_far(grouped(proved), grouped(all));
        match review.status() {
            Status::Running => self.join([count, key, self.going_deeper()]),
            Status::Finished => self.join([count, key]),
            Status::Stopped => self.join([self.review_was_stopped(), count, key]),
            Status::Failed => self.join([self.review_failed(), count]),
        }
    }

    /// A move's name in the list, with its cost if it is a mistake.
    pub fn judged_entry(self, number: u64, pit: Pit, cost: Option<Value>, rules: Rules) -> String {
        let entry = self.move_entry(grouped(number), grouped(pit));
        cost.map(|cost| self.entry_costing(&entry, self.short_cost(cost, rules))).unwrap_or(entry)
    }

    pub fn short_cost(self, loss: Value, rules: Rules) -> String {
        match rules.goal() {
            Goal::MostStones if loss.is_proved() => format!("−{}", loss.get()),
            Goal::MostStones => format!("≈−{}", loss.get()),
            Goal::EmptyRow => self.win_thrown_away(),
        }
    }

    fn this_move(self, side: Side, opponent: Opponent) -> String {
        match Who::of(side, opponent) {
            Who::You => self.move_by_you(),
            Who::Computer => self.move_by_computer(),
            Who::Friend(Side::Near) => self.move_by_near(),
            Who::Friend(Side::Far) => self.move_by_far(),
        }
    }

    fn cost(self, loss: Value) -> String {
        let stones = u64::from(loss.get().unsigned_abs());
        let amount = self.stones_lost(plural(stones), grouped(stones));
        if loss.is_proved() { amount } else { self.roughly(&amount) }
    }

    fn flawless(self, winner: Tally, opponent: Opponent) -> String {
        let who = self.player_name(winner.side, opponent);
        if winner.is_proved { self.won_flawlessly(who) } else { self.won_with_none_found(who) }
    }

    /// Where no simple reason is true, the better line stands for one.
    fn reason(self, Verdict { pit, reason, best, .. }: &Verdict) -> String {
        match *reason {
            Some(Reason::MissedWin) => self.missed_win(grouped(*pit)),
            Some(Reason::AllowedWin) => self.allowed_win(grouped(*pit)),
            Some(Reason::EndedTooSoon) => self.ended_too_soon(grouped(*pit)),
            Some(Reason::MissedCapture(stones)) => {
                self.missed_capture(grouped(*pit), grouped(stones))
            }
            Some(Reason::AllowedCapture(stones)) => {
                self.allowed_capture(grouped(*pit), grouped(stones))
            }
            Some(Reason::MissedExtraTurn) => self.missed_extra_turn(grouped(*pit)),
            None => {
                self.better_was(grouped(*pit), self.say(Line(&best.pits().collect::<Vec<_>>())))
            }
        }
    }

    fn better(self, verdict: &Verdict, rules: Rules) -> String {
        let pit = verdict.best.pits().next();
        let result = |pit| match verdict.before.get() {
            ..0 => self.was_better(grouped(pit)),
            _ => self.pit_result(pit, verdict.before, rules),
        };
        let is_said = verdict.reason.is_none() && verdict.before.get() < 0;
        pit.filter(|_| !is_said).map(result).unwrap_or_default()
    }
}
