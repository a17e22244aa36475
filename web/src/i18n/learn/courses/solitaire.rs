//! The one-turn clear. No word is used before a lesson has shown what it means.

use tchoukaillon_app::course::solitaire::{Lesson, Question};

use super::{LessonWords, QuestionWords};
use crate::i18n::Text;

pub fn lesson(text: Text, lesson: Lesson) -> LessonWords {
    let [title, intro, onward] = match lesson {
        Lesson::Sowing => text.pick(
            [
                "Sowing",
                "The six small hollows are pits. The big one on the right is your store, and you want stones in it.",
                "Watch a whole game being sown",
            ],
            [
                "石をまく",
                "小さなくぼみが「穴」、右の大きなくぼみが「大穴（ゴール）」。石を大穴に集めるゲームです。",
                "石をまく様子を、最後まで見る",
            ],
        ),
        Lesson::Again => text.pick(
            [
                "The extra turn",
                "Sowing one pit usually ends your turn. But something good happens if the last stone lands in the store.",
                "Look for extra turns on a real game's first row",
            ],
            [
                "追加アクション",
                "ふつうは1回まくと自分の番（手番）が終わります。でも、最後の石が大穴に入ると、いいことがあります。",
                "本物の最初の並びで、追加アクションを探す",
            ],
        ),
        Lesson::Order => text.pick(
            [
                "Order matters",
                "Both of these pits are ready. Only one order gets all three stones into the store.",
                "Try the next row, of 4 stones",
            ],
            [
                "順番が大事",
                "どちらの穴も「ぴったり」です。でも、石3個をすべて大穴に入れられる順番はひとつだけ。",
                "次は石4個で遊んでみる",
            ],
        ),
        Lesson::Nearest => text.pick(
            [
                "Which pit?",
                "With more stones there are more choices. One simple rule makes every one of them for you.",
                "Try the rule on 11 stones",
            ],
            [
                "どの穴から？",
                "石が増えると、迷う場面も増えます。でも、かんたんな決まりがひとつあれば大丈夫。",
                "石11個で、この決まりを試す",
            ],
        ),
        Lesson::Seventeen => text.pick(
            [
                "The most in six pits",
                "A real mancala board has six pits on your side. More stones need more pits, so there is a limit.",
                "Watch all 17, move by move",
            ],
            [
                "6つの穴で何個まで？",
                "本物のマンカラでは、自分の穴は6つ。石が増えると穴も多く必要になるので、限りがあります。",
                "石17個を、1手ずつ見る",
            ],
        ),
        Lesson::Backwards => text.pick(
            [
                "Building backwards",
                "To find a winning board, run a move backwards: a pit takes one stone from the store and one from each pit on the way.",
                "Go on building",
            ],
            [
                "逆向きに作る",
                "勝ちパターンは逆再生で作れます。大穴と途中の穴から石を1個ずつ拾い、ひとつの穴に戻します。",
                "続きを作ってみる",
            ],
        ),
        Lesson::Digits => text.pick(
            [
                "Boards as digits",
                "Write down what each pit holds, from left to right, and a board becomes a few digits.",
                "See the repeats in the table",
            ],
            [
                "盤面を数字で書く",
                "穴の石の数を左から順に書くと、盤面が数字の列になります。",
                "くり返しを表で見る",
            ],
        ),
        Lesson::Opening => text.pick(
            [
                "A seventh pit",
                "Six pits stop at 17 stones. Suppose that the board could be as long as you like.",
                "Watch 117 stones clear",
            ],
            [
                "7つ目の穴",
                "穴が6つなら石は17個まで。では、穴をいくらでも増やせるとしたら？",
                "石117個のクリアを見る",
            ],
        ),
        Lesson::Sequences => text.pick(
            [
                "Three sequences",
                "A sequence is a list of numbers, its terms. The OEIS, an encyclopedia of them, lists our boards three ways.",
                "List as many terms as you like",
            ],
            [
                "3つの数列",
                "数の並びを数列、ひとつひとつの数を項といいます。数列の事典OEISには、勝ちパターンが3通りで載っています。",
                "数列の続きを見る",
            ],
        ),
        Lesson::Pi => text.pick(
            [
                "A hidden number",
                "Take a board that has just opened a pit. Square its number of pits, and divide by its stones.",
                "See it plotted, to a billion pits",
            ],
            [
                "かくれた数",
                "新しい穴が開いたばかりの盤面で、穴の数を2回かけて、石の数で割ってみましょう。",
                "穴10億個までのグラフを見る",
            ],
        ),
    };
    LessonWords { title, intro, onward }
}

pub fn question(text: Text, question: Question) -> QuestionWords {
    text.pick(english(question), japanese(question)).into()
}

fn english(question: Question) -> [&'static str; 4] {
    match question {
        Question::FirstSowing => [
            "Tap the pit with the stones.",
            "Where will they go?",
            "That is called sowing.",
            "You lift all of a pit's stones, and drop one at each step towards the store.",
        ],
        Question::ReachTheStore => [
            "Which pit's last stone will land in the store?",
            "Count the steps, then tap it.",
            "3 stones, 3 steps: you go again!",
            "A last stone in the store earns an extra turn. We call such a pit ready.",
        ],
        Question::FindTheReadyPit => [
            "Only one of these pits is ready. Which?",
            "A pit's number is its steps to the store.",
            "4 stones in pit 4. Again!",
            "A pit is ready when it holds exactly its own number.",
        ],
        Question::ClearThree => [
            "Which goes first? Tap it.",
            "Then keep going.",
            "All three, in one turn: the row is cleared!",
            "Pit 1 went first, which made room for the stone from pit 2. Now you know the whole game.",
        ],
        Question::ClearFive => [
            "Clear all 5 stones.",
            "When two pits are ready, which should go first?",
            "Always sow the ready pit nearest the store.",
            "A farther one would drop a stone into it, and spoil it.",
        ],
        Question::ClearNine => [
            "Now clear 9.",
            "Three pits are ready at once.",
            "Nine in one turn!",
            "A row that clears is a winning board. Each number of stones has exactly one.",
        ],
        Question::MostInSixPits => [
            "What is the most that six pits can clear?",
            "Take a guess.",
            "17 stones, and here they are.",
            "One more would need a seventh pit.",
        ],
        Question::ClearSeventeen => [
            "Clear all 17.",
            "You know the rule. Take your time.",
            "17 stones in a single turn!",
            "No row of six pits clears more. In a real game, look out for the small winning boards.",
        ],
        Question::GrowToFour => [
            "Bring the store’s stone back into the row.",
            "Tap the pit that will collect it, and end up ready.",
            "Pit 3 is ready: this is the board of 4.",
            "Sow it, and you are back at 3, which you know how to clear.",
        ],
        Question::GrowToSix => [
            "Go on to 5, and then to 6.",
            "Which pit is filled each time?",
            "Always fill the nearest empty pit.",
            "No other pit works, which is why each count has only one winning board.",
        ],
        Question::WriteFive => [
            "Which digits are the board of 5?",
            "Leave out the empty pits on the left.",
            "3, 1, 1: five stones in three digits.",
            "Tap any line to see its board.",
        ],
        Question::WriteSeventeen => [
            "Compare the two columns. What is 17?",
            "Look at the last three digits.",
            "17 ends just as 5 does.",
            "The three nearest pits repeat after every 12 stones, for ever.",
        ],
        Question::GrowToEighteen => [
            "Which pit turns 17 stones into 18?",
            "You are building backwards again.",
            "At 18 stones, a seventh pit opens.",
            "None of the six was empty, so the nearest empty pit was a new one.",
        ],
        Question::EighthPit => [
            "Pits opened at these counts. When will pit 8?",
            "Take a guess.",
            "At 22: sooner than you might think.",
            "The gaps grow, but unevenly. Next come 30, 34 and 42.",
        ],
        Question::MostInEighteenPits => [
            "Six pits clear 17. What is the most for 18 pits?",
            "That is three times as many pits.",
            "117 stones, in one turn!",
            "Three times the pits clear nearly seven times the stones. See the ramp: 18, 16, 14.",
        ],
        Question::ReadFromAfar => [
            "In A028931, each board is one term.",
            "Take 310 apart: tap pits 3, 2 and 1.",
            "The digits come apart into A028932.",
            "It has one term for each pit, board after board.",
        ],
        Question::ReadFromTheStore => [
            "What if you read from the other end?",
            "Tap the three pits, starting beside the store.",
            "Each board turns round, into A028933.",
            "Three sequences, and all of them are the game that you have been playing.",
        ],
        Question::SlideToPi => [
            "Where is the answer heading?",
            "Slide all the way to a million pits.",
            "It is π, with not a circle in sight.",
            "Erdős and Jabotinsky proved in 1958 that these numbers close in on it.",
        ],
    }
}

fn japanese(question: Question) -> [&'static str; 4] {
    match question {
        Question::FirstSowing => [
            "石の入った穴をタップしましょう。",
            "石はどこへ行くでしょう？",
            "これが「石をまく」です。",
            "穴の石をすべて取り、大穴に向かって1歩ごとに1個ずつ落とします。",
        ],
        Question::ReachTheStore => [
            "最後の石が大穴に入るのは、どちらの穴？",
            "歩数を数えて、タップしましょう。",
            "石3個で3歩。もう一度まくことができます！",
            "これが追加アクションです。こういう穴を「ぴったり」の穴と呼びます。",
        ],
        Question::FindTheReadyPit => [
            "「ぴったり」の穴はひとつだけ。どれ？",
            "穴の番号は、大穴までの歩数です。",
            "4番の穴に石4個。もう一度！",
            "番号と石の数が同じなら、「ぴったり」です。",
        ],
        Question::ClearThree => [
            "どちらが先？ タップしましょう。",
            "そのまま最後まで続けます。",
            "1回の手番で全部入りました。クリア！",
            "先に1番を空けたので、2番からの石を受け取れました。ルールはこれで全部です。",
        ],
        Question::ClearFive => [
            "石5個をクリアしましょう。",
            "「ぴったり」が2つあるとき、先にまくのは？",
            "大穴にいちばん近い「ぴったり」から。",
            "奥の穴を先にまくと、手前の穴に石が入って多くなりすぎます。",
        ],
        Question::ClearNine => [
            "次は石9個です。",
            "「ぴったり」の穴が3つもあります。",
            "1回の手番で9個！",
            "クリアできる並びを「勝ちパターン」といいます。石の数ごとに、ひとつだけあります。",
        ],
        Question::MostInSixPits => [
            "6つの穴でクリアできるのは、最大で何個？",
            "予想してみましょう。",
            "正解は17個。これがその並びです。",
            "あと1個増やすと、7つ目の穴が必要になります。",
        ],
        Question::ClearSeventeen => [
            "17個すべてをクリアしましょう。",
            "決まりは同じです。あわてずに。",
            "たった1回の手番で17個！",
            "6つの穴では、これが最高です。本物の対戦では、小さな勝ちパターンを探しましょう。",
        ],
        Question::GrowToFour => [
            "大穴の石を、どの穴に戻せばいい？",
            "戻した穴が「ぴったり」になれば正解です。",
            "3番が「ぴったり」。石4個の勝ちパターンです。",
            "この穴をまくと、クリアできる3個の並びに戻ります。",
        ],
        Question::GrowToSix => [
            "続けて5個、6個にしましょう。",
            "戻すのは、それぞれどの穴でしょう？",
            "戻すのは、いちばん近い空の穴。",
            "ほかの穴ではうまくいきません。だから勝ちパターンは、ひとつずつしかないのです。",
        ],
        Question::WriteFive => [
            "石5個の盤面を数字で書くと？",
            "左側の空の穴は書きません。",
            "3・1・1。石5個が3けたになりました。",
            "一覧をタップすると、その盤面が見られます。",
        ],
        Question::WriteSeventeen => [
            "左右を見くらべましょう。17個はどれ？",
            "下3けたに注目。",
            "17個の下3けたは、5個と同じ。",
            "手前の3つの穴は、石12個ごとに同じ並びをくり返します。",
        ],
        Question::GrowToEighteen => [
            "石17個を18個にするには、どの穴に戻す？",
            "また逆向きに作ります。",
            "石18個で、7つ目の穴が開きました。",
            "6つの穴がすべて埋まっていたので、いちばん近い空の穴は新しい穴です。",
        ],
        Question::EighthPit => [
            "穴が開いた盤面の一覧です。8番は何個で開く？",
            "予想してみましょう。",
            "正解は22個。意外と早く開きます。",
            "間隔は不規則に広がっていきます。この先は30個、34個、42個です。",
        ],
        Question::MostInEighteenPits => [
            "穴6つなら17個。穴18個なら、最大で何個？",
            "穴の数は3倍です。",
            "1回の手番で、なんと117個！",
            "穴は3倍でも、石は7倍近く。奥から18、16、14と、階段のように並びます。",
        ],
        Question::ReadFromAfar => [
            "A028931は、盤面ひとつが1項です。",
            "3番、2番、1番の順にタップして、310をばらしましょう。",
            "数字がばらけて、A028932になりました。",
            "盤面を順にたどり、穴ひとつを1項にした数列です。",
        ],
        Question::ReadFromTheStore => [
            "反対側から読むと、どうなるでしょう？",
            "3つの穴を、大穴の側から順にタップしましょう。",
            "盤面が裏返って、A028933になりました。",
            "3つの数列はどれも、いま遊んできたゲームそのものです。",
        ],
        Question::SlideToPi => [
            "答えは、どんな数に近づくでしょう？",
            "スライダーを穴100万個まで動かしましょう。",
            "円はどこにもないのに、円周率πです。",
            "πに近づくことは、1958年にエルデシュとジャボチンスキーが証明しました。",
        ],
    }
}
