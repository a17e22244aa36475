//! What Learn says on two rows, beyond what the game itself does.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::learn::Seek;
use tchoukaillon_kalah::{Hollow, Move, Side};

use crate::i18n::{Moves, Sentence, Stones, Text};

phrases! {
    find_the_turn { en: "Only one choice leads to a win.", ja: "勝てる手順はひとつだけ。見つけましょう。" }
    mind_the_reply { en: "The other side will make no mistakes.", ja: "相手は、まちがえずに打ってきます。" }
    found_the_turn { en: "Solved: that is the best turn!", ja: "正解！ それが最善の手順です。" }
    only_win { en: "With best play from here you win, and after any other turn you lose.", ja: "あとは最善を尽くせば勝ちです。ほかの手順では負けてしまいます。" }
    turn_loses { en: "After that turn, the other side can win.", ja: "その手順では、相手に勝たれてしまいます。" }
    stored_and_reply(stored: Stones, reply: Stones) { en: "It stores {stored}, and their next turn can store {reply}.", ja: "大穴に入ったのは{stored}。相手は次の手番で{reply}まで取れます。" }
    analyse_in_kalah { en: "Analyse it, or play on, in Kalah", ja: "この局面をカラハで解析する" }

    moves_to_go(moves: Moves) { en: "From here, the best turn has {moves}.", ja: "最善の手順は、ここからあと{moves}です。" }
    seek_extra_turn { en: "First take an extra turn. It empties a pit, and may bring others into range.", ja: "まずは追加アクションです。空の穴ができ、ほかの穴の石の数も変わります。" }
    seek_capture { en: "End with a capture. See what faces each empty pit, and what they take in reply.", ja: "最後は横取りです。空の穴の向かいと、相手が次にねらえる石を見ましょう。" }
    seek_safety { en: "End quietly. Look at what they could capture next, and leave them the least.", ja: "最後は守りの手です。相手が次に横取りできる石を探し、できるだけ減らしましょう。" }

    chain_spoiled { en: "You go again, but that move has spoiled the row.", ja: "もう一度まくことができますが、並びがくずれてしまいました。" }
    nearest_first { en: "The stones must still reach the store, nearest pit first.", ja: "大穴に近い「ぴったり」の穴から、順にまきましょう。" }
    ends_in_yours(pit: Pit) { en: "The last stone fell in your pit {pit}.", ja: "最後の石は、自分の{pit}番の穴に入りました。" }
    ends_in_theirs { en: "The last stone fell in the far row.", ja: "最後の石は、相手の列に入りました。" }
    ends_the_turn { en: "That ends your turn. Another pit does what is asked.", ja: "これで手番は終わりです。ほかの穴を試しましょう。" }

    print_card { en: "Print the card", ja: "カードを印刷" }
    card_title { en: "Rows that win in one turn", ja: "1回の手番で勝てる並び" }
    card_rule { en: "Each line is a number of stones and then its row, with your store on the right. Always sow the nearest pit whose last stone lands there. Under Basic rules, you win.", ja: "石の数と、その並びです（右が自分の大穴）。最後の石が大穴に入る穴を、近いほうから順にまくと、ベーシックでは勝ちです。" }
    card_laps { en: "With a lap: sow pit 1 first, and it leaves the row of 17.", ja: "盤を1周する形：最初に1番の穴をまくと、17個の並びになります。" }
}

impl Text {
    pub(super) fn move_hint(self, seek: Seek, left: u64) -> Sentence {
        let advice = match seek {
            Seek::ExtraTurn => self.seek_extra_turn(),
            Seek::Safety => self.seek_safety(),
            Seek::Capture => self.seek_capture(),
        };
        Sentence::new(self.moves_to_go(Moves(left)), advice)
    }

    pub(super) fn astray(self, played: Move) -> Sentence {
        match played.landing {
            Hollow::Store(_) => Sentence::new(self.chain_spoiled(), self.nearest_first()),
            Hollow::Pit(Side::Near, pit) => {
                Sentence::new(self.ends_in_yours(pit), self.ends_the_turn())
            }
            Hollow::Pit(Side::Far, _) => Sentence::new(self.ends_in_theirs(), self.ends_the_turn()),
        }
    }
}
