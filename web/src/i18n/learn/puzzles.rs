use tchoukaillon::Pit;
use tchoukaillon_app::course::{Kind, Layout, Puzzle, Task};
use tchoukaillon_app::pages::learn::Hint;
use tchoukaillon_app::solitaire::Chain;

use super::courses::QuestionWords;
use crate::i18n::{Sentence, Stones, Text};

phrases! {
    level_of(kind: &str, level: u64) { en: "{kind} #{level}", ja: "{kind} 第{level}問" }
    level(level: u64) { en: "Puzzle #{level}", ja: "第{level}問" }
    play_it { en: "Play it", ja: "まいてみる" }
    skip_to_end { en: "Skip to the end", ja: "最後までとばす" }
    pit_covered(pit: Pit) { en: "Pit {pit}: covered", ja: "{pit}番の穴：かくれています" }

    lay_out(stones: Stones) { en: "Lay out {stones} so that they clear.", ja: "{stones}を、クリアできるように並べましょう。" }
    how_to_lay { en: "Tap a pit to put a stone in, and − to take one out.", ja: "穴をタップすると石が入り、− で戻せます。" }
    fill_covered { en: "What lies under each question mark?", ja: "「?」の穴には、石が何個入るでしょう？" }
    how_to_fill { en: "Tap a covered pit to put a stone in, and − to take one out or leave it empty.", ja: "タップで石が入ります。減らすときや空にするときは − を押します。" }
    which_stone { en: "Which stone is in the wrong pit?", ja: "まちがった穴にある石は、どれでしょう？" }
    how_to_put_right { en: "Tap its pit, and then the pit where it belongs.", ja: "その穴をタップしてから、正しい穴をタップします。" }
    to_place(stones: Stones) { en: "{stones} still to place.", ja: "あと{stones}です。" }
    all_placed { en: "Every stone is placed.", ja: "すべての石を置きました。" }
    will_it_clear { en: "Will it clear? Play it and see.", ja: "クリアできるか、まいてみましょう。" }
    lifted_from(pit: Pit) { en: "A stone from pit {pit}. Where does it belong?", ja: "{pit}番の穴の石を、どこへ動かしますか？" }
    where_to { en: "Tap that pit, or this one again to put it back.", ja: "行き先の穴をタップします。同じ穴をタップすると、やめられます。" }
    solved(stones: Stones) { en: "Solved: {stones} in one turn!", ja: "正解！ 1回の手番で{stones}をクリア！" }
    stuck_with_none { en: "No pit is ready, so this row cannot start.", ja: "「ぴったり」の穴がなく、始められません。" }
    stuck_after(stored: Stones) { en: "Stuck, with {stored} in the store.", ja: "{stored}を入れたところで、行きづまりました。" }
    left_overfull(pits: &[Pit]) { en: "There are too many left in {pits}.", ja: "{pits}は、石が多すぎます。" }
    left_short(pits: &[Pit]) { en: "There are too few left in {pits}.", ja: "{pits}は、石が足りません。" }

    hint_outwards(pit: Pit, left: u64) { en: "Pit {pit} and those beyond share {left}. How many stay in pit {pit}?", ja: "{pit}番とその奥で石は{left}個。{pit}番には何個？" }
    why_outwards(each: u64) { en: "Each move from farther out carries {each} stones away from there, so those pits need a multiple of {each}. The remainder stays here.", ja: "奥の穴をまくたびに、奥の石は{each}個ずつ減ります。だから奥の合計は{each}の倍数で、余りがこの穴に入ります。" }
    why_all_stay(needed: u64) { en: "A pit farther out would need at least {needed} to be ready, and there are not so many.", ja: "これより奥の穴が「ぴったり」になるには{needed}個以上いるので、奥には置けません。" }
    hint_inwards(pit: Pit, beyond: u64) { en: "Beyond pit {pit} the stones add up to {beyond}. Top that up to a multiple of {pit}.", ja: "{pit}番より奥の石は計{beyond}個。足して{pit}の倍数にしましょう。" }
    why_inwards(pit: Pit) { en: "Each move from pit {pit} or beyond carries {pit} stones out of those pits, and none may be left.", ja: "{pit}番やその奥をまくたびに、そこの石は{pit}個ずつ減り、最後は0個になるからです。" }
    hint_either(pit: Pit, beyond: u64) { en: "Beyond pit {pit} the stones add up to {beyond}, so it holds 0 or {pit}.", ja: "{pit}番より奥の石は計{beyond}個なので、{pit}番は0個か{pit}個。" }
    why_either { en: "Any pit and those beyond it must add up to a multiple of its number. Test both on the nearer pits.", ja: "どの穴も、その奥と合わせると番号の倍数になります。手前の穴で両方を確かめましょう。" }
    nothing_to_change { en: "There is nothing left to change.", ja: "もう直すところはありません。" }
}

impl Text {
    pub fn kind_title(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Lay => self.pick("Lay it out", "並べてみよう"),
            Kind::Hidden => self.pick("Hidden pits", "かくれた穴"),
            Kind::Stray => self.pick("One stone out of place", "迷子の石"),
            Kind::Best => self.pick("Find the best turn", "最善の手順を探す"),
        }
    }

    pub(super) fn kind_intro(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Lay => self.pick(
                "Make a winning board from the stones in the store.",
                "大穴の石を使って、勝ちパターンを作ります。",
            ),
            Kind::Hidden => {
                self.pick("Only one winning board fits.", "当てはまる勝ちパターンは、ひとつだけ。")
            }
            Kind::Stray => self.pick(
                "Move a single stone, and this row will clear.",
                "石を1個動かすだけで、クリアできる並びになります。",
            ),
            Kind::Best => self.pick(
                "Kalah, captures and all: the fuller store wins.",
                "横取りありのカラハで、大穴の石の数を競います。",
            ),
        }
    }

    /// What is asked, and what is told once it is solved.
    pub(super) fn puzzle(self, puzzle: Puzzle) -> QuestionWords {
        let Task::Arrange(answer, layout) = puzzle.task() else {
            return [
                self.find_the_turn(),
                self.mind_the_reply(),
                self.found_the_turn(),
                self.only_win(),
            ]
            .into();
        };
        let stones = answer.stones();
        let asked = match layout {
            Layout::Empty => Sentence::new(self.lay_out(Stones(stones)), self.how_to_lay()),
            Layout::Hidden(_) => Sentence::new(self.fill_covered(), self.how_to_fill()),
            Layout::Stray { .. } => Sentence::new(self.which_stone(), self.how_to_put_right()),
        };
        let told = Sentence::new(self.solved(Stones(stones)), self.only_row());
        QuestionWords { asked, told, ..QuestionWords::default() }
    }

    pub(super) fn puzzle_hint(self, hint: Hint) -> Sentence {
        match hint {
            Hint::AllStay { pit, left } => {
                Sentence::new(self.hint_outwards(pit, left), self.why_all_stay(pit.get() + 1))
            }
            Hint::Outwards { pit, left } => {
                Sentence::new(self.hint_outwards(pit, left), self.why_outwards(pit.get() + 1))
            }
            Hint::Either { pit, beyond } => {
                Sentence::new(self.hint_either(pit, beyond), self.why_either())
            }
            Hint::Inwards { pit, beyond } => {
                Sentence::new(self.hint_inwards(pit, beyond), self.why_inwards(pit))
            }
            Hint::Move { seek, left } => self.move_hint(seek, left),
            Hint::Complete => Sentence::new(self.nothing_to_change(), self.will_it_clear()),
        }
    }

    pub(super) fn stuck(self, Chain { moves, overfull, short, .. }: &Chain) -> Sentence {
        let lead = match moves.len() as u64 {
            0 => self.stuck_with_none().into(),
            stored => self.stuck_after(Stones(stored)),
        };
        let overfull = (!overfull.is_empty()).then(|| self.left_overfull(overfull));
        let short = (!short.is_empty()).then(|| self.left_short(short));
        let reasons: Vec<&str> = overfull.iter().chain(&short).map(String::as_str).collect();
        Sentence::new(lead, self.join(&reasons))
    }
}
