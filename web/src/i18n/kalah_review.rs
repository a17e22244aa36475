//! A game's review: what each move cost, and why.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{Attempt, Remark, Reviewing, Role, Status, Tally};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Choice, Goal, Reason, Rules, Side, Value, Verdict};

use super::kalah::Who;
use super::kalah_analysis::Line;
use super::{Sentence, Stones, Text};

phrases! {
    review { en: "Review", ja: "ふりかえり" }
    close_review { en: "Close the review", ja: "ふりかえりを閉じる" }
    try_it_again { en: "Try it again", ja: "やり直してみる" }
    next_mistake { en: "Next mistake", ja: "次のミス" }
    previous_mistake { en: "Previous mistake", ja: "前のミス" }
    graph_name { en: "Who was ahead at each move. The list of moves has the same.", ja: "1手ごとの形勢のグラフ。同じ内容が、手の一覧にもあります。" }
    is_ahead(who: &str) { en: "{who} ahead", ja: "{who}が優勢" }
    result_by(result: &str, margin: u64) { en: "{result} by {margin}", ja: "{margin}個差で{result}" }

    reviewing { en: "Reviewing the game…", ja: "対戦をふりかえっています…" }
    last_move_first { en: "Verdicts come in from the last move.", ja: "最後の手から順に調べます。" }
    not_judged { en: "This move has no verdict.", ja: "この手は判定できていません。" }
    too_deep_to_prove { en: "Nothing is proved this early in the game.", ja: "この局面は、まだ読み切れていません。" }
    review_was_stopped { en: "The review was stopped.", ja: "ふりかえりを止めました。" }
    review_failed { en: "The review failed before it was finished.", ja: "ふりかえりが、途中で失敗しました。" }

    lost_the_game(whose: &str) { en: "{whose} lost the game.", ja: "{whose}が、勝負の分かれ目でした。" }
    seems_to_have_lost(whose: &str) { en: "{whose} seems to have lost the game.", ja: "{whose}が、勝負の分かれ目のようです。" }
    turned_the_game(whose: &str) { en: "{whose} turned the game.", ja: "{whose}で、形勢が傾きました。" }
    cost_the_most(whose: &str, cost: &str) { en: "{whose} cost the most: {cost}.", ja: "いちばんの損は{whose}で、{cost}です。" }
    move_cost(whose: &str, cost: &str) { en: "{whose} cost {cost}.", ja: "{whose}は、{cost}の損でした。" }
    threw_away_a_win(whose: &str) { en: "{whose} threw away a win.", ja: "{whose}で、勝ちを逃しました。" }
    lost_nothing(who: &str, pit: Pit) { en: "{who} sowed pit {pit}, and lost nothing.", ja: "{who}の{pit}番は、損のない手でした。" }
    looks_sound(who: &str, pit: Pit) { en: "{who} sowed pit {pit}, which looks sound.", ja: "{who}の{pit}番は、問題なさそうです。" }
    roughly(amount: &str) { en: "about {amount}", ja: "約{amount}" }

    missed_win(pit: Pit) { en: "Pit {pit} missed a win on the spot.", ja: "{pit}番は、すぐ勝てる手を逃しました。" }
    allowed_win(pit: Pit) { en: "Pit {pit} let them win on the spot.", ja: "{pit}番で、相手がすぐ勝てる形になりました。" }
    ended_too_soon(pit: Pit) { en: "Pit {pit} ended the game too soon.", ja: "{pit}番では、終局が早すぎました。" }
    missed_capture(pit: Pit, stones: u64) { en: "Pit {pit} missed a capture of {stones}.", ja: "{pit}番は、{stones}個の横取りを逃しました。" }
    allowed_capture(pit: Pit, stones: u64) { en: "Pit {pit} let them capture {stones}.", ja: "{pit}番で、{stones}個の横取りを許しました。" }
    missed_extra_turn(pit: Pit) { en: "Pit {pit} missed an extra turn.", ja: "{pit}番は、追加アクションを逃しました。" }
    was_better(pit: Pit) { en: "Pit {pit} was better.", ja: "{pit}番がよい手でした。" }
    better_was(pit: Pit, line: Line) { en: "Better than pit {pit} was {line}.", ja: "{pit}番より、{line}がよい手でした。" }

    won_flawlessly(who: &str) { en: "{who} won without a mistake.", ja: "{who}はミスなしで勝ちました。" }
    won_with_none_found(who: &str) { en: "{who} won, with no mistake found.", ja: "{who}の勝ち。ミスは見つかりません。" }
    no_turning_point { en: "No one move decided this game.", ja: "勝負の分かれ目になった手は、ありません。" }
    none_proved_to_decide { en: "No deciding mistake was found.", ja: "勝負を分けたミスは、見つかりませんでした。" }
    step_through { en: "Tap the graph to see any move.", ja: "グラフを押すと、その手を見られます。" }

    find_better(pit: Pit) { en: "Find a better move than pit {pit}.", ja: "{pit}番よりよい手を探しましょう。" }
    any_that_keeps(who: &str) { en: "{who} to move. Any pit that loses nothing is right.", ja: "{who}の番です。損をしない手なら、どれでも正解です。" }
    try_is_right(pit: Pit) { en: "Yes: pit {pit} loses nothing.", ja: "正解です。{pit}番なら損をしません。" }
    try_looks_right(pit: Pit) { en: "Yes: pit {pit} looks sound.", ja: "正解です。{pit}番なら問題なさそうです。" }
    try_costs(pit: Pit, cost: &str) { en: "No: pit {pit} costs {cost}.", ja: "残念。{pit}番は{cost}の損です。" }
    try_loses(pit: Pit) { en: "No: pit {pit} throws away the win.", ja: "残念。{pit}番では勝ちを逃します。" }
    answered_by(line: Line) { en: "They answer with {line}.", ja: "相手は{line}と応じます。" }
    try_unjudged(pit: Pit) { en: "Pit {pit} has no verdict yet.", ja: "{pit}番は、まだ判定できていません。" }

    made_none(who: &str) { en: "{who}: no mistakes.", ja: "{who}：ミスなし。" }
    none_found(who: &str) { en: "{who}: no mistake found.", ja: "{who}：ミスは見つからず。" }
    made_mistakes(who: &str, mistakes: &str) { en: "{who}: {mistakes}.", ja: "{who}：{mistakes}。" }
    mistakes_costing(mistakes: &str, cost: &str) { en: "{mistakes}, costing {cost}", ja: "{mistakes}で{cost}の損" }
    judged_so_far(judged: u64, all: u64) { en: "{judged} of {all} moves judged.", ja: "{all}手のうち{judged}手を判定しました。" }
    proved_so_far(proved: u64, all: u64) { en: "{proved} of {all} moves proved.", ja: "{all}手のうち{proved}手が確定です。" }
    all_proved { en: "Every verdict is proved.", ja: "すべての判定が確定しています。" }
    dotted_is_estimate { en: "The dotted part is an estimate.", ja: "点線の部分は推定です。" }
    shaded_is_unknown { en: "The grey part is not known.", ja: "灰色の部分は不明です。" }
    entry_costing(entry: &str, cost: &str) { en: "{entry} ({cost}), a mistake", ja: "{entry}（{cost}）、ミス" }
}

impl Text {
    pub(super) fn remark(self, remark: &Remark, opponent: Opponent) -> Sentence {
        let Remark { verdict, role, flawless } = remark;
        let rules = verdict.best.end().rules();
        let who = self.player_name(verdict.side, opponent);
        if !verdict.is_mistake && *role == Role::Other {
            let lead = match verdict.loss.is_proved() {
                true => self.lost_nothing(who, verdict.pit),
                false => self.looks_sound(who, verdict.pit),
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
                Sentence::new(self.flawless(*flawless, opponent), self.join(&[&lead, &reason]))
            }
            None => {
                Sentence::new(lead, self.join(&[&reason, &better, self.sureness(verdict.loss)]))
            }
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
                self.find_better(verdict.pit),
                self.any_that_keeps(self.player_name(verdict.side, opponent)),
            ),
            Attempt::Unjudged(pit) => Sentence::new(self.try_unjudged(*pit), ""),
            Attempt::Right(choice) => {
                let is_proved = choice.loss.is_proved();
                let lead = if is_proved { Self::try_is_right } else { Self::try_looks_right };
                let rest = self.join(&[&result(choice), self.sureness(choice.loss)]);
                Sentence::new(lead(self, choice.pit), rest)
            }
            Attempt::Wrong { choice, reply } => {
                let lead = match rules.goal() {
                    Goal::MostStones => self.try_costs(choice.pit, &self.cost(choice.loss)),
                    Goal::EmptyRow => self.try_loses(choice.pit),
                };
                let answer =
                    if reply.is_empty() { String::new() } else { self.answered_by(Line(reply)) };
                Sentence::new(lead, self.join(&[&answer, self.sureness(choice.loss)]))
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
            return self.judged_so_far(review.judged() as u64, review.game().moves().len() as u64);
        }
        let [near, far] = Side::ALL.map(|side| {
            let (tally, who) = (review.tally(side), self.player_name(side, opponent));
            let count = tally.mistakes;
            let noun = if count == 1 { "mistake" } else { "mistakes" };
            let mistakes = self.pick(format!("{count} {noun}"), format!("ミス{count}回"));
            let cost = self.cost(tally.loss);
            match (count, review.game().start().rules().goal()) {
                (0, _) if tally.is_proved => self.made_none(who),
                (0, _) => self.none_found(who),
                (_, Goal::EmptyRow) => self.made_mistakes(who, &mistakes),
                _ => self.made_mistakes(who, &self.mistakes_costing(&mistakes, &cost)),
            }
        });
        self.join(&[&near, &far])
    }

    /// How much is proved, and whether more is coming.
    pub fn review_note(self, review: &Reviewing) -> String {
        let (proved, all) = (review.proved() as u64, review.game().moves().len() as u64);
        if proved == all {
            return self.all_proved().into();
        }
        let key = match review.judged() > review.proved() {
            true => self.dotted_is_estimate(),
            false => self.shaded_is_unknown(),
        };
        let count = self.proved_so_far(proved, all);
        match review.status() {
            Status::Running => self.join(&[&count, key, self.going_deeper()]),
            Status::Finished => self.join(&[&count, key]),
            Status::Stopped => self.join(&[self.review_was_stopped(), &count, key]),
            Status::Failed => self.join(&[self.review_failed(), &count]),
        }
    }

    /// A move's name in the list, with its cost if it is a mistake.
    pub fn judged_entry(self, number: u64, pit: Pit, cost: Option<Value>, rules: Rules) -> String {
        let entry = self.move_entry(number, pit);
        cost.map(|cost| self.entry_costing(&entry, &self.short_cost(cost, rules))).unwrap_or(entry)
    }

    pub fn short_cost(self, loss: Value, rules: Rules) -> String {
        match rules.goal() {
            Goal::MostStones if loss.is_proved() => format!("−{}", loss.get()),
            Goal::MostStones => format!("≈−{}", loss.get()),
            Goal::EmptyRow => self.pick("−win", "勝ち逃し").into(),
        }
    }

    fn this_move(self, side: Side, opponent: Opponent) -> &'static str {
        match Who::of(side, opponent) {
            Who::You => self.pick("This move", "この手"),
            Who::Computer => self.pick("The computer’s move", "相手のこの手"),
            Who::Friend(Side::Near) => self.pick("The near side’s move", "手前側のこの手"),
            Who::Friend(Side::Far) => self.pick("The far side’s move", "奥側のこの手"),
        }
    }

    fn cost(self, loss: Value) -> String {
        let stones = u64::from(loss.get().unsigned_abs());
        let amount = self.pick(self.say(Stones(stones)), format!("{stones}個"));
        if loss.is_proved() { amount } else { self.roughly(&amount) }
    }

    fn flawless(self, winner: Tally, opponent: Opponent) -> String {
        let who = self.player_name(winner.side, opponent);
        if winner.is_proved { self.won_flawlessly(who) } else { self.won_with_none_found(who) }
    }

    /// Where no simple reason is true, the better line stands for one.
    fn reason(self, Verdict { pit, reason, best, .. }: &Verdict) -> String {
        match *reason {
            Some(Reason::MissedWin) => self.missed_win(*pit),
            Some(Reason::AllowedWin) => self.allowed_win(*pit),
            Some(Reason::EndedTooSoon) => self.ended_too_soon(*pit),
            Some(Reason::MissedCapture(stones)) => self.missed_capture(*pit, stones.into()),
            Some(Reason::AllowedCapture(stones)) => self.allowed_capture(*pit, stones.into()),
            Some(Reason::MissedExtraTurn) => self.missed_extra_turn(*pit),
            None => self.better_was(*pit, Line(&best.pits().collect::<Vec<_>>())),
        }
    }

    fn better(self, verdict: &Verdict, rules: Rules) -> String {
        let pit = verdict.best.pits().next();
        let result = |pit| match verdict.before.get() {
            ..0 => self.was_better(pit),
            _ => self.pit_result(pit, verdict.before, rules),
        };
        let is_said = verdict.reason.is_none() && verdict.before.get() < 0;
        pit.filter(|_| !is_said).map(result).unwrap_or_default()
    }
}
