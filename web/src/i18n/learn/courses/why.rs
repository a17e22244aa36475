//! Why, for a reader of about fourteen. What is measured on a board is left to its drawing.

use tchoukaillon_app::course::why::{Lesson, Question};

use super::{LessonWords, QuestionWords};
use crate::i18n::Text;

pub fn lesson(text: Text, lesson: Lesson) -> LessonWords {
    let [title, intro, onward] = match lesson {
        Lesson::Unique => text.pick(
            ["Why only one row?", "Sowing a pit drops its stones one by one towards the store, and the last must land there. A row clears if every stone gets in.", "Undo more moves in Build"],
            ["なぜひとつだけ？", "穴の石を1個ずつ大穴へ向けてまき、最後の1個は必ず大穴に入れます。そうして全部入ればクリアです。", "もっと大きな盤面を、逆向きに作る"],
        ),
        Lesson::Remainders => text.pick(
            ["Why remainders?", "You can lay out any winning board without trying a move. All it takes is division.", "See the repeat in the Table"],
            ["なぜ余りでわかる？", "どんな勝ちパターンも、石をまかずに並べられます。使うのは、わり算だけです。", "くり返しを表で見る"],
        ),
        Lesson::Ramps => text.pick(
            ["Why π? The ramps", "On a large winning board, pits × pits ÷ stones is nearly π. The reason is in the board's shape.", "Zoom into the ramps of a million stones"],
            ["なぜπ？ 坂を探す", "大きな勝ちパターンでは、穴の数×穴の数÷石の数がほぼπになります。理由は盤面の形にあります。", "石100万個の坂を、拡大して見る"],
        ),
        Lesson::Circle => text.pick(
            ["Why π? The circle", "Find the same pit from each end of the board, and π comes out.", "See real boards close in on π"],
            ["なぜπ？ 円を探す", "同じ穴の番号を、奥側と大穴側の両方から求めます。2つをくらべると、πが出てきます。", "本物の盤面がπに近づく様子を見る"],
        ),
    };
    LessonWords { title, intro, onward }
}

pub fn question(text: Text, question: Question) -> QuestionWords {
    let [ask, how, retry, answer, point] = text.pick(english(question), japanese(question));
    QuestionWords { retry: retry.into(), ..[ask, how, answer, point].into() }
}

/// The question, how to go about it, what follows a guess that is wrong or yet to be settled,
/// the answer, and its point.
fn english(question: Question) -> [&'static str; 5] {
    match question {
        Question::TenRows => [
            "Below is every row of three stones in three pits. Which ones clear?",
            "Pick a row to see it played.",
            "",
            "Only one clears. All the others get stuck.",
            "Is that luck? With more stones there are far too many rows to try, so we need a reason.",
        ],
        Question::OneWayBack => [
            "A move has just left this row. Which pit was sown?",
            "Tap a pit to take its stones back. Try all six: is there more than one way?",
            "",
            "There is one way back: the nearest empty pit.",
            "A move empties its own pit, and drops a stone in every nearer one. So no other pit can have been sown.",
        ],
        Question::RowsOfSeventeen => [
            "How many rows of 17 stones clear?",
            "Every win ends on this empty board. Guess, and then we will walk back from it.",
            "Now slide to undo 17 moves. Each row is written with a digit for each pit. Is there ever a choice?",
            "One. So it is for any count, given enough pits.",
            "Every win ends on the empty board. The way back from there never forks and never stops: there is always one nearest empty pit.",
        ],
        Question::RowsOfEighteen => [
            "How many rows of 18 stones clear, if there are only six pits?",
            "Think about undoing one more move.",
            "The only way to 18 is back from this row of 17. Is any of its six pits empty?",
            "None: the eighteenth stone needs a seventh pit.",
            "Pits 1 to 6 all held stones, so the nearest empty pit was pit 7.",
        ],
        Question::LayOutYourOwn => [
            "Choose a number of stones, up to 100.",
            "You will fill the pits one at a time, starting beside the store.",
            "",
            "It clears, and all you did was divide.",
            "Divide by 2, then by 3, then by 4, and leave each remainder in a pit. But why does that work?",
        ],
        Question::OverTheFence => [
            "If you sow pit 6, how many stones cross the fence?",
            "We have put a fence between pit 3 and pit 2.",
            "Count those that landed in front of it, with the one in the store.",
            "Always three: for pit 2, pit 1 and the store.",
            "Slide to sow another ready pit behind the fence. It makes no difference.",
        ],
        Question::BehindTheFence => [
            "This hidden row of 17 stones clears. How many lie behind the fence?",
            "They can only leave three at a time.",
            "What is left over could never leave, so the row would not clear.",
            "15, the only multiple of 3 on offer.",
            "They leave in threes, and none may stay. So they must start as whole threes. Slide to watch them go.",
        ],
        Question::BeforeTheFence => [
            "Now 20 stones, with none in pit 1. How many go in pit 2?",
            "It holds at most 2, or it would overshoot the store. All the others go behind the fence.",
            "Those behind must make whole threes, and pit 2 holds at most 2.",
            "The pit keeps what cannot go behind the fence: the remainder.",
            "Slide the fence. Behind pit 3, stones leave in fours. Behind pit 4, they leave in fives.",
        ],
        Question::RepeatAfter => [
            "How many stones can you add, and leave the nearest three pits the same?",
            "Each holds a remainder of what is left. Here 5 ÷ 2 leaves 1, 4 ÷ 3 leaves 1, and 3 ÷ 4 leaves 3.",
            "The added stones must make whole twos, whole threes and whole fours.",
            "12, which divides by 2, by 3 and by 4.",
            "So no remainder changes, and all 12 go farther out. That is why those pits repeat every 12 stones.",
        ],
        Question::SownOnce => [
            "As these 17 stones clear, how many pits are sown only once?",
            "Guess, and then we will count.",
            "Now slide to the end of the game. Under each pit is how often it has been sown.",
            "Three: the farthest ones.",
            "The nearer the store, the more often a pit is sown. We will colour each pit by that count.",
        ],
        Question::GrowToAMillion => [
            "What shape will a million stones make?",
            "This is the same board of 17. Each pit is now a bar, as tall as its stones.",
            "Now slide all the way to a million, and watch the colours.",
            "Saw teeth: a row of straight ramps.",
            "Each ramp has one colour. Ramp 1 is the pits that are sown once, ramp 2 is those sown twice, and so on.",
        ],
        Question::FallByTwo => [
            "Why is a ramp straight? Work out what pit 15 starts with.",
            "It is sown once, when it holds 15. By then, each of the three farther pits has dropped a stone in it.",
            "With the three stones that are dropped in, it must come to exactly 15.",
            "12. Ramp 1 falls by 2 with every pit.",
            "The next pit needs one stone fewer, and has one more dropped in. So it starts with 2 fewer. Slide to check.",
        ],
        Question::FirstRamp => [
            "What share of all the pits does ramp 1 take?",
            "It starts as tall as the board is long, and falls by 2 a pit until it reaches zero.",
            "The dashed line is your guess. It has to follow the slope of the ramp.",
            "Half. Falling by 2, it reaches zero halfway.",
            "The next pit gets too many for one sowing. It needs its number again for a second, so ramp 2 starts that tall.",
        ],
        Question::SecondRamp => [
            "What share of the remaining pits does ramp 2 take?",
            "These are sown twice. So each needs 2 fewer than the last, and has 2 more dropped in: the ramp falls by 4.",
            "It starts about as tall as the remaining pits are long, and falls by 4 a pit.",
            "A quarter. Falling by 4, it reaches zero a quarter of the way along.",
            "Ramp 3 falls by 6, and ramp 4 by 8. In the next lesson, these numbers lead to π.",
        ],
        Question::ThirdRamp => [
            "Ramp 1 leaves 1/2 of the pits. Ramp 2 leaves 3/4 of those. What does ramp 3 leave?",
            "It falls by 6 a pit.",
            "Falling by 6, it takes a sixth. What is left?",
            "5/6, and the fractions fit the real board.",
            "Call the product of M fractions P. Ramp M ends near pit f, where f is P times the number of pits. Slide to check.",
        ],
        Question::MovesOfPitTwo => [
            "Now from the store. What share of all moves sow pit 2?",
            "Pit 1 takes every second move. Among the rest, two farther moves fill pit 2, and the third sows it.",
            "It takes a third of a half. Count the 2s.",
            "1 in 2 × 3. A third remain, and pit 3 takes a quarter: 1 in 3 × 4.",
            "Far out, pit f takes about 1 in f × f. Each move stores one stone, so that pit is sown about stones ÷ f² times.",
        ],
        Question::EndsMeet => [
            "The pits of ramp 25 are sown 25 times. Near which pit is that?",
            "Ramp M is sown M times, so M is about stones ÷ f². There are a million stones.",
            "You need the f for which 25 × f² is a million.",
            "Pit 200. Counting from the far end agrees.",
            "So put pits × P in place of f. Then M × pits² × P² is about the stones. Rearranged, that is the marked line.",
        ],
        Question::RunTheProduct => [
            "As M grows, where does 1 ÷ (M × P²) go?",
            "We found that pits² ÷ stones is about this number. No board is left in it, only the fractions.",
            "Now slide all the way, to multiply in more fractions.",
            "To π. This is Wallis's product.",
            "John Wallis published it in 1656, from his work on the area of a circle. The ramps make the same fractions. So where is the circle?",
        ],
        Question::FindTheCircle => [
            "What shape will the coloured tiles make?",
            "The square's sides are cut in the lengths that the ramps leave: 1, 1/2, 3/8 and so on. Each ramp adds a band of tiles.",
            "Now slide all the way, to add ramps.",
            "A quarter circle, which covers π ÷ 4 of its square.",
            "Each band has area 1: blue is 1 × 1, and orange 1/2 + 1/2. Their share of the square is a quarter of our number. So that tends to π.",
        ],
    }
}

fn japanese(question: Question) -> [&'static str; 5] {
    match question {
        Question::TenRows => [
            "石3個を穴3つに入れる並びは、これで全部。クリアできるのはどれ？",
            "並びを選ぶと、まいてみせます。",
            "",
            "クリアできるのは、ひとつだけ。",
            "偶然でしょうか？ 石が増えると、全部は試せません。理由を考えましょう。",
        ],
        Question::OneWayBack => [
            "1手まいたら、この並びになりました。まいたのはどの穴？",
            "穴をタップすると石が戻ります。6つとも試しましょう。",
            "",
            "戻し方はひとつ。いちばん近い空の穴です。",
            "まいた穴は空になり、手前の穴にはすべて石が入ります。だから、ほかの穴ではありえません。",
        ],
        Question::RowsOfSeventeen => [
            "石17個でクリアできる並びは、何通り？",
            "クリアの最後は、必ずこの空の盤面です。予想してから、さかのぼってみましょう。",
            "スライダーで17手戻しましょう。数字は1けたが穴ひとつです。迷う場面はあるでしょうか？",
            "1通り。穴が足りれば、石が何個でも同じです。",
            "いちばん近い空の穴は、いつでもひとつ。だから空の盤面からさかのぼる道は、分かれることも途切れることもありません。",
        ],
        Question::RowsOfEighteen => [
            "穴が6つだけなら、石18個でクリアできる並びは何通り？",
            "もう1手戻すことを考えましょう。",
            "18個の並びは、この17個から戻すしかありません。6つの中に空の穴はありますか？",
            "0通り。18個目には、7つ目の穴が必要です。",
            "1番から6番まですべてに石があったので、いちばん近い空の穴は7番でした。",
        ],
        Question::LayOutYourOwn => [
            "石の数を、100までで決めましょう。",
            "大穴のとなりから順に、穴をひとつずつ埋めていきます。",
            "",
            "わり算だけで、クリアできました。",
            "2、3、4、…と順にわって、余りを穴に置いただけ。なぜこれでうまくいくのでしょう？",
        ],
        Question::OverTheFence => [
            "6番の穴をまくと、さくを越える石は何個？",
            "3番と2番の間に、さくを立てました。",
            "さくの手前に落ちた石を、大穴の分も入れて数えましょう。",
            "いつでも3個。2番、1番、大穴の分です。",
            "スライダーで、さくの奥のほかの「ぴったり」もまいてみましょう。結果は同じです。",
        ],
        Question::BehindTheFence => [
            "石17個の勝ちパターンです。さくの奥には何個ある？",
            "奥の石は、3個ずつしか出られません。",
            "余った石は出られないので、クリアできません。",
            "15個。この中で3の倍数はこれだけです。",
            "3個ずつ出ていき、1個も残らないのだから、はじめは3の倍数です。スライダーで確かめましょう。",
        ],
        Question::BeforeTheFence => [
            "今度は石20個で、1番は空です。2番には何個？",
            "3個以上では大穴を通り過ぎます。残りはすべて、さくの奥に置きます。",
            "奥は3の倍数です。また、2番に3個以上あると大穴を通り過ぎます。",
            "さくの奥に置けない分、つまり余りが穴に残ります。",
            "さくを動かしましょう。3番の奥からは4個ずつ、4番の奥からは5個ずつ出ていきます。",
        ],
        Question::RepeatAfter => [
            "石を何個足すと、手前の3つの穴が元と同じになる？",
            "どの穴も、残りの石をわった余りです。ここでは5÷2で1、4÷3で1、3÷4で3。",
            "足す石は、2個ずつにも、3個ずつにも、4個ずつにも分けきれる必要があります。",
            "12個。2でも3でも4でもわり切れます。",
            "余りはどれも変わらず、12個はすべて奥へ行きます。だから12個ごとにくり返すのです。",
        ],
        Question::SownOnce => [
            "この17個をクリアするとき、1回しかまかない穴はいくつ？",
            "予想してから、数えてみましょう。",
            "スライダーで最後まで進めましょう。穴の下の数が、まいた回数です。",
            "奥の3つです。",
            "大穴に近い穴ほど、何度もまきます。この回数で、穴を色分けしてみましょう。",
        ],
        Question::GrowToAMillion => [
            "石100万個では、どんな形になる？",
            "同じ17個の盤面です。穴ごとの石の数を、棒の高さで表しました。",
            "スライダーで100万個まで増やしましょう。色に注目。",
            "のこぎりの歯。まっすぐな坂が並びます。",
            "坂ひとつが1色です。坂1は1回まく穴、坂2は2回まく穴、と続きます。",
        ],
        Question::FallByTwo => [
            "坂はなぜまっすぐ？ 15番の穴は、はじめ何個？",
            "まくのは1回だけで、15個になったとき。それまでに、奥の3つの穴から1個ずつもらいます。",
            "もらう3個と合わせて、ちょうど15個になるはずです。",
            "12個。坂1は、穴ごとに2個ずつ下がります。",
            "ひとつ手前の穴は、必要な石が1個少なく、もらう石が1個多いからです。スライダーで確かめましょう。",
        ],
        Question::FirstRamp => [
            "坂1は、穴全体のどれだけを占める？",
            "はじめの高さは、穴の数と同じ。そこから2個ずつ、0になるまで下がります。",
            "点線があなたの予想です。坂の傾きと合うはずです。",
            "半分。2個ずつ下がると、真ん中で0になります。",
            "次の穴は、もらう石が多すぎて2回まくことになります。2回目の分として穴の番号ほどの石がいるので、坂2はその高さから始まります。",
        ],
        Question::SecondRamp => [
            "坂2は、残りの穴のどれだけを占める？",
            "2回まくので、穴ごとに必要な石は2個減り、もらう石は2個増えます。坂は4個ずつ下がります。",
            "はじめの高さは、残りの穴の数とほぼ同じ。そこから4個ずつ下がります。",
            "4分の1。4個ずつ下がると、そこで0になります。",
            "坂3は6個ずつ、坂4は8個ずつ下がります。次のレッスンで、この数がπにつながります。",
        ],
        Question::ThirdRamp => [
            "坂1は穴の1/2を残し、坂2はその3/4を残します。坂3が残すのは？",
            "坂3は6個ずつ下がります。",
            "6個ずつ下がるので、6分の1を使います。残りは？",
            "5/6。分数が、本物の盤面と合います。",
            "坂の数をM、分数の積をPとします。坂Mが終わる穴の番号fは、およそ「穴の数×P」です。",
        ],
        Question::MovesOfPitTwo => [
            "次は大穴の側から。2番をまく手は、全体のどれだけ？",
            "1番は2手に1回。残りの手では、奥の2手で2番に2個たまり、3手目に2番をまきます。",
            "半分の、さらに3分の1です。「2」を数えてみましょう。",
            "6手（2×3）に1回。3番なら12手（3×4）に1回。",
            "奥のf番なら、およそf×f手に1回。手の数は石の数と同じなので、まく回数はおよそ「石の数÷f²」です。",
        ],
        Question::EndsMeet => [
            "25回まく穴が坂25です。何番のあたり？",
            "坂MはM回まくので、Mはおよそ「石の数÷f²」。石は100万個です。",
            "25×f²が100万になるfを探しましょう。",
            "200番。2通りの答えが、ほぼ一致します。",
            "fに「穴の数×P」を代入すると、石の数はおよそM×穴の数²×P²。変形すると、色のついた式になります。",
        ],
        Question::RunTheProduct => [
            "Mを大きくすると、1÷(M×P²)は何に近づく？",
            "これが「穴の数²÷石の数」のおよその値でした。式に残ったのは分数だけです。",
            "スライダーを右はしまで動かして、かける分数を増やしましょう。",
            "πです。これを「ウォリスの公式」といいます。",
            "ウォリスが円の面積の研究から見つけ、1656年に発表しました。坂からも同じ分数が出てきます。では、円はどこに？",
        ],
        Question::FindTheCircle => [
            "色のついたタイルは、どんな形になる？",
            "正方形の辺を、坂が残す長さ1、1/2、3/8、…の比で区切りました。坂ひとつごとに、帯が1本増えます。",
            "スライダーを右はしまで動かして、坂を増やしましょう。",
            "円の4分の1。面積は正方形のπ/4倍です。",
            "帯の面積はどれも1（青は1×1、橙は1/2＋1/2）。正方形に占める割合の4倍が1÷(M×P²)なので、この数はπに近づきます。",
        ],
    }
}
