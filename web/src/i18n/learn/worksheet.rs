use tchoukaillon::Board;
use tchoukaillon_app::course::Layout;

use crate::i18n::{Stones, Text};

phrases! {
    print_worksheet { en: "Print a worksheet", ja: "ひとりマンカラのワークシートを印刷" }
    worksheet_title { en: "Solitaire mancala: clear the board in one turn", ja: "ひとりマンカラ：1回の手番でクリアしよう" }
    pupils_name { en: "Name", ja: "名前" }
    worksheet_rules { en: "Lift all the stones of one pit, and drop one at each step towards the store. If the last one lands in the store, go again; if not, your turn is over. A row is a winning board if one turn puts every stone in the store.", ja: "穴をひとつ選んで石をすべて取り、大穴（ゴール）に向かって1個ずつ落とします。最後の石が大穴に入れば、もう一度まくことができます。入らなければ終わりです。続けてまいて、すべての石を大穴に入れられる並びを「勝ちパターン」といいます。" }
    fill_the_table { en: "Use counters to find the winning board of each number of stones", ja: "おはじきを使って、石の数ごとの勝ちパターンを見つけよう" }
    worksheet_answers { en: "Answers", ja: "答え" }
    table_answer { en: "To find the next row, fill the empty pit nearest the store with one new stone and one from each pit between. To clear a row, always sow the nearest pit that holds its own number.", ja: "次の行を作るには、大穴にいちばん近い空の穴に、新しい石1個と、途中の穴から1個ずつを入れます。クリアするには、番号と石の数が同じ穴のうち、大穴にいちばん近いものからまきます。" }
    write_hidden { en: "This is a winning board. Fill in the empty boxes.", ja: "これは勝ちパターンです。空らんに入る数を書きましょう。" }
    draw_stray { en: "Move one stone so that the row clears. Show it with an arrow.", ja: "石を1個動かして、クリアできる並びにしましょう。矢印で示します。" }

    why_sheet_title { en: "Three questions: why?", ja: "3つの「なぜ？」" }
    why_sheet_answers { en: "Answers to the three questions", ja: "3つの「なぜ？」の答え" }
    ring_the_row { en: "Here is every row of three stones in three pits, with the store on the right. Ring those that clear.", ja: "石3個を穴3つに入れる並びは、これで全部です（大穴は右）。クリアできるものを丸で囲みましょう。" }
    explain_unique { en: "After a move, how can you tell which pit was sown? Why does that leave one winning board for each number?", ja: "まいた後の並びから、どの穴をまいたかがわかるのはなぜ？ そこから、勝ちパターンがひとつずつだと説明しましょう。" }
    divide_on_paper(board: Board) { en: "Lay out {board}. Each pit keeps the remainder, and the rest go on to the next. Then play your board.", ja: "{board}を並べます。余りをその穴に置き、残りを次の穴へ回しましょう。できたら、まいて確かめます。" }
    explain_remainders { en: "Why must the stones beyond pit 2 be a multiple of 3? Why does adding 12 leave pits 1 to 3 the same?", ja: "2番より奥の石が3の倍数になるのはなぜ？ 石を12個足しても1番から3番が変わらないのはなぜ？" }
    pit_row { en: "Pit", ja: "穴の番号" }
    stones_left_row { en: "Stones left", ja: "残りの石" }
    divide_by_row { en: "Divide by", ja: "わる数" }
    remainder_row { en: "Remainder", ja: "余り" }
    why_pi { en: "Why π?", ja: "なぜπ？" }
    ramps_on_paper(board: &str) { en: "This is the winning board of {board}. Its ramps fall by 2, 4, 6, … stones a pit, so each takes 1/2, 1/4, 1/6, … of the pits that are left. Fill in the table.", ja: "{board}の勝ちパターンです。坂は穴ごとに2個、4個、6個、…ずつ下がるので、残っている穴の1/2、1/4、1/6、…を使います。表を埋めましょう。" }
    ramp_row { en: "Ramp, M", ja: "坂 M" }
    leaves_row { en: "It leaves", ja: "残す割合" }
    product_row { en: "Product so far, P", ja: "ここまでの積 P" }
    really_left_row { en: "Pits really left", ja: "実際に残る穴" }
    explain_pi { en: "Ramp M ends near pit f = pits × P, and M × f² is about the number of stones. What is pits² ÷ stones, and where is it heading?", ja: "坂Mはf＝穴の数×P番のあたりで終わり、M×f²はおよそ石の数です。「穴の数²÷石の数」を式で表すと？ それは何に近づく？" }
    pi_on_paper { en: "It is about 1 ÷ (M × P²), the last line of the table. That is Wallis's product (1656), which tends to π. The first two answers are proofs. This one is a sketch, since it rounds; Erdős and Jabotinsky proved it in 1958.", ja: "およそ1÷(M×P²)で、表の最後の行です。これはウォリスの公式（1656年）で、πに近づきます。前の2つは証明ですが、これはおよその値を使った概略です。証明はエルデシュとジャボチンスキー（1958年）によります。" }
}

impl Text {
    pub fn printed_puzzle(self, answer: Board, layout: Layout) -> String {
        match layout {
            Layout::Empty => self.lay_out(Stones(answer.stones())),
            Layout::Hidden(_) => self.write_hidden().into(),
            Layout::Stray { .. } => self.draw_stray().into(),
        }
    }
}
