//! What the solver has found, and how sure it is.

use itertools::Itertools;
use tchoukaillon::{Board, Pit};
use tchoukaillon_app::pages::kalah::{Aim, Findings, Guide, Status};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Glance, Goal, Position, Report, Rules, Side, Turn, Value};

use super::kalah::Who;
use super::{Moves, Say, Sentence, Stones, Text};

phrases! {
    analyse { en: "Analyse", ja: "解析" }
    best_turn { en: "Best turn", ja: "最善の手順" }
    show_me { en: "Show me", ja: "手順を見る" }
    stop_search { en: "Stop", ja: "止める" }
    search_again { en: "Search on", ja: "再開する" }
    searching { en: "Searching…", ja: "探索しています…" }
    search_stopped { en: "The search was stopped.", ja: "探索を止めました。" }
    more_about_position { en: "More about this position", ja: "この局面をくわしく" }

    pit_wins(pit: Pit) { en: "Pit {pit} wins.", ja: "{pit}番なら勝ち。" }
    pit_wins_by(pit: Pit, margin: &str) { en: "Pit {pit} wins by {margin}.", ja: "{pit}番なら{margin}個差で勝ち。" }
    pit_draws(pit: Pit) { en: "Pit {pit} draws.", ja: "{pit}番なら引き分け。" }
    pit_looks_level(pit: Pit) { en: "Pit {pit} looks level.", ja: "{pit}番なら互角。" }
    pit_loses(pit: Pit) { en: "Even pit {pit} loses.", ja: "{pit}番でも負け。" }
    pit_loses_by(pit: Pit, margin: &str) { en: "Pit {pit} is best, but loses by {margin}.", ja: "最善の{pit}番でも{margin}個差で負け。" }
    wins_outright { en: "This turn wins outright.", ja: "この手番で勝ちが決まります。" }
    ends_with_stored(stored: u64, all: u64) { en: "It ends with {stored} of {all} stored.", ja: "{all}個中{stored}個が大穴に。" }
    nothing_proved { en: "No win is proved for either side.", ja: "どちらの勝ちも、まだ読み切れていません。" }
    is_proved { en: "Proved.", ja: "確定です。" }
    is_estimate { en: "An estimate.", ja: "推定です。" }

    reached_the_end { en: "The search reached the end of the game.", ja: "終局まで読み切りました。" }
    looked_ahead(turns: u64) { en: "Looked {turns} turns ahead.", ja: "{turns}手番先まで読みました。" }
    looked_at_this_turn { en: "Looked at this turn alone.", ja: "この手番だけを読みました。" }
    compared_so_far(turns: u64) { en: "Turns compared so far: {turns}.", ja: "ここまでに{turns}通りの手順を比べました。" }
    compared_all(turns: u64) { en: "All possible turns were compared: {turns}.", ja: "全{turns}通りの手順を比べました。" }
    none_wins_outright { en: "No turn wins outright.", ja: "この手番で勝ちは決まりません。" }
    shows_a_guess { en: "Show me plays a guess.", ja: "「手順を見る」の手順は、確かではありません。" }
    going_deeper { en: "Still searching…", ja: "探索中…" }
    valuing_the_rest { en: "Valuing the other pits…", ja: "ほかの穴を探索中…" }
    turn_of(moves: Moves, stored: u64) { en: "{moves}, {stored} stored", ja: "{moves}で{stored}個" }

    longest_is(moves: Moves, turn: &Turn) { en: "Longest chain: {moves} into a store, by {turn}.", ja: "追加アクションの最長連鎖は{moves}です（{turn}）。" }
    no_extra_turn { en: "No move earns an extra turn.", ja: "追加アクションになる手はありません。" }
    greedy_is(stones: Stones, turn: &Turn) { en: "Most stored: {stones}, by {turn}.", ja: "いちばん多く大穴に入るのは{turn}で、{stones}です。" }
    longest_is_greedy(stones: Stones) { en: "That turn also stores the most: {stones}.", ja: "いちばん多く大穴に入るのもこの手順で、{stones}です。" }
    wins_at_once(turn: &Turn) { en: "The row clears in this turn, by {turn}.", ja: "{turn}で、この手番のうちに列が空になります。" }
    greed_costs(margin: u64) { en: "That would cost {margin} in the final margin.", ja: "ただし、最終的な差では{margin}個の損です。" }
    greed_may_cost(margin: u64) { en: "That would cost about {margin} in the final margin.", ja: "ただし、最終的な差では{margin}個ほど損をしそうです。" }
    greed_loses { en: "That would turn a win into a loss.", ja: "ただし、それでは勝ちを逃します。" }
    greed_is_close { en: "So far that looks almost as good.", ja: "今のところ、最善の手順とほぼ互角です。" }
    first_turns_only(turns: u64) { en: "Only the first {turns} turns were compared.", ja: "比べたのは、最初の{turns}通りの手順だけです。" }

    margins_key { en: "The number by a pit is how far ahead (+) or behind (−) its player ends, with best play. ≈ marks an estimate. The small circles number the best turn’s moves.", ja: "穴のそばの数は、そこから互いに最善を尽くしたときの最終的な差です。＋は勝ち、−は負け、≈は推定。小さな丸は、最善の手順の順番です。" }
    results_key { en: "A pit is marked once it is proved to win or to lose.", ja: "勝ち負けを読み切れた穴にだけ、印がつきます。" }

    start_is_solved(margin: u64) { en: "This start has been solved elsewhere. As published, the first player wins by {margin}.", ja: "この初期配置は解析済みで、先手が{margin}個差で勝つと発表されています。" }

    your_row_wins(board: Board) { en: "Your row is the winning board of {board}: it clears in one turn.", ja: "あなたの列は{board}の勝ちパターンです。1回の手番で空にできます。" }
    their_row_wins(who: &str, board: Board) { en: "{who}’s row is the winning board of {board}: it clears in one turn.", ja: "{who}の列は{board}の勝ちパターンです。1回の手番で空にできます。" }
    clearing_ends(own: u64, other: u64) { en: "That would end the game {own} to {other}, as the other side keeps its row.", ja: "そこで終局です。相手の列の石は相手のものになるので、{own}対{other}になります。" }
}

/// Pits that are sown one after another.
pub struct Line<'a>(pub &'a [Pit]);

impl Say for Line<'_> {
    fn say(self, text: Text) -> String {
        let noun = if self.0.len() == 1 { "pit " } else { "pits " };
        let pits = self.0.iter().join(" → ");
        text.pick([noun, &pits], [&pits, "番"]).concat()
    }
}

impl Say for &Turn {
    fn say(self, text: Text) -> String {
        Line(&self.pits().collect_vec()).say(text)
    }
}

impl Text {
    pub(super) fn guide(self, guide: &Guide) -> Sentence {
        let position = guide.position();
        match position.mover() {
            _ if guide.is_guess() => Sentence::new(self.nothing_proved(), ""),
            Some(side) if guide.is_outright => Sentence::new(
                self.wins_outright(),
                self.ends_with_stored(guide.end.store(side).into(), position.total().into()),
            ),
            _ => Sentence::new(
                self.pit_result(guide.next_pit(), guide.value, position.rules()),
                self.sureness(guide.value),
            ),
        }
    }

    /// How the game ends after the best pit.
    pub(super) fn pit_result(self, pit: Pit, value: Value, rules: Rules) -> String {
        let margin = value.get().unsigned_abs().to_string();
        let margin = if value.is_proved() { margin } else { self.roughly(&margin) };
        match (rules.goal(), value) {
            (_, Value::Proved(0)) => self.pit_draws(pit),
            (_, Value::Estimated(0)) => self.pit_looks_level(pit),
            (Goal::EmptyRow, _) if value.get() > 0 => self.pit_wins(pit),
            (Goal::EmptyRow, _) => self.pit_loses(pit),
            (Goal::MostStones, _) if value.get() > 0 => self.pit_wins_by(pit, &margin),
            (Goal::MostStones, _) => self.pit_loses_by(pit, &margin),
        }
    }

    pub(super) fn sureness(self, value: Value) -> &'static str {
        if value.is_proved() { self.is_proved() } else { self.is_estimate() }
    }

    /// How far the search has come.
    pub fn search_note(self, findings: &Findings, guide: Option<&Guide>) -> String {
        let Findings { position, glance, report, status } = findings;
        let depth = report.as_ref().map(|report| match report.depth {
            None => self.reached_the_end().into(),
            Some(..=1) => self.looked_at_this_turn().into(),
            Some(turns) => self.looked_ahead(turns.into()),
        });
        let mut parts = match glance.as_ref().filter(|_| position.rules().has_long_turns()) {
            Some(glance) if glance.is_cut_short => vec![self.compared_so_far(glance.turns)],
            Some(glance) if glance.win.is_some() => vec![self.compared_all(glance.turns)],
            Some(_) => [self.none_wins_outright().into()].into_iter().chain(depth).collect(),
            None if guide.is_some_and(Guide::is_guess) => vec![self.shows_a_guess().into()],
            None => Vec::from_iter(depth),
        };
        let is_proved = report.as_ref().is_some_and(|report| report.value.is_proved());
        parts.extend(match status {
            Status::Running if is_proved => Some(self.valuing_the_rest().into()),
            Status::Running => Some(self.going_deeper().into()),
            Status::Stopped => Some(self.search_stopped().into()),
            Status::Failed => Some(self.search_failed().into()),
            Status::Finished => None,
        });
        self.join(&parts.iter().map(String::as_str).collect_vec())
    }

    pub fn aim_title(self, aim: Aim, is_cut_short: bool) -> &'static str {
        match aim {
            Aim::Shortest if is_cut_short => self.pick("Shortest so far", "ここまでの最短"),
            Aim::Most if is_cut_short => self.pick("Most so far", "ここまでの最多"),
            Aim::Shortest => self.pick("Shortest win", "最短の勝ち"),
            Aim::Most => self.pick("Most stones", "最多の石"),
        }
    }

    pub fn turn_size(self, turn: &Turn) -> String {
        self.turn_of(Moves(turn.pits().len() as u64), turn.stored().into())
    }

    pub fn longest_turn(self, Glance { longest, is_cut_short, turns, .. }: &Glance) -> String {
        let found = match longest.chain() {
            0 => self.no_extra_turn().into(),
            chain => self.longest_is(Moves(chain as u64), longest),
        };
        let limit = self.first_turns_only(*turns);
        if *is_cut_short { self.join(&[&found, &limit]) } else { found }
    }

    /// The turn that stores the most, and what it costs if it is not the best.
    pub fn greedy_turn(self, glance: &Glance, report: Option<&Report>) -> String {
        let Glance { greedy, longest, .. } = glance;
        let is_basic = greedy.end().rules().goal() == Goal::EmptyRow;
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
            Some(Value::Estimated(_)) if is_basic => return found,
            Some(Value::Estimated(..=0)) => self.greed_is_close().into(),
            Some(Value::Proved(_)) if is_basic => self.greed_loses().into(),
            Some(Value::Proved(cost)) => self.greed_costs(cost.unsigned_abs().into()),
            Some(Value::Estimated(cost)) => self.greed_may_cost(cost.unsigned_abs().into()),
        };
        self.join(&[&found, &cost])
    }

    pub fn worths_key(self, rules: Rules) -> &'static str {
        match rules.goal() {
            Goal::MostStones => self.margins_key(),
            Goal::EmptyRow => self.results_key(),
        }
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
        if position.rules().goal() == Goal::EmptyRow {
            found
        } else {
            let [own, other] = [side, !side].map(|side| u64::from(position.score(side)));
            self.join(&[&found, &self.clearing_ends(own, other)])
        }
    }
}
