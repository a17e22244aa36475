//! Why: its replies, its controls, the words in its drawings, and each lesson in short.

use tchoukaillon::{Board, Pit};
use tchoukaillon_app::course::why::{Lesson, Rigour};
use tchoukaillon_app::course::{Choice, Outline};
use tchoukaillon_app::pages::learn::Reply;
use tchoukaillon_app::pages::learn::why::Measure;
use tchoukaillon_app::why::Pile;
use tchoukaillon_app::why::wallis::Share;

use super::courses::QuestionWords;
use crate::i18n::{Moves, Pits, Say, Sentence, Stones, Text, grouped};

phrases! {
    way_back(pit: Pit) { en: "Pit {pit} works: sowing it gives the row back.", ja: "{pit}番なら戻せます。まくと、元の並びになります。" }
    second_way { en: "Is there a second way? Try the other pits.", ja: "ほかの戻し方はあるでしょうか？ 残りの穴も試しましょう。" }
    not_just_sown(pit: Pit) { en: "Not pit {pit}: it had stones in it.", ja: "{pit}番ではありません。石が入っていました。" }
    sown_is_empty { en: "A pit that has just been sown is empty. Try the other pits.", ja: "まいた直後の穴は空のはずです。残りの穴も試しましょう。" }
    beyond_gap(pit: Pit, gap: Pit) { en: "Not pit {pit}: pit {gap} was empty.", ja: "{pit}番ではありません。{gap}番が空でした。" }
    gap_would_fill(pit: Pit) { en: "Sowing pit {pit} would have dropped a stone there. Try the other pits.", ja: "{pit}番をまいたのなら、そこにも石が入ったはずです。残りの穴も試しましょう。" }
    remainder_of(stones: u64, size: u64) { en: "What is the remainder of {stones} ÷ {size}?", ja: "{stones}÷{size}の余りは？" }
    remainder_goes_in(pit: Pit) { en: "It stays in pit {pit}. The rest go on to the farther pits.", ja: "余りを{pit}番の穴に置き、残りは奥の穴へ回します。" }
    count_loose(size: u64) { en: "Count the stones that do not make a group of {size}.", ja: "{size}個の組にならない石を数えましょう。" }
    not_that(choice: Choice) { en: "Not {choice}.", ja: "{choice}ではありません。" }
    your_guess(choice: Choice) { en: "Your guess: {choice}.", ja: "あなたの予想は「{choice}」。" }

    begin_dividing { en: "Lay them out", ja: "並べる" }
    another_number { en: "Try another number", ja: "ほかの数で試す" }
    row_clears { en: ", clears", ja: "（クリアできる）" }
    row_sticks { en: ", gets stuck", ja: "（クリアできない）" }
    can_be_undone(pit: Pit) { en: "Pit {pit}: a way back", ja: "{pit}番：戻せる" }
    cannot_be_undone(pit: Pit) { en: "Pit {pit}: no way back", ja: "{pit}番：戻せない" }
    row_to_undo { en: "The row after the move:", ja: "まいた後の並び：" }
    ways_to_lie(stones: Stones, pits: Pits, ways: u64) { en: "{stones} can lie in {pits} in {ways} ways.", ja: "{stones}を{pits}に入れる並びは{ways}通り。" }
    behind_fence { en: "behind the fence", ja: "さくの奥" }
    before_fence { en: "in front", ja: "手前" }
    have_crossed(stones: u64) { en: "Stones over the fence: {stones}", ja: "さくを越えた石：{stones}個" }
    lie_behind(pile: Pile) { en: "Behind the fence: {pile}", ja: "さくの奥：{pile}" }
    lie_from(pit: Pit, pile: Pile) { en: "Pit {pit} and beyond: {pile}", ja: "{pit}番とその奥：{pile}" }
    left_to_lay(stones: Stones) { en: "Still to lay out: {stones}", ja: "まだ置いていないのは{stones}" }
    times_sown_key { en: "Times sown", ja: "まく回数" }
    sown_more { en: "more", ja: "それ以上" }
    pit_sown(pit: Pit, times: u64) { en: "Pit {pit}, times sown: {times}", ja: "{pit}番をまいた回数：{times}" }
    board_in_pits(board: Board, pits: Pits) { en: "{board} in {pits}", ja: "{board}、{pits}" }
    ramps_summary(first: u64, second: u64, third: u64) { en: "A bar for each pit. From the far end, {first} are sown once, {second} twice and {third} three times.", ja: "穴ごとの棒グラフです。奥から順に、1回まく穴が{first}個、2回が{second}個、3回が{third}個あります。" }
    ramps_covered(ramp: u64) { en: "The top of ramp {ramp}. The rest of the board is covered.", ja: "坂{ramp}の上の部分です。その先はかくれています。" }
    own_stones { en: "starts with", ja: "はじめの石" }
    given_stones { en: "dropped in", ja: "もらう石" }
    gifts_summary(pit: Pit) { en: "Ramp 1, as far as pit {pit}. Each pit's own stones and those dropped in add up to its number.", ja: "坂1の、{pit}番までの穴です。はじめの石ともらう石を足すと、穴の番号になります。" }
    starts_with(stones: u64, pits: u64) { en: "Height: {stones}. Pits to the store: {pits}.", ja: "高さは{stones}、大穴までの穴は{pits}個。" }
    ramp_takes(ramp: u64, length: u64, left: u64) { en: "Ramp {ramp} really takes {length} of {left} pits.", ja: "実際の坂{ramp}は、穴{left}個のうち{length}個。" }
    really_ends(ramp: u64, pit: u64) { en: "Ramp {ramp} really leaves {pit} pits.", ja: "実際に坂{ramp}が残す穴は{pit}個。" }
    first_moves(moves: Moves, board: Board) { en: "{board}: the first {moves}, by pit", ja: "{board}の、はじめの{moves}でまく穴" }
    really_sown(pit: Pit, times: u64) { en: "Pit {pit} is really sown {times} times.", ja: "実際に{pit}番をまくのは{times}回。" }
    far_end_finds { en: "From the far end:", ja: "奥から：" }
    store_finds { en: "From the store:", ja: "大穴から：" }
    pits_word { en: "pits", ja: "穴の数" }
    stones_word { en: "stones", ja: "石の数" }
    real_ratio { en: "A real board:", ja: "実際の盤面：" }
    coloured_area { en: "Coloured area", ja: "色のついた面積" }
    square_side { en: "Side", ja: "1辺" }
    coloured_share { en: "Coloured share", ja: "色のついた割合" }
    times_four { en: "Four times that", ja: "その4倍" }
    quilt_summary(bands: u64) { en: "A square with {bands} bands of coloured tiles, spreading from one corner.", ja: "正方形のひとつの角から、色のついたタイルの帯が{bands}本広がっています。" }

    step_of(step: u64, steps: u64) { en: "Step {step} of {steps}", ja: "ステップ {step} / {steps}" }
    letters_key { en: "M counts ramps from the far end. P is the share of the pits that they leave: 1/2 × 3/4 × …. And f is the number of a pit.", ja: "Mは奥から数えた坂の数、Pはそれらが残す穴の割合（1/2×3/4×…）、fは穴の番号です。" }
    in_short { en: "In short", ja: "まとめ" }
    why_round { en: "Why is the edge round?", ja: "なぜふちが丸くなる？" }
    edge_is_round { en: "The first M lengths add up to 2 × M × P. We saw that M × P² hardly changes, so that sum, squared, grows in step with M. A tile that lies x across and y up therefore has a column number in step with x², and a row number in step with y². It is coloured when the two add up to at most M: when x² + y² is at most the side squared. By Pythagoras, that is a circle.", ja: "はじめのM個の長さを足すと2×M×Pです。M×P²はほとんど変わらないので、この和の2乗はMにほぼ比例します。つまり、横にx、縦にy進んだタイルの列番号はx²に、行番号はy²に比例します。色がつくのは2つの番号の和がM以下のとき、つまりx²＋y²が1辺の2乗以下のときです。三平方の定理により、これは円です。" }
    pi_credit { en: "Erdős and Jabotinsky gave the proof in 1958. The product is John Wallis's (1656), and its picture as a circle follows Johan Wästlund (2005).", ja: "きちんとした証明は、エルデシュとジャボチンスキー（1958年）によるものです。分数の積はジョン・ウォリス（1656年）、円の図はヨハン・ヴェストルンド（2005年）によります。" }
}

impl Say for Choice {
    fn say(self, text: Text) -> String {
        match self {
            Self::Count(count) => grouped(count),
            Self::OneIn(of) => Share::one_in(of).to_string(),
            Self::AllButOneIn(of) => Share::all_but_one_in(of).to_string(),
            Self::Hundredths(hundredths) => (hundredths as f64 / 100.0).to_string(),
            Self::Outline(outline) => text.outline(outline).into(),
        }
    }
}

/// As a sum, in any language.
impl Say for Pile {
    fn say(self, _: Text) -> String {
        let groups = format!("{} = {} × {}", self.stones, self.groups(), self.size);
        match self.remainder() {
            0 => groups,
            remainder => format!("{groups} + {remainder}"),
        }
    }
}

impl Text {
    pub(super) fn why_reply(self, reply: Reply, words: QuestionWords) -> Sentence {
        match reply {
            Reply::WayBack(pit) => Sentence::new(self.way_back(pit), self.second_way()),
            Reply::NotEmpty(pit) => Sentence::new(self.not_just_sown(pit), self.sown_is_empty()),
            Reply::BeyondGap { pit, gap } => {
                Sentence::new(self.beyond_gap(pit, gap), self.gap_would_fill(pit))
            }
            Reply::ToDivide { pit, pile, missed } => {
                let retry = |missed| {
                    self.join(&[
                        &self.not_that(Choice::Count(missed)),
                        &self.count_loose(pile.size),
                    ])
                };
                let rest = missed.map_or_else(|| self.remainder_goes_in(pit), retry);
                Sentence::new(self.remainder_of(pile.stones, pile.size), rest)
            }
            Reply::Missed(choice) => {
                Sentence::new(words.asked.lead, self.join(&[&self.not_that(choice), words.retry]))
            }
            Reply::Predicted(choice) => Sentence::new(self.your_guess(choice), words.retry),
        }
    }

    fn outline(self, outline: Outline) -> &'static str {
        match outline {
            Outline::Slope => self.pick("One slope", "1本の坂"),
            Outline::SawTeeth => self.pick("Saw teeth", "のこぎり"),
            Outline::Jumble => self.pick("A jumble", "ばらばら"),
            Outline::Triangle => self.pick("Triangle", "三角形"),
            Outline::QuarterCircle => self.pick("Quarter circle", "円の4分の1"),
            Outline::Square => self.pick("Square", "正方形"),
        }
    }

    pub fn measure(self, measure: Measure) -> &'static str {
        match measure {
            Measure::Stones => self.stones(),
            Measure::MovesMade => self.pick("Moves made", "まいた手数"),
            Measure::MovesUndone => self.pick("Moves undone", "戻した手数"),
            Measure::Pit => self.pick("Pit", "穴の番号"),
            Measure::Ramps => self.pick("Ramps, M", "坂の数 M"),
        }
    }

    /// Its name, and what that means.
    pub fn rigour(self, rigour: Rigour) -> [&'static str; 2] {
        match rigour {
            Rigour::Experiment => self.pick(
                ["Experiment", "This step shows what happens on the boards that we try. It proves nothing about others."],
                ["実験", "このステップは、試した盤面でそうなることを見るだけで、証明ではありません。"],
            ),
            Rigour::Proof => self.pick(
                ["Proof", "This step is part of a proof. Its reason is exact, and holds for a board of any size."],
                ["証明", "このステップは証明の一部です。同じ理由が、どんな大きさの盤面でも正確に成り立ちます。"],
            ),
            Rigour::Sketch => self.pick(
                ["Sketch", "This step is a sketch, not a proof. It rounds, and does not show that the errors stay small."],
                ["概略", "このステップは証明の概略です。およその値を使っていて、誤差が小さいことまでは示していません。"],
            ),
        }
    }

    /// The question that a lesson answers, as a link to it from where that arises.
    pub fn why_link(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Unique => {
                self.pick("Why only one winning board?", "勝ちパターンは、なぜひとつだけ？")
            }
            Lesson::Remainders => {
                self.pick("Why do the nearest pits repeat?", "手前の穴は、なぜくり返す？")
            }
            Lesson::Ramps | Lesson::Circle => {
                self.pick("Why the ramps, and why π?", "なぜ坂ができる？ なぜπになる？")
            }
        }
    }

    /// A lesson's whole argument.
    pub fn recap(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Unique => self.pick(
                "Play a win backwards, from the empty board. The pit just sown is always the nearest empty one, so each step back can be made in exactly one way, and adds one stone. That gives one row for 1 stone, one for 2, and so on for ever.",
                "クリアした空の盤面から、逆向きにたどります。直前にまいた穴は必ず「いちばん近い空の穴」なので、戻し方は毎回ちょうど1通りで、石は1個ずつ増えます。だから石1個にも、2個にも、その先の何個にも、並びはひとつずつです。",
            ),
            Lesson::Remainders => self.pick(
                "Stones leave the pits beyond pit 1 in twos, those beyond pit 2 in threes, and so on. None may stay, so only whole groups can go beyond a pit, and the pit itself keeps the remainder. It could not hold a group more, or it would overshoot the store. Adding 12 stones adds whole twos, threes and fours, so the nearest three pits do not change.",
                "1番より奥の石は2個ずつ、2番より奥の石は3個ずつ、というように出ていきます。1個も残せないので、奥に置けるのは組になる分だけで、余りがその穴に残ります。それ以上置くと、大穴を通り過ぎてしまいます。12個は2でも3でも4でもわり切れるので、足しても手前の3つの穴は変わりません。",
            ),
            Lesson::Ramps => self.pick(
                "Pits that are sown equally often make a straight ramp. The ramps fall by 2, 4, 6, … stones a pit, so they take about 1/2 of the board, then 1/4 of what is left, then 1/6 of what is left after that.",
                "まく回数が同じ穴は、まっすぐな坂になります。坂は穴ごとに2個、4個、6個、…ずつ下がるので、およそ盤面の1/2、残りの1/4、そのまた残りの1/6、…を占めます。",
            ),
            Lesson::Circle => self.pick(
                "The ramps leave 1/2 × 3/4 × 5/6 × … of the pits. That says where a ramp lies, from the number of pits. How often it is sown says the same, from the number of stones. Put together, they make pits² ÷ stones depend on those fractions alone. They are the fractions that measure a circle, and so it tends to π.",
                "坂は、穴の1/2×3/4×5/6×…を残します。これで、坂の位置が穴の数から決まります。同じ位置は、まく回数を使うと石の数からも決まります。2つを合わせると、「穴の数²÷石の数」はこの分数だけで表せます。それが円の面積を測る分数と同じなので、πに近づくのです。",
            ),
        }
    }
}
