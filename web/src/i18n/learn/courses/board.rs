//! Play on a real board, in words that a child of seven can read.
//!
//! Each kanji here needs its reading in `i18n/furigana.rs`.

use tchoukaillon_app::course::board::{Lesson, Question};

use super::{LessonWords, QuestionWords};
use crate::i18n::Text;

pub fn lesson(text: Text, lesson: Lesson) -> LessonWords {
    let (english, japanese) = match lesson {
        Lesson::Board => (
            [
                "Your side",
                "Mancala is for two. Each small pit starts with 4 stones. The big ones are stores. We begin with Basic rules.",
            ],
            [
                "自分の穴",
                "小さい穴に石を4個ずつ入れて、ふたりであそびます。大きい穴は、大穴（ゴール）です。ルールは「ベーシック」です。",
            ],
        ),
        Lesson::Extra => (
            ["Go again", "You sow one pit, and then it is their turn. But watch your last stone."],
            ["もう1回", "1回まいたら、相手の番です。でも、最後の石をよく見てください。"],
        ),
        Lesson::Empty => (
            ["How to win", "The game is nearly over. Their store has more stones than yours."],
            ["どうしたら勝ち？", "もうすぐおわりです。大穴の石は、相手のほうが多いです。"],
        ),
        Lesson::Spot => (
            [
                "A row that wins",
                "Some rows can be emptied in one turn. They are called winning boards.",
            ],
            [
                "勝ちパターン",
                "つづけてまくだけで列が空になる、石のならびかたがあります。「勝ちパターン」といいます。",
            ],
        ),
        Lesson::Basic => (
            [
                "Win in one turn",
                "Under Basic rules, the first to empty their row wins. Bigger rows can do it too.",
            ],
            [
                "いっきに勝つ",
                "ベーシックでは、自分の列を先に空にしたら勝ちです。石が多くても、できます。",
            ],
        ),
        Lesson::Spoil => (
            ["Stop them", "They can have a winning board too. Look at their row before you sow."],
            ["じゃまをする", "相手にも、勝ちパターンができます。まく前に、相手の列を見ましょう。"],
        ),
        Lesson::Farthest => (
            ["Any other time", "Most of the time, nobody can win just yet."],
            ["ふだんは、どの穴？", "すぐに勝てるときは、あまりありません。"],
        ),
        Lesson::Game => (
            ["Your first game", "Play the computer on a small board. Empty your row first to win."],
            [
                "はじめての対戦",
                "小さな盤で、コンピューターと対戦です。自分の列を先に空にしたら勝ちです。",
            ],
        ),
        Lesson::Kalah => (
            [
                "New rules: Kalah",
                "Kalah uses the same board. Now the one with more stones in their store wins.",
            ],
            [
                "つぎのルール、カラハ",
                "カラハも、同じ盤であそびます。こんどは、大穴の石が多いほうが勝ちです。",
            ],
        ),
        Lesson::Capture => (
            [
                "Capturing",
                "In Kalah, the fuller store wins. There is a way to get many stones at once.",
            ],
            [
                "横取り",
                "カラハは、大穴の石が多いほうが勝ちです。いちどにたくさんとる方法があります。",
            ],
        ),
        Lesson::Guard => (
            [
                "Keep your stones safe",
                "They can capture too. Look at their empty pits before you sow.",
            ],
            ["石をまもる", "相手も横取りができます。まく前に、相手の空の穴を見ましょう。"],
        ),
        Lesson::Count => (
            ["The end", "Kalah ends when one row is empty. Then you count."],
            ["おわりと数えかた", "どちらかの列が空になったら、おわりです。それから石を数えます。"],
        ),
        Lesson::Match => (
            ["A game of Kalah", "Play the computer on a full board. The fuller store wins."],
            [
                "カラハで対戦",
                "本物と同じ盤で、コンピューターと対戦です。大穴の石が多いほうが勝ちです。",
            ],
        ),
        Lesson::Avalanche => (
            [
                "One more game: Avalanche",
                "The fuller store wins, as in Kalah. But there is no capture, and stones can keep going.",
            ],
            [
                "おまけのルール、アバランチ",
                "大穴の石が多いほうが勝ちです。横取りはありません。そのかわり、石がどんどんすすみます。",
            ],
        ),
    };
    let [title, intro] = text.pick(english, japanese);
    let onward = match lesson {
        Lesson::Game => text.pick("Play another game", "もう1回、対戦する"),
        Lesson::Basic => text.pick("Play under Basic rules", "ベーシックで対戦する"),
        Lesson::Match => text.pick("Look back at your game", "いまの対戦のふりかえりを見る"),
        Lesson::Kalah | Lesson::Capture | Lesson::Guard | Lesson::Count => {
            text.pick("Play a game of Kalah", "カラハで対戦する")
        }
        Lesson::Avalanche => text.pick("Play Avalanche", "アバランチで対戦する"),
        _ => text.pick("Try it in a small game", "小さな盤で対戦してみる"),
    };
    LessonWords { title, intro, onward }
}

pub fn question(text: Text, question: Question) -> QuestionWords {
    let [ask, how, answer, point, retry] = text.pick(english(question), japanese(question));
    QuestionWords { retry: retry.into(), ..[ask, how, answer, point].into() }
}

fn english(question: Question) -> [&'static str; 5] {
    match question {
        Question::OwnPits => [
            "Which pits are yours? Tap one.",
            "Where will its stones go?",
            "The near row is yours, and so is the store on the right.",
            "Take them all, and drop one in each hole to the right. That is sowing.",
            "",
        ],
        Question::GoRound => [
            "Which pit’s stones will reach their row?",
            "Count, and then tap it.",
            "The stones go on round the board.",
            "In their row they go to the left. Then it is their turn.",
            "Find a pit with more stones.",
        ],
        Question::LandInYourStore => [
            "Make your last stone land in your store.",
            "What will happen?",
            "You go again!",
            "Pit 3 had 3 stones. We call such a pit ready.",
            "Find a pit with as many stones as its number.",
        ],
        Question::LandInTheirStore => [
            "Now make it land in their store.",
            "That is the one on the left.",
            "You go again here too!",
            "Under Basic rules, both stores work.",
            "It is a long way. Find a pit with many stones.",
        ],
        Question::SowTheLastPit => [
            "Sow your last stones.",
            "Who do you think will win?",
            "You win! Your row is empty.",
            "The first to empty their row wins. The stores do not count.",
            "",
        ],
        Question::WinWithThree => [
            "Empty your row in this turn.",
            "Two pits are ready. Can you empty both?",
            "You win! It is safest to start nearest your store.",
            "Remember this row: 2, 1.",
            "Sow the ready pit nearest your store first.",
        ],
        Question::WinWithFour => [
            "This row wins too.",
            "Can you empty it?",
            "You win! 3, 1, 0 turns into 2, 1.",
            "Tip 1: if you can empty your row, do it.",
            "Sow the ready pit nearest your store first.",
        ],
        Question::WinWithNine => [
            "Win before they get a move.",
            "Sow the nearest ready pit each time.",
            "You win!",
            "Under these rules, every winning board wins the game.",
            "Sow the ready pit nearest your store first.",
        ],
        Question::WinByTheirStore => [
            "Win in this turn.",
            "A last stone in their store lets you go again too.",
            "You win, by way of their store!",
            "You can print a card of the winning boards, below.",
            "Start with pit 3. Then count the way to their store.",
        ],
        Question::SpoilThree => [
            "They are about to win. Stop them!",
            "Have you seen their row before?",
            "From their side it was 2, 1. You spoiled it!",
            "One more stone, and their row no longer wins.",
            "Drop a stone into their row.",
        ],
        Question::SpoilFour => [
            "They have a winning board again.",
            "Which pit will stop them?",
            "You spoiled it!",
            "Tip 2: if they could empty their row, give them a stone.",
            "Count the way to their row.",
        ],
        Question::SowOtherwise => [
            "Only one pit leads to a win. Which?",
            "Take a guess.",
            "The pit farthest from your store.",
            "Tip 3: at other times, sow the farthest pit.",
            "That does not help here. Which stones have the longest way to go?",
        ],
        Question::PlayBasic => {
            ["You go first. Tap one of your pits.", "Remember the three tips.", "", "", ""]
        }
        Question::SkipTheirStore => [
            "Sow the 8 stones again.",
            "Will their store get one this time?",
            "The stones skip their store.",
            "In Kalah, you never put a stone in their store.",
            "Tap the pit with 8 stones.",
        ],
        Question::StoreTwo => [
            "Get 2 stones into your store in this turn.",
            "Can you go again?",
            "2 stones in one turn!",
            "Tip 1 for Kalah: sow a ready pit first, and go again.",
            "Start with a ready pit. Then reach your store again.",
        ],
        Question::CrossOver => [
            "Which of your pits reaches their row?",
            "Count past your store, and tap it.",
            "Stones that land in their row are theirs now.",
            "Next, you will take some of theirs.",
            "Find a pit with more stones.",
        ],
        Question::FirstCapture => [
            "Make your last stone land in an empty pit of yours.",
            "What will happen?",
            "A capture: 7 stones at once!",
            "That stone and all those facing it go to your store.",
            "Your pit 2 is empty. Count the way to it.",
        ],
        Question::PrepareACapture => [
            "Now capture their pit of 7.",
            "You have no empty pit yet.",
            "You captured 8!",
            "Tip 2 for Kalah: with no ready pit, look for a capture.",
            "Empty pit 1 first. Then land in it.",
        ],
        Question::LapIntoSeventeen => [
            "The 14 go round, skip their store, and end in yours.",
            "Sow them. Then keep sowing the nearest ready pit.",
            "18 moves in one turn!",
            "One lap of the board made a big winning board.",
            "Start with the 14. Then sow the nearest ready pit each time.",
        ],
        Question::SaveFive => [
            "They can capture some of your stones next.",
            "Which pit should you sow?",
            "Your 5 stones got away!",
            "They were facing an empty pit that one stone could reach.",
            "Move the stones that face their empty pit.",
        ],
        Question::EndAndCount => [
            "Empty your row to end the game.",
            "Who will get the stones in their row?",
            "You win, 25 to 23!",
            "They keep what is left in their row. So count before you empty yours.",
            "Sow the ready pit nearest your store first.",
        ],
        Question::PlayKalah => [
            "You go first. Is a pit ready?",
            "Tip 3 for Kalah: with no ready pit and no capture, sow the pit nearest your store.",
            "",
            "",
            "",
        ],
        Question::LiftOnce => [
            "Make your last stone land in a pit that has stones.",
            "What will happen?",
            "You lift them all, and sow on!",
            "You stop in an empty pit. In your store, you go again.",
            "An empty pit ends your turn. Aim for stones.",
        ],
        Question::LiftTwice => [
            "No pit is ready. Can you still end in your store?",
            "Follow the stones in your head.",
            "Two more lifts, and you go again!",
            "In Avalanche, count ahead. That is the whole course: get out your board!",
            "Find a pit whose last stone lands among others.",
        ],
    }
}

fn japanese(question: Question) -> [&'static str; 5] {
    match question {
        Question::OwnPits => [
            "自分の穴は、どれかな？",
            "ひとつタップしてみましょう。",
            "手前の列と、右の大穴が自分のものです。",
            "石をぜんぶとり、右へ1個ずつ入れます。これが「まく」です。",
            "",
        ],
        Question::GoRound => [
            "相手の列までとどく穴は、どれ？",
            "数えてから、タップしましょう。",
            "石は、ぐるっとまわります。",
            "相手の列では、左へすすみます。つぎは相手の番です。",
            "もっと石が多い穴をさがしましょう。",
        ],
        Question::LandInYourStore => [
            "最後の石を、自分の大穴に入れましょう。",
            "どうなるかな？",
            "もう1回できます！",
            "3番の穴に石が3個。これが「ぴったり」の穴です。",
            "穴の番号と、石の数をくらべましょう。",
        ],
        Question::LandInTheirStore => [
            "こんどは、相手の大穴に入れましょう。",
            "左の大穴です。",
            "これも、もう1回できます！",
            "ベーシックでは、どちらの大穴でもいいのです。",
            "遠いので、石がたくさんいります。",
        ],
        Question::SowTheLastPit => [
            "のこりの石をまきましょう。",
            "どちらが勝つと思いますか？",
            "あなたの勝ち！ 列が空になりました。",
            "先に空にしたら勝ちです。大穴の石は数えません。",
            "",
        ],
        Question::WinWithThree => [
            "つづけてまいて、列を空にしましょう。",
            "「ぴったり」の穴は2つ。どちらも空にできるかな？",
            "勝ち！ 大穴に近いほうからまくと、あんしんです。",
            "「2・1」のならびを、おぼえましょう。",
            "大穴に近い「ぴったり」の穴から、まきましょう。",
        ],
        Question::WinWithFour => [
            "これも勝ちパターンです。",
            "空にできるかな？",
            "勝ち！「3・1・0」は「2・1」になります。",
            "コツ1：空にできるときは、空にしましょう。",
            "大穴に近い「ぴったり」の穴から、まきましょう。",
        ],
        Question::WinWithNine => [
            "相手の番になる前に、勝ちましょう。",
            "大穴に近い「ぴったり」の穴からです。",
            "あなたの勝ち！",
            "勝ちパターンができたら、そのまま勝てます。",
            "大穴に近い「ぴったり」の穴から、まきましょう。",
        ],
        Question::WinByTheirStore => [
            "つづけてまいて、勝ちましょう。",
            "相手の大穴で止まっても、もう1回です。",
            "相手の大穴をつかって、勝ちました！",
            "勝ちパターンのカードは、下で印刷できます。",
            "はじめは3番の穴です。相手の大穴までも数えましょう。",
        ],
        Question::SpoilThree => [
            "つぎに相手が勝ちそうです。止めましょう！",
            "相手のならびに、見おぼえは？",
            "相手から見た「2・1」をくずしました！",
            "石が1個ふえたので、もう空にできません。",
            "相手の列に、石を入れましょう。",
        ],
        Question::SpoilFour => [
            "また、相手に勝ちパターンがあります。",
            "どの穴なら止められるかな？",
            "くずしました！",
            "コツ2：相手が空にできそうなら、石を入れましょう。",
            "相手の列まで、数えてみましょう。",
        ],
        Question::SowOtherwise => [
            "勝ちにつながる穴は、ひとつだけ。",
            "どれだと思いますか？",
            "大穴からいちばん遠い穴です。",
            "コツ3：ふだんは、いちばん遠い穴をまきましょう。",
            "ここでは、それだと勝てません。遠くの石を見ましょう。",
        ],
        Question::PlayBasic => [
            "あなたからです。自分の穴をタップしましょう。",
            "3つのコツを思い出しましょう。",
            "",
            "",
            "",
        ],
        Question::SkipTheirStore => [
            "こんども、石が8個ある穴をまきましょう。",
            "相手の大穴には、入るかな？",
            "相手の大穴は、とばします。",
            "カラハでは、自分の大穴にだけ入れます。",
            "石が8個の穴をタップしましょう。",
        ],
        Question::StoreTwo => [
            "つづけてまいて、大穴に石を2つ入れましょう。",
            "もう1回できる穴は、どれ？",
            "2個も入りました！",
            "カラハのコツ1：まず「ぴったり」の穴をまきましょう。",
            "はじめは「ぴったり」の穴です。つぎも大穴に入れましょう。",
        ],
        Question::CrossOver => [
            "相手の列までとどく穴は、どれ？",
            "大穴の先まで数えましょう。",
            "相手の列に入った石は、相手のものです。",
            "つぎは、相手の石をもらいましょう。",
            "もっと石が多い穴をさがしましょう。",
        ],
        Question::FirstCapture => [
            "最後の石を、自分の空の穴に入れましょう。",
            "どうなるかな？",
            "横取り！ いちどに7個です。",
            "その石と、向かいの石が、ぜんぶもらえます。",
            "空の穴は2番です。そこまで数えましょう。",
        ],
        Question::PrepareACapture => [
            "相手の7個を、横取りしましょう。",
            "自分の空の穴は、まだありません。",
            "8個を横取り！",
            "カラハのコツ2：「ぴったり」がなければ、横取りです。",
            "まず1番の穴を空にして、そこをねらいましょう。",
        ],
        Question::LapIntoSeventeen => [
            "14個は1周します。相手の大穴はとばします。",
            "まいたら、近い「ぴったり」からつづけましょう。",
            "18回もつづきました！",
            "1周して、大きな勝ちパターンができたのです。",
            "はじめは14個の穴です。あとは近い「ぴったり」からです。",
        ],
        Question::SaveFive => [
            "つぎに、相手に横取りされそうです。",
            "どの穴をまくといいかな？",
            "5個の石が、にげました！",
            "向かいの空の穴に、相手の石がとどくところでした。",
            "相手の空の穴の、向かいの石をにがしましょう。",
        ],
        Question::EndAndCount => [
            "列を空にして、おわらせましょう。",
            "相手の列の石は、だれのものかな？",
            "25対23で、あなたの勝ち！",
            "相手の列の石は、相手のものです。勝てるか数えてから、空にしましょう。",
            "大穴に近い「ぴったり」の穴から、まきましょう。",
        ],
        Question::PlayKalah => [
            "あなたからです。「ぴったり」はあるかな？",
            "カラハのコツ3：「ぴったり」も横取りもなければ、大穴に近い穴です。",
            "",
            "",
            "",
        ],
        Question::LiftOnce => [
            "最後の石を、石がある穴に入れましょう。",
            "どうなるかな？",
            "その穴の石をぜんぶとって、つづけてまきます！",
            "空の穴ならおわり。自分の大穴なら、もう1回です。",
            "空の穴だとおわりです。石がある穴をねらいましょう。",
        ],
        Question::LiftTwice => [
            "「ぴったり」はありません。大穴で止まれるかな？",
            "石のうごきを、考えてみましょう。",
            "どんどんすすんで、もう1回！",
            "先を数えるのがコツです。これでおしまい！ 本物の盤であそびましょう。",
            "最後の石が、石のある穴に入るのはどれかな？",
        ],
    }
}
