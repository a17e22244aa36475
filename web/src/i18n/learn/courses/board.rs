//! Play on a real board.

use tchoukaillon_app::course::board::{Lesson, Question};

use super::{LessonWords, QuestionWords};
use crate::i18n::Text;

pub fn lesson(text: Text, lesson: Lesson) -> LessonWords {
    let [title, intro, onward] = match lesson {
        Lesson::Capture => text.pick(
            [
                "The real board",
                "In the game of Kalah, the near row and the right store are yours. The fuller store wins.",
                "Play a game of Kalah",
            ],
            [
                "本物の盤",
                "カラハでは、手前の列と右の大穴が自分のもの。大穴の石が多いほうが勝ちです。",
                "カラハで対局する",
            ],
        ),
        Lesson::Basic => text.pick(
            [
                "Win in one turn",
                "Under Basic rules nothing is captured, and the first to empty their row wins.",
                "Play under Basic rules",
            ],
            [
                "1回の手番で勝つ",
                "ベーシックというルールでは横取りがなく、自分の列を先に空にしたほうが勝ちです。",
                "ベーシックで対局する",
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
        Question::CrossOver => [
            "Which of your pits reaches the far row?",
            "Count past the store, and tap it.",
            "The stones go on round, anticlockwise.",
            "They would skip only the other side’s store.",
        ],
        Question::FirstCapture => [
            "Make your last stone land in an empty pit of yours.",
            "What will happen?",
            "A capture: 7 stones at once!",
            "That stone and all those facing it go to your store.",
        ],
        Question::PrepareACapture => [
            "Now capture their pit of 7.",
            "You have no empty pit yet.",
            "8 captured!",
            "The extra turn emptied pit 1, just in time to land there.",
        ],
        Question::LapIntoSeventeen => [
            "These 25 stones hide a row that you know.",
            "Land in the store 18 times running.",
            "One lap made 6, 4, 2, 3, 1, 1!",
            "An empty row ends the game, and they keep theirs. Count before you clear.",
        ],
        Question::WinWithNine => [
            "Win before they get a move.",
            "Does your row look familiar?",
            "You win!",
            "Under these rules, every winning board wins the game.",
        ],
        Question::WinByTheirStore => [
            "Win in this turn.",
            "Here their store takes a stone too, and landing there earns an extra turn.",
            "You win, by way of their store!",
            "The rows worth remembering are on the card below.",
        ],
    }
}

fn japanese(question: Question) -> [&'static str; 4] {
    match question {
        Question::CrossOver => [
            "相手の列まで石が届くのは、どの穴？",
            "大穴の先まで数えて、タップしましょう。",
            "石は反時計回りに、相手の列へ進みます。",
            "とばすのは、相手の大穴だけです。",
        ],
        Question::FirstCapture => [
            "最後の石を、自分の空の穴に入れましょう。",
            "何が起こるでしょう？",
            "横取り！ 一度に7個です。",
            "その石と向かいの石が、すべて自分の大穴に入ります。",
        ],
        Question::PrepareACapture => [
            "相手の7個の穴を横取りしましょう。",
            "自分の空の穴は、まだありません。",
            "8個を横取り！",
            "追加アクションで1番を空けてから、そこをねらいました。",
        ],
        Question::LapIntoSeventeen => [
            "この25個には、あの並びがかくれています。",
            "18回続けて、大穴に入れましょう。",
            "1周すると6・4・2・3・1・1！",
            "列が空になると終局で、相手の列の石は相手のもの。数えてから決めましょう。",
        ],
        Question::WinWithNine => [
            "相手に番を渡さずに勝ちましょう。",
            "この並び、見覚えがありませんか？",
            "勝ちました！",
            "このルールでは、勝ちパターンができれば、そのまま勝ちです。",
        ],
        Question::WinByTheirStore => [
            "この手番で勝ちましょう。",
            "相手の大穴にも石をまき、そこで止まっても追加アクションになります。",
            "相手の大穴を使って、勝ちました！",
            "覚えておきたい並びは、下のカードにあります。",
        ],
    }
}
