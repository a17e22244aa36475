use tchoukaillon::{Board, Landing, Mistake, Pit, Row};
use tchoukaillon_app::pages::try_it::{Loss, Story};
use tchoukaillon_app::solitaire::Chain;

use super::{Moves, Sentence, Stones, Text};

phrases! {
    stones_to_clear { en: "stones to clear", ja: "個のクリアに挑戦" }
    stone_to_clear { en: "stone to clear", ja: "個のクリアに挑戦" }
    stones_in_your_row { en: "stones in your row", ja: "個の自分の並び" }
    stone_in_your_row { en: "stone in your row", ja: "個の自分の並び" }
    undo { en: "Undo", ja: "1手戻す" }
    restart { en: "Restart", ja: "やり直す" }
    hint { en: "Hint", ja: "ヒント" }
    show_answer { en: "Show answer", ja: "答えを見る" }
    go_back_to(number: u64) { en: "Go back to move {number}", ja: "{number}手目に戻る" }
    try_next(board: Board) { en: "Next: {board}", ja: "次は{board}" }

    goal_clear { en: "Get every stone into the store in one turn.", ja: "1回の手番で、すべての石を大穴（ゴール）へ。" }
    goal_chain { en: "How many moves in a row can you make?", ja: "何手続けられるでしょう？" }
    rule_of_turn { en: "Choose a pit to sow. If its last stone lands in the store, you go again.", ja: "まく穴を選びましょう。最後の石が大穴に入れば、続けてもう1手。" }
    tally(stored: u64, left: u64) { en: "Go again: {stored} stored, and {left} left in the pits.", ja: "追加アクション！ 大穴に{stored}個、残りは{left}個。" }
    hint_reason { en: "It is the nearest such pit. Sowing a farther one first would overfill it.", ja: "大穴にいちばん近い「ぴったり」の穴です。先に奥の穴をまくと、石が多くなりすぎます。" }
    none_ready { en: "No pit is ready.", ja: "「ぴったり」の穴がありません。" }
    any_move_ends { en: "None holds as many stones as its steps to the store, so any move ends the turn.", ja: "どの穴をまいても最後の石が大穴に入らず、手番が終わります。" }
    already_lost { en: "This row can no longer be cleared.", ja: "ここからは、もうクリアできません。" }
    turn_over(stored: Stones) { en: "The turn is over: {stored} stored.", ja: "{stored}を大穴に入れて、手番は終わりです。" }
    turn_over_with_none { en: "The turn is over: nothing stored.", ja: "大穴に石が入らないまま、手番は終わりです。" }
    stopped_short(pit: Pit) { en: "The last stone stopped short, in pit {pit}.", ja: "最後の石は{pit}番の穴で止まりました。" }
    ran_past(stones: Stones) { en: "{stones} ran past.", ja: "{stones}が大穴を通り過ぎました。" }
    lost_at(number: u64, pit: Pit) { en: "Sowing pit {pit} on move {number} lost the game.", ja: "敗因は{number}手目の{pit}番の穴です。" }
    shortened_at(number: u64, pit: Pit) { en: "Sowing pit {pit} on move {number} cut the chain short.", ja: "{number}手目の{pit}番の穴で、連鎖が短くなりました。" }
    overfilled(pit: Pit) { en: "It put one stone too many in pit {pit}.", ja: "「ぴったり」だった{pit}番の穴の石が、多くなりすぎました。" }
    was_not_ready(better: Pit) { en: "The one to sow was pit {better}.", ja: "まくべきだったのは{better}番の穴です。" }
    no_longer_chain { en: "This row cannot be cleared, and no chain is longer than yours.", ja: "この並びはクリアできず、これが最長の連鎖です。" }
    would_lap(pit: Pit, stones: Stones) { en: "On a real Kalah board, the {stones} of pit {pit} would go right round and end in your store, for another move.", ja: "本物のカラハなら、{pit}番の穴の{stones}は盤を回って自分の大穴で終わり、追加アクションになります。" }

    own_row { en: "Your own row", ja: "自分で並べる" }
    board { en: "Board", ja: "盤面" }
    store_first { en: "Store first", ja: "大穴側から" }
    edit_pits { en: "Edit pit by pit", ja: "穴ごとに編集" }
    add_pit { en: "Add a pit", ja: "穴を増やす" }
    remove_pit { en: "Remove a pit", ja: "穴を減らす" }
    row_help { en: "Type or paste the stones in each pit, such as 6,4,2,3,1,1.", ja: "6,4,2,3,1,1 のように、穴ごとの石の数を入力するか貼り付けてください。" }
    more_in(pit: Pit) { en: "More in pit {pit}", ja: "{pit}番の穴の石を増やす" }
    fewer_in(pit: Pit) { en: "Fewer in pit {pit}", ja: "{pit}番の穴の石を減らす" }
    wins_reversed { en: "Typed from the other end? Read that way, this row is a winning board.", ja: "逆の端から入力しましたか？ 逆向きに読むと勝ちパターンになります。" }
    reverse_it { en: "Reverse the row", ja: "逆向きにする" }
    wins_by_digit { en: "This is one pit. With a pit for each digit, it is a winning board.", ja: "これは1つの穴です。1桁ずつ別の穴として読むと、勝ちパターンになります。" }
    wins_without_store { en: "The number at one end may be the store. Without it, the pits make a winning board.", ja: "端の数は大穴かもしれません。それを除くと勝ちパターンになります。" }
    wins_without_total { en: "The number at one end may be the total. Without it, the pits make a winning board.", ja: "端の数は合計かもしれません。それを除くと勝ちパターンになります。" }
    find_chain { en: "Find its longest chain", ja: "最長の連鎖を調べる" }

    answer { en: "Answer", ja: "答え" }
    it_clears(board: Board) { en: "This row clears: it is the winning board of {board}.", ja: "クリアできます。{board}の勝ちパターンです。" }
    it_does_not_clear { en: "This row cannot be cleared in one turn.", ja: "この並びは、1回の手番ではクリアできません。" }
    longest_chain(moves: Moves, stored: Stones) { en: "Its longest chain is {moves}, and stores {stored}. The pits to sow:", ja: "最長の連鎖は{moves}で、{stored}が大穴に入ります。まく穴の順番：" }
    no_chain { en: "No pit is ready, so there is no extra turn.", ja: "「ぴったり」の穴がないので、追加アクションはありません。" }
    stuck_overfull(pits: &[Pit]) { en: "That leaves too many stones in {pits}, and an overfull pit never becomes ready.", ja: "{pits}は石が多すぎて、もう「ぴったり」にはなりません。" }
    stuck_short(pits: &[Pit]) { en: "There are too few in {pits}, and no farther pit can add more.", ja: "{pits}は石が足りず、奥から足すこともできません。" }
    one_last_stone { en: "A last move from an overfull pit stores one more, and ends the turn.", ja: "最後に多すぎる穴をまくと、あと1個入って手番が終わります。" }
    watch_chain { en: "Watch the chain", ja: "連鎖を見る" }
}

impl Text {
    /// A row of the user's own may not clear, so it is not set as one to clear.
    pub fn try_story(self, story: Story, is_own_row: bool) -> Sentence {
        match story {
            Story::NoStones => self.cleared(0),
            Story::Start if is_own_row => Sentence::new(self.goal_chain(), self.rule_of_turn()),
            Story::Start => Sentence::new(self.goal_clear(), self.rule_of_turn()),
            Story::Ready(pit) => Sentence::new(self.ready(pit), self.lands_in_store()),
            Story::Sowing(pit) => self.sowing(pit),
            Story::TakingBack(pit) => Sentence::new(self.taking_back(pit), ""),
            Story::Again { stored, left } => {
                Sentence::new(self.in_the_store(), self.tally(stored, left))
            }
            Story::Hint(pit) => Sentence::new(self.ready(pit), self.hint_reason()),
            Story::AlreadyLost(mistake) => {
                Sentence::new(self.already_lost(), self.loss(Loss::Lost(mistake)))
            }
            Story::NoneReady => Sentence::new(self.none_ready(), self.any_move_ends()),
            Story::Cleared(stones) => self.cleared(stones),
            Story::Over { stored, landing, loss } => {
                let lead = match stored {
                    0 => self.turn_over_with_none().into(),
                    _ => self.turn_over(Stones(stored)),
                };
                Sentence::new(lead, self.join(&[&self.landing(landing), &self.loss(loss)]))
            }
        }
    }

    /// Why the stones that a chain leaves cannot be stored, and what a real board would change.
    pub fn leftovers(self, chain: &Chain) -> String {
        let Chain { overfull, short, .. } = chain;
        let sentences = [
            (!overfull.is_empty()).then(|| self.stuck_overfull(overfull)),
            (!short.is_empty()).then(|| self.stuck_short(short)),
            (!overfull.is_empty()).then(|| self.one_last_stone().into()),
            chain.lapping.map(|(pit, stones)| self.would_lap(pit, Stones(stones))),
        ];
        self.join(&sentences.iter().flatten().map(String::as_str).collect::<Vec<&str>>())
    }

    /// Whether a row clears, and how long its chain is. The pits to sow come after it.
    pub fn answer_to(self, row: &Row, chain: &Chain) -> Sentence {
        let verdict = match row.winning_board() {
            Some(board) => self.it_clears(board),
            None => self.it_does_not_clear().into(),
        };
        match chain.moves.len() as u64 {
            0 => Sentence::new(verdict, self.no_chain()),
            moves => Sentence::new(verdict, self.longest_chain(Moves(moves), Stones(moves))),
        }
    }

    fn landing(self, landing: Landing) -> String {
        match landing {
            Landing::Store => self.in_the_store().into(),
            Landing::Short(pit) => self.stopped_short(pit),
            Landing::Past(stones) => self.ran_past(Stones(stones)),
        }
    }

    fn loss(self, loss: Loss) -> String {
        let number = |mistake: Mistake| mistake.moves_before as u64 + 1;
        let (which, mistake) = match loss {
            Loss::Lost(mistake) => (self.lost_at(number(mistake), mistake.played), mistake),
            Loss::CutShort(mistake) => {
                (self.shortened_at(number(mistake), mistake.played), mistake)
            }
            Loss::Unavoidable => return self.no_longer_chain().into(),
        };
        let why = match mistake.landing {
            Landing::Store => self.overfilled(mistake.better),
            Landing::Short(_) | Landing::Past(_) => self.was_not_ready(mistake.better),
        };
        self.join(&[&which, &why])
    }
}
