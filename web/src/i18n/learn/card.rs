//! The card for the table. Each kanji here needs its reading in `i18n/furigana.rs`.

use tchoukaillon_app::course::card::Point;
use tchoukaillon_kalah::Goal;

use crate::i18n::Text;

phrases! {
    card_for_the_table { en: "A card to keep beside the board", ja: "盤のそばにおくカード" }
    print_card { en: "Print the card", ja: "カードを印刷" }
    show_card { en: "Show the card", ja: "カードを見る" }
    card_title(rules: &str) { en: "How to play mancala: {rules}", ja: "マンカラのあそびかた：{rules}" }
    card_start { en: "Set up", ja: "じゅんび" }
    how_to_start { en: "Put 4 stones in each pit. The near row and the store on your right are yours. A pit’s number is how far it is from its store.", ja: "穴に石を4個ずつ入れます。手前の列と、右の大穴（ゴール）が自分のものです。穴の番号は、大穴まで何歩かをあらわします。" }
    card_habits { en: "Three tips", ja: "3つのコツ" }
    habits_win { en: "Use the first that fits. They beat someone who picks at random more than nine games in ten.", ja: "上からじゅんにためします。でたらめにまく相手なら、10回のうち9回は勝てます。" }
    card_rows { en: "Winning boards", ja: "勝ちパターン" }
    card_lap { en: "In the last row, sow pit 1 first. It goes right round, and leaves the row of 17.", ja: "最後のならびは、まず1番の穴をまきます。1周して、17個のならびになります。" }
    card_total(stones: u64) { en: "{stones} in all", ja: "{stones}こ" }
    card_pit { en: "Pit", ja: "穴" }
    before_the_move { en: "Before the move", ja: "まく前" }
    after_the_move { en: "After the move", ja: "まいたあと" }
    rows_of(near: &str, far: &str) { en: "Your row: {near}. Their row: {far}.", ja: "自分の列：{near}。相手の列：{far}。" }
}

impl Text {
    pub fn card_point(self, point: Point) -> &'static str {
        match point {
            Point::Sow { skips_their_store: false } => self.pick(
                "Take all the stones from one of your pits. Drop them one by one, going round to the right.",
                "自分の穴をひとつえらび、石をぜんぶとります。右のとなりから、1個ずつ入れます。",
            ),
            Point::Sow { skips_their_store: true } => self.pick(
                "Take all the stones from one of your pits. Drop them one by one, going round to the right. Skip their store.",
                "自分の穴の石をぜんぶとり、右のとなりから1個ずつ入れます。相手の大穴はとばします。",
            ),
            Point::Again => self.pick(
                "If the last stone lands in your store, go again.",
                "最後の石が自分の大穴に入ったら、もう1回できます。",
            ),
            Point::TheirStore => self.pick(
                "Their store gets a stone too. If it is the last one, go again.",
                "相手の大穴にも入れます。そこで止まっても、もう1回できます。",
            ),
            Point::Capture => self.pick(
                "If it lands in an empty pit of yours with stones facing it, capture it and them.",
                "自分の空の穴で止まり、向かいに石があれば横取りです。どちらも大穴に入れます。",
            ),
            Point::CaptureAlone => self.pick(
                "Even if nothing faces it, that stone goes to your store.",
                "向かいが空でも、その石は大穴に入れます。",
            ),
            Point::Lift => self.pick(
                "If it lands among stones, in either row, lift them all and sow on. An empty pit ends your turn.",
                "石がある穴で止まったら、相手の列でも、ぜんぶとってつづけます。空の穴なら相手の番です。",
            ),
            Point::EmptyRow => self.pick(
                "The first to empty their row wins. The stores do not count.",
                "自分の列を先に空にしたら勝ちです。大穴の石は数えません。",
            ),
            Point::Count => self.pick(
                "When a row is empty, each side stores what is left in its own. The fuller store wins.",
                "どちらかの列が空になったら、のこった石は、その列の人の大穴に入れます。多いほうが勝ちです。",
            ),
        }
    }

    pub fn card_rows_use(self, goal: Goal) -> &'static str {
        match goal {
            Goal::EmptyRow => self.pick(
                "Keep sowing the nearest pit that holds its own number, and you win. Look for these on their side too.",
                "番号と石の数が同じ穴を、大穴に近いほうからまくと勝ちです。相手の列にもないか、見ましょう。",
            ),
            Goal::MostStones => self.pick(
                "Keep sowing the nearest pit that holds its own number, and you store them all. That ends the game, so count first.",
                "番号と石の数が同じ穴を、大穴に近いほうからまくと、ぜんぶ入ります。そこでおわるので、先に数えましょう。",
            ),
        }
    }
}
