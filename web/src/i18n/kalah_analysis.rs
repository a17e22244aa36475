//! What the solver has found, and how sure it is.

use std::cmp::Ordering;

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Glance, Position, Report, Rules, Side, Turn, Value};

use super::kalah::Who;
use super::{Moves, Say, Stones, Text};

phrases! {
    analyse { en: "Analyse", ja: "解析" }
    find_best_turn { en: "Find the best turn", ja: "最善の手順を調べる" }
    best_turn { en: "Best turn", ja: "最善の手順" }
    show_me { en: "Show me", ja: "動かす" }
    stop_search { en: "Stop", ja: "止める" }
    searching { en: "Searching…", ja: "探索しています…" }
    search_stopped { en: "The search has stopped.", ja: "探索を止めました。" }

    it_stores(stones: Stones) { en: "It stores {stones}.", ja: "{stones}が大穴に入ります。" }
    with_best_play(result: &str) { en: "With best play: {result}.", ja: "互いに最善を尽くすと、{result}です。" }
    looks_like(result: &str) { en: "Likely result: {result}.", ja: "{result}になりそうです。" }
    by_margin(result: &str, margin: u64) { en: "{result} by {margin}", ja: "{margin}個差で{result}" }
    is_proved { en: "Proved: the search reached the end of the game.", ja: "終局まで読み切った、確定の結果です。" }
    is_estimate(turns: u64) { en: "An estimate, from the next {turns} turns.", ja: "{turns}手番先まで読んだ推定です。" }
    is_first_estimate { en: "An estimate, from this turn alone.", ja: "この手番だけを読んだ推定です。" }
    going_deeper { en: "Still searching…", ja: "探索中…" }

    longest_is(moves: Moves, turn: &Turn) { en: "Longest chain: {moves} into a store, by {turn}.", ja: "追加アクションの最長連鎖は{moves}です（{turn}）。" }
    no_extra_turn { en: "No move earns an extra turn.", ja: "追加アクションになる手はありません。" }
    greedy_is(stones: Stones, turn: &Turn) { en: "Most stored: {stones}, by {turn}.", ja: "いちばん多く大穴に入るのは{turn}で、{stones}です。" }
    longest_is_greedy(stones: Stones) { en: "That turn also stores the most: {stones}.", ja: "いちばん多く大穴に入るのもこの手順で、{stones}です。" }
    wins_at_once(turn: &Turn) { en: "The row clears in this turn, by {turn}.", ja: "{turn}で、この手番のうちに列が空になります。" }
    greed_costs(margin: u64) { en: "That would cost {margin} in the final margin.", ja: "ただし、最終的な差では{margin}個の損です。" }
    greed_may_cost(margin: u64) { en: "That would cost about {margin} in the final margin.", ja: "ただし、最終的な差では{margin}個ほど損をしそうです。" }
    greed_loses { en: "That would turn a win into a loss.", ja: "ただし、それでは勝ちを逃します。" }
    greed_may_lose { en: "That would probably turn a win into a loss.", ja: "ただし、それでは勝ちを逃しそうです。" }
    greed_is_close { en: "So far that looks almost as good.", ja: "今のところ、最善の手順とほぼ互角です。" }
    first_turns_only(turns: u64) { en: "Only the first {turns} turns were compared.", ja: "比べたのは、最初の{turns}通りの手順だけです。" }

    margins_key { en: "The final margin after starting with each pit.", ja: "それぞれの穴から始めたときの最終的な差です。" }
    estimates_key { en: "Estimates are marked ≈.", ja: "≈は推定です。" }
    results_key { en: "The result after starting with each pit.", ja: "それぞれの穴から始めたときの勝敗です。" }

    start_is_solved(margin: u64) { en: "This start has been solved elsewhere. As published, the first player wins by {margin}.", ja: "この初期配置は解析済みで、先手が{margin}個差で勝つと発表されています。" }

    your_row_wins(board: Board) { en: "Your row is the winning board of {board}: it clears in one turn.", ja: "あなたの列は{board}の勝ちパターンです。1回の手番で空にできます。" }
    their_row_wins(who: &str, board: Board) { en: "{who}’s row is the winning board of {board}: it clears in one turn.", ja: "{who}の列は{board}の勝ちパターンです。1回の手番で空にできます。" }
    clearing_ends(own: u64, other: u64) { en: "That would end the game {own} to {other}, as the other side keeps its row.", ja: "そこで終局です。相手の列の石は相手のものになるので、{own}対{other}になります。" }
}

/// Every pit of it, in order.
impl Say for &Turn {
    fn say(self, text: Text) -> String {
        let noun = if self.pits().len() == 1 { "pit " } else { "pits " };
        let pits = self.pits().join(" → ");
        text.pick([noun, &pits], [&pits, "番"]).concat()
    }
}

impl Text {
    /// What the best turn stores, and how the game then ends.
    pub fn turn_value(self, Report { best, value, .. }: &Report, opponent: Opponent) -> String {
        let is_basic = best.end().rules() == Rules::Basic;
        let winner = match value.get().cmp(&0) {
            Ordering::Greater => Some(best.side()),
            Ordering::Less => Some(!best.side()),
            Ordering::Equal => None,
        };
        let result = match winner.map(|side| self.wins(side, opponent)) {
            Some(wins) if is_basic => wins,
            Some(wins) => self.by_margin(&wins, value.get().unsigned_abs().into()),
            None => self.a_draw().into(),
        }
        .to_ascii_lowercase();
        let end =
            if value.is_proved() { self.with_best_play(&result) } else { self.looks_like(&result) };
        if is_basic {
            end
        } else {
            self.join(&[&self.it_stores(Stones(best.stored().into())), &end])
        }
    }

    pub fn certainty(self, report: &Report, is_searching: bool) -> String {
        let estimate = |turns: u8| match turns {
            ..=1 => self.is_first_estimate().into(),
            _ => self.is_estimate(turns.into()),
        };
        match report.depth.map(estimate) {
            None => self.is_proved().into(),
            Some(estimate) if is_searching => self.join(&[&estimate, self.going_deeper()]),
            Some(estimate) => estimate,
        }
    }

    pub fn longest_turn(self, Glance { longest, is_cut_short, .. }: &Glance) -> String {
        let found = match longest.chain() {
            0 => self.no_extra_turn().into(),
            chain => self.longest_is(Moves(chain as u64), longest),
        };
        let limit = self.first_turns_only(Glance::MAX_TURNS);
        if *is_cut_short { self.join(&[&found, &limit]) } else { found }
    }

    /// The turn that stores the most, and what it costs if it is not the best.
    pub fn greedy_turn(self, glance: &Glance, report: Option<&Report>) -> String {
        let Glance { greedy, longest, .. } = glance;
        let is_basic = greedy.end().rules() == Rules::Basic;
        if is_basic && greedy.end().outcome().is_some() {
            return self.wins_at_once(greedy);
        }
        let stored = Stones(greedy.stored().into());
        let is_named = greedy == longest && longest.chain() > 0;
        let found =
            if is_named { self.longest_is_greedy(stored) } else { self.greedy_is(stored, greedy) };
        let cost = report.filter(|report| report.best != *greedy).and_then(Report::greedy_cost);
        let cost = match cost {
            None | Some(Value::Proved(..=0)) => return found,
            Some(Value::Estimated(..=0)) => self.greed_is_close().into(),
            Some(Value::Proved(_)) if is_basic => self.greed_loses().into(),
            Some(Value::Estimated(_)) if is_basic => self.greed_may_lose().into(),
            Some(Value::Proved(cost)) => self.greed_costs(cost.unsigned_abs().into()),
            Some(Value::Estimated(cost)) => self.greed_may_cost(cost.unsigned_abs().into()),
        };
        self.join(&[&found, &cost])
    }

    /// The usual start is too large to prove here, so others' results are quoted.
    pub fn published_value(self, position: Position) -> Option<String> {
        Some(self.start_is_solved(position.published_value()?.unsigned_abs().into()))
    }

    pub fn pit_values_key(self, report: &Report) -> String {
        let is_basic = report.best.end().rules() == Rules::Basic;
        let key = if is_basic { self.results_key() } else { self.margins_key() };
        let is_proved = report.pit_values().all(|(_, value)| value.is_proved());
        if is_proved { key.into() } else { self.join(&[key, self.estimates_key()]) }
    }

    pub fn short_value(self, value: Value, rules: Rules) -> String {
        let about = if value.is_proved() { "" } else { "≈" };
        let words = match (rules, value.get()) {
            (Rules::Basic, 1..) => self.pick("win", "勝ち").into(),
            (Rules::Basic, _) => self.pick("loss", "負け").into(),
            (_, 0) => "0".into(),
            (_, margin) => format!("{margin:+}").replace('-', "−"),
        };
        format!("{about}{words}")
    }

    pub fn solitaire_found(
        self,
        position: Position,
        side: Side,
        board: Board,
        opponent: Opponent,
    ) -> String {
        let found = match Who::of(side, opponent) {
            Who::You => self.your_row_wins(board),
            _ => self.their_row_wins(self.player_name(side, opponent), board),
        };
        if position.rules() == Rules::Basic {
            found
        } else {
            let [own, other] = [side, !side].map(|side| u64::from(position.score(side)));
            self.join(&[&found, &self.clearing_ends(own, other)])
        }
    }
}
