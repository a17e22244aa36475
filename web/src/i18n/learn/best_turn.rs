//! The puzzles that ask for the best turn of Kalah.

use tchoukaillon_app::pages::learn::Seek;

use crate::i18n::{Moves, Sentence, Stones, Text};

phrases! {
    find_the_turn { en: "Only one choice leads to a win.", ja: "勝てる手順はひとつだけ。見つけましょう。" }
    mind_the_reply { en: "The other side will make no mistakes.", ja: "相手は、まちがえずに打ってきます。" }
    found_the_turn { en: "Solved: that is the best turn!", ja: "正解！ それが最善の手順です。" }
    only_win { en: "With best play from here you win, and after any other turn you lose.", ja: "あとは最善を尽くせば勝ちです。ほかの手順では負けてしまいます。" }
    turn_loses { en: "After that turn, the other side can win.", ja: "その手順では、相手に勝たれてしまいます。" }
    stored_and_reply(stored: Stones, reply: Stones) { en: "It stores {stored}, and their next turn can store {reply}.", ja: "大穴に入ったのは{stored}。相手は次の手番で{reply}まで取れます。" }
    analyse_in_kalah { en: "Analyse it, or play on, in Kalah", ja: "この局面を「対戦」で解析する" }

    moves_to_go(moves: Moves) { en: "From here, the best turn has {moves}.", ja: "最善の手順は、ここからあと{moves}です。" }
    seek_extra_turn { en: "First take an extra turn. It empties a pit, and may bring others into range.", ja: "まずは追加アクションです。空の穴ができ、ほかの穴の石の数も変わります。" }
    seek_capture { en: "End with a capture. See what faces each empty pit, and what they take in reply.", ja: "最後は横取りです。空の穴の向かいと、相手が次にねらえる石を見ましょう。" }
    seek_safety { en: "End quietly. Look at what they could capture next, and leave them the least.", ja: "最後は守りの手です。相手が次に横取りできる石を探し、できるだけ減らしましょう。" }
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
}
