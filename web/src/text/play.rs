//! Watch, Build and Try.

use tchoukaillon::{Board, Pit};

use super::{Moves, Pits, Stones, Text};

phrases! {
    stones { en: "Stones", ja: "石の数" }
    pits { en: "Pits", ja: "穴の数" }
    one_fewer { en: "One fewer", ja: "1個少なく" }
    one_more { en: "One more", ja: "1個多く" }
    goal_watch { en: "Land the last stone in the store and you move again. Press Play to see one turn clear the row.", ja: "最後の石が大穴（ゴール）に入れば、もう一度動かせます。「再生」で、1回の手番ですべて入る様子を見てみましょう。" }
    goal_build { en: "Play backwards: each stone added makes the next winning board.", ja: "逆向きに進めると、石が1個多い勝ちパターンができます。" }
    goal_try { en: "Get every stone into the store in one turn.", ja: "1回の手番で、すべての石を大穴（ゴール）に入れましょう。" }

    board_name { en: "The row and its store", ja: "穴の列と大穴" }
    pit_prefix { en: "pit ", ja: "" }
    store { en: "store", ja: "大穴" }
    past { en: "past", ja: "相手側" }
    pit_holding(pit: Pit, stones: Stones) { en: "Pit {pit}: {stones}", ja: "大穴から{pit}番目の穴：{stones}" }
    store_holding(stones: Stones) { en: "Store: {stones}", ja: "大穴：{stones}" }
    store_endless { en: "Store: an endless supply", ja: "大穴：石はいくらでもあります" }
    past_holding(stones: Stones) { en: "Past the store: {stones}", ja: "大穴の先（相手側）：{stones}" }
    gap { en: "Pits not drawn", ja: "省略した穴" }
    is_ready { en: ", ready", ja: "、ぴったり" }
    is_not_ready { en: ", not ready", ja: "、ぴったりではない" }
    is_target { en: ", the nearest empty pit", ja: "、いちばん近い空の穴" }
    is_giver { en: ", gives a stone", ja: "、石を1個出す" }
    more_pits(pits: Pits) { en: "← Another {pits}, not drawn", ja: "← この先にあと{pits}" }
    counting_pits { en: "← Counting the other pits…", ja: "← 残りの穴を数えています…" }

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
    pits_played { en: "Pits played", ja: "動かす穴" }
    move_entry(number: u64, pit: Pit) { en: "Move {number}: pit {pit}", ja: "{number}手目：大穴から{pit}番目の穴" }

    holds_its_distance(pit: Pit) { en: "Pit {pit} holds {pit}.", ja: "大穴から{pit}番目の穴に石が{pit}個。" }
    lands_in_store { en: "It is the nearest pit whose last stone lands in the store, so sow it and move again.", ja: "最後の石がちょうど大穴に入る穴のうち、いちばん近いので、ここからまいて追加アクションです。" }
    lands_last { en: "That last stone lands in the store, and the row is clear.", ja: "この最後の石を大穴に入れれば完成です。" }
    sowing_pit(pit: Pit) { en: "Sowing pit {pit}.", ja: "大穴から{pit}番目の穴の石をまいています。" }
    in_hand(dropped: u64, held: Stones) { en: "{dropped} dropped, and {held} still in hand.", ja: "{dropped}個まいて、手には{held}が残っています。" }
    finding_pit { en: "Looking for the nearest ready pit…", ja: "次に動かす穴を探しています…" }
    all_stored(stones: Stones) { en: "All {stones} in one turn.", ja: "{stones}すべてが、1回の手番で大穴に入りました。" }
    only_stone_stored { en: "1 stone in one turn.", ja: "石1個が、1回の手番で大穴に入りました。" }
    only_row { en: "No other row with that many stones can do it.", ja: "この石の数でそれができる並びは、これだけです。" }
    no_stones { en: "No stones, so nothing to sow.", ja: "石がないので、まくものがありません。" }
    choose_a_count { en: "Choose a count above.", ja: "上で石の数を選んでください。" }

    add_stone { en: "Add a stone", ja: "石を増やす" }
    remove_stone { en: "Remove a stone", ja: "石を減らす" }
    watch_it_clear { en: "Watch it clear", ja: "解ける様子を見る" }
    nearest_empty(pit: Pit) { en: "The nearest empty pit is pit {pit}.", ja: "いちばん近い空の穴は、大穴から{pit}番目です。" }
    none_empty(pit: Pit) { en: "No pit is empty, so pit {pit} opens.", ja: "空の穴がないので、大穴から{pit}番目に新しい穴を開けます。" }
    fill_first { en: "Take one stone from the store and drop it there.", ja: "大穴から石を1個取って、そこに入れます。" }
    fill_second { en: "Take one stone from the store and one from pit 1, and drop both there.", ja: "大穴と1番目の穴から石を1個ずつ取り、2個をそこに入れます。" }
    fill(between: u64, pit: Pit) { en: "Take one stone from the store and one from each of the {between} pits between, and drop all {pit} there.", ja: "大穴と、間にある{between}個の穴から石を1個ずつ取り、{pit}個まとめてそこに入れます。" }
    will_be_term(stones: u64) { en: "{stones} is the next term of A002491.", ja: "{stones}はA002491の次の項です。" }
    is_term(pit: Pit, stones: u64) { en: "Pit {pit} has just opened, so {stones} is the next term of A002491.", ja: "{pit}番目の穴が開いたので、{stones}はA002491の次の項です。" }
    put_back(pit: Pit) { en: "Sowing pit {pit} gives one stone back to the store.", ja: "大穴から{pit}番目の穴の石をまいて、1個を大穴に戻します。" }
    largest_board { en: "This is the largest board there is room for.", ja: "これが、扱えるいちばん大きな盤面です。" }
    boards_so_far { en: "The boards so far", ja: "ここまでの盤面" }

    undo { en: "Undo", ja: "1手戻す" }
    restart { en: "Restart", ja: "やり直す" }
    hint { en: "Hint", ja: "ヒント" }
    show_answer { en: "Show answer", ja: "答えを見る" }
    pick_a_pit { en: "Choose a pit to sow.", ja: "石をまく穴を選んでください。" }
    rule_of_turn { en: "If its last stone lands in the store, you move again.", ja: "最後の石が大穴に入れば、追加アクションです。" }
    move_again { en: "In the store: move again.", ja: "大穴に入りました。追加アクションです。" }
    tally(stored: Stones, left: u64) { en: "{stored} stored, {left} to go.", ja: "大穴に{stored}、残りは{left}個です。" }
    hint_reason { en: "Its last stone lands in the store, and sowing a farther pit first would overfill it.", ja: "最後の石がちょうど大穴に入ります。先に奥の穴からまくと、この穴の石が多くなりすぎます。" }
    none_ready { en: "No pit is ready.", ja: "ぴったりの穴がありません。" }
    any_move_ends { en: "None holds as many stones as its distance, so any move ends the turn.", ja: "大穴までの距離と石の数が同じ穴がないので、どこからまいても手番は終わります。" }
    turn_over(stored: Stones) { en: "The turn is over, with {stored} in the store.", ja: "手番は終わりです。大穴に入ったのは{stored}です。" }
    stopped_short(pit: Pit) { en: "The last stone stopped short, in pit {pit}.", ja: "最後の石は大穴に届かず、{pit}番目の穴で止まりました。" }
    ran_past(stones: Stones) { en: "{stones} ran past it.", ja: "{stones}が大穴を通り過ぎました。" }
    lost_at(number: u64, pit: Pit) { en: "Move {number}, pit {pit}, lost the game.", ja: "敗因は{number}手目（大穴から{pit}番目の穴）です。" }
    shortened_at(number: u64, pit: Pit) { en: "This row cannot be cleared, but move {number}, pit {pit}, cut the chain short.", ja: "この並びは全部は入りませんが、{number}手目（大穴から{pit}番目の穴）で連鎖が短くなりました。" }
    overfilled(pit: Pit) { en: "Pit {pit} was ready, and was overfilled.", ja: "{pit}番目の穴がぴったりだったのに、石が増えて多くなりすぎました。" }
    was_not_ready(better: Pit) { en: "It was not ready, and pit {better} was.", ja: "その穴はぴったりではなく、ぴったりなのは{better}番目の穴でした。" }
    no_longer_chain { en: "This row cannot be cleared, and no chain is longer than yours.", ja: "この並びは全部は入りません。これより長い連鎖もありません。" }
    go_back_to(number: u64) { en: "Go back to move {number}", ja: "{number}手目に戻る" }
    try_next(board: Board) { en: "Next: {board}", ja: "次は{board}" }

    own_row { en: "Your own row", ja: "自分で並べる" }
    board { en: "Board", ja: "盤面" }
    store_first { en: "Store first", ja: "大穴側から" }
    edit_pits { en: "Edit pit by pit", ja: "穴ごとに編集" }
    add_pit { en: "Add a pit", ja: "穴を増やす" }
    remove_pit { en: "Remove a pit", ja: "穴を減らす" }
    more_in(pit: Pit) { en: "More in pit {pit}", ja: "{pit}番目の穴の石を増やす" }
    fewer_in(pit: Pit) { en: "Fewer in pit {pit}", ja: "{pit}番目の穴の石を減らす" }
    wins_reversed { en: "Typed from the other end? Read that way, this row is a winning board.", ja: "逆の端から入力しましたか？ 逆向きに読むと勝ちパターンになります。" }
    reverse_it { en: "Reverse the row", ja: "逆向きにする" }

    answer { en: "Answer", ja: "答え" }
    it_clears(board: Board) { en: "This row clears: it is the winning board of {board}.", ja: "すべて入ります。これは{board}の勝ちパターンです。" }
    it_does_not_clear { en: "This row cannot be cleared in one turn.", ja: "この並びは、1回の手番では全部は入りません。" }
    longest_chain(moves: Moves, stored: Stones) { en: "The longest chain of extra turns is {moves}, and stores {stored}. The pits to sow:", ja: "追加アクションの最長の連鎖は{moves}で、{stored}が大穴に入ります。動かす穴：" }
    no_chain { en: "No pit is ready, so there is no extra turn.", ja: "ぴったりの穴がないので、追加アクションはありません。" }
    stuck_overfull(pits: &[Pit]) { en: "That leaves too many stones in {pits}, and an overfull pit never becomes ready.", ja: "残る{pits}は石が多すぎて、もうぴったりにはなりません。" }
    stuck_short(pits: &[Pit]) { en: "There are too few in {pits}, with no ready pit behind to add more.", ja: "{pits}は石が足りず、奥から石を足せる穴もありません。" }
    one_last_stone { en: "A last move from an overfull pit stores one more, and ends the turn.", ja: "最後に石が多すぎる穴からまけば、あと1個入って手番が終わります。" }
    watch_chain { en: "Watch the chain", ja: "連鎖を見る" }
    winning_board_of(board: Board) { en: "The winning board of {board}", ja: "{board}の勝ちパターン" }
    row_of(board: Board) { en: "A row of {board}", ja: "{board}の並び" }
    after_moves(moves: Moves) { en: ", after {moves}", ja: "（{moves}後）" }
}

impl Text {
    pub fn cleared(self, stones: u64) -> String {
        if stones == 1 { self.only_stone_stored().into() } else { self.all_stored(Stones(stones)) }
    }
}
