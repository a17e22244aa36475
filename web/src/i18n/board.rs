//! A board, and the controls that every view with one shares.

use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_stage::{Meaning, Value, Worth};

use super::{Moves, Pits, Sentence, Steps, Stones, Text};

phrases! {
    stones { en: "Stones", ja: "石の数" }
    pits { en: "Pits", ja: "穴の数" }
    one_fewer { en: "One fewer", ja: "1個少なく" }
    one_more { en: "One more", ja: "1個多く" }
    presets { en: "Try a count", ja: "石の数の例" }

    board_name { en: "The row and its store", ja: "穴の列と大穴" }
    two_rows_name { en: "Two rows and their stores", ja: "2列の穴と大穴" }
    on_near_side(hollow: &str) { en: "Near side, {hollow}", ja: "手前側の{hollow}" }
    on_far_side(hollow: &str) { en: "Far side, {hollow}", ja: "奥側の{hollow}" }
    store { en: "store", ja: "大穴" }
    past { en: "past", ja: "相手側" }
    pit_label(pit: Pit) { en: "pit {pit}", ja: "{pit}番" }
    pit_holding(pit: Pit, stones: Stones) { en: "Pit {pit}: {stones}", ja: "{pit}番の穴：{stones}" }
    store_holding(stones: Stones) { en: "Store: {stones}", ja: "大穴：{stones}" }
    store_endless { en: "Store: an endless supply", ja: "大穴：石はいくらでもあります" }
    past_holding(stones: Stones) { en: "Past the store: {stones}", ja: "大穴の先（相手側）：{stones}" }
    gap { en: "Pits not drawn", ja: "省略した穴" }
    is_ready { en: ", ready", ja: "、ぴったり" }
    is_target { en: ", the nearest empty pit", ja: "、いちばん近い空の穴" }
    starts_best_turn { en: ", starts the best turn", ja: "、最善の手順の1手目" }
    is_hinted_pit { en: ", a good pit", ja: "、おすすめの穴" }
    is_mistaken_pit { en: ", a mistake", ja: "、ミスの手" }
    is_dangerous_pit { en: ", watch out", ja: "、要注意" }
    is_worth(value: &str) { en: ", worth {value}, proved", ja: "、評価は{value}（確定）" }
    may_be_worth(value: &str) { en: ", worth about {value}, estimated", ja: "、評価はおよそ{value}（推定）" }
    tag_win { en: "win", ja: "勝ち" }
    tag_draw { en: "draw", ja: "引分" }
    tag_loss { en: "loss", ja: "負け" }
    in_path(numbers: &str) { en: ", move {numbers} of the turn", ja: "、手順の{numbers}手目" }
    hand_holding(stones: Stones) { en: "In hand: {stones}", ja: "手の中：{stones}" }
    again { en: "Again!", ja: "もう一度！" }
    again_times(chain: u64) { en: "Again! ×{chain}", ja: "もう一度！ ×{chain}" }
    cleared_badge { en: "Cleared!", ja: "クリア！" }

    play { en: "Play", ja: "再生" }
    pause { en: "Pause", ja: "一時停止" }
    first { en: "First", ja: "最初へ" }
    last { en: "Last", ja: "最後へ" }
    next_move { en: "Next move", ja: "次の手" }
    previous_move { en: "Previous move", ja: "前の手" }
    next_stone { en: "Next stone", ja: "次の石" }
    previous_stone { en: "Previous stone", ja: "前の石" }
    timeline { en: "Timeline", ja: "タイムライン" }
    speed { en: "Speed", ja: "速さ" }
    move_of(number: u64, all: u64) { en: "Move {number} of {all}", ja: "{number} / {all}手" }
    options { en: "More controls", ja: "そのほかの操作" }
    sound { en: "Sound", ja: "効果音" }
    present { en: "Present", ja: "全画面で見せる" }
    stop_presenting { en: "Leave full screen", ja: "全画面をやめる" }

    holds_its_distance(pit: Pit, steps: Steps) { en: "Pit {pit} holds {pit}, and is {steps} away.", ja: "{pit}番の穴は石が{pit}個、大穴（ゴール）まで{steps}。" }
    sowing_pit(pit: Pit) { en: "Sowing pit {pit}.", ja: "{pit}番の穴の石をまいています。" }
    one_by_one { en: "One stone falls at each step.", ja: "1歩ごとに1個ずつ落とします。" }
    taking_back(pit: Pit) { en: "Taking back the move from pit {pit}.", ja: "{pit}番の穴に石を戻しています。" }
    in_the_store { en: "The last stone is in the store.", ja: "最後の石が大穴に入りました。" }
    all_stored(stones: Stones) { en: "All {stones} in one turn.", ja: "1回の手番で、{stones}をすべてクリア！" }
    only_stone_stored { en: "1 stone in one turn.", ja: "1回の手番で、石1個をクリア！" }
    only_row { en: "No other row with as many stones can.", ja: "この石の数でクリアできる並びは、これだけです。" }
    no_stones { en: "No stones, so nothing to sow.", ja: "石がないので、まくものがありません。" }
    choose_a_count { en: "Choose a count above.", ja: "上で石の数を選んでください。" }

    winning_board_of(board: Board) { en: "The winning board of {board}", ja: "{board}の勝ちパターン" }
    row_of(board: Board) { en: "A row of {board}", ja: "{board}の並び" }
    after_moves(moves: Moves) { en: ", after {moves}", ja: "（{moves}後）" }
    in_mid_move(number: u64) { en: ", in the middle of move {number}", ja: "（{number}手目の途中）" }
    row_goes_on { en: "The row goes on to the left.", ja: "穴の列は左へ続きます。" }
    pits_in_all(pits: Pits) { en: "It has {pits} in all.", ja: "全部で{pits}です。" }
}

impl Text {
    /// What a screen reader adds to the name of a ringed hollow.
    pub fn ring_meaning(self, meaning: Meaning) -> &'static str {
        match meaning {
            Meaning::Focus => "",
            Meaning::Ready => self.is_ready(),
            Meaning::ToFill => self.is_target(),
            Meaning::Best => self.starts_best_turn(),
            Meaning::Hint => self.is_hinted_pit(),
            Meaning::Mistake => self.is_mistaken_pit(),
            Meaning::Danger => self.is_dangerous_pit(),
        }
    }

    /// A pit's value, short enough for its tag.
    pub fn pit_value(self, value: Value) -> String {
        match value {
            Value::Margin(0) => "0".into(),
            Value::Margin(stones) => format!("{stones:+}").replace('-', "−"),
            Value::Win => self.tag_win().into(),
            Value::Draw => self.tag_draw().into(),
            Value::Loss => self.tag_loss().into(),
        }
    }

    pub fn worth_spoken(self, Worth { value, is_proved, .. }: Worth) -> String {
        let value = self.pit_value(value);
        if is_proved { self.is_worth(&value) } else { self.may_be_worth(&value) }
    }

    pub fn ready(self, pit: Pit) -> String {
        self.holds_its_distance(pit, Steps(pit.get()))
    }

    pub fn sowing(self, pit: Pit) -> Sentence {
        Sentence::new(self.sowing_pit(pit), self.one_by_one())
    }

    pub fn cleared(self, stones: u64) -> Sentence {
        match stones {
            0 => Sentence::new(self.no_stones(), self.choose_a_count()),
            1 => Sentence::new(self.only_stone_stored(), self.only_row()),
            _ => Sentence::new(self.all_stored(Stones(stones)), self.only_row()),
        }
    }

    /// The beat after a landing in the store, which is the `chain`th in a row.
    pub fn beat(self, chain: u64) -> String {
        if chain == 1 { self.again().into() } else { self.again_times(chain) }
    }

    pub fn row_title(self, row: &Row) -> String {
        match row.winning_board() {
            Some(board) => self.winning_board_of(board),
            None => self.row_of(Board::new(row.stones())),
        }
    }

    /// A picture's title: the row that a game began with, and how far the game has come.
    pub fn game_title(self, start: String, moves: u64, is_in_mid_move: bool) -> String {
        match moves {
            _ if is_in_mid_move => start + &self.in_mid_move(moves + 1),
            0 => start,
            _ => start + &self.after_moves(Moves(moves)),
        }
    }
}
