use tchoukaillon::Pit;
use tchoukaillon_app::pages::build::Story;

use super::{Sentence, Text};

phrases! {
    stones_built { en: "stones, built up", ja: "個まで逆向きに作る" }
    stone_built { en: "stone, built up", ja: "個まで逆向きに作る" }
    add_stone { en: "Add a stone", ja: "石を増やす" }
    remove_stone { en: "Remove a stone", ja: "石を減らす" }
    watch_it_clear { en: "Watch it clear", ja: "クリアまで再生" }
    ask_first { en: "Ask first", ja: "先に予想する" }
    boards_so_far { en: "The boards so far", ja: "ここまでの盤面" }

    which_pit_next { en: "Which pit does the next stone fill?", ja: "石を1個増やすと、どの穴が埋まるでしょう？" }
    pick_to_find_out { en: "Pick one to find out.", ja: "穴を選んでみましょう。" }
    nearest_empty(pit: Pit) { en: "The nearest empty pit is pit {pit}.", ja: "大穴にいちばん近い空の穴は、{pit}番です。" }
    none_empty(pit: Pit) { en: "No pit is empty, so pit {pit} opens.", ja: "空の穴がないので、{pit}番の穴を開けます。" }
    fill_first { en: "It gets one stone from the store.", ja: "大穴から石を1個戻します。" }
    fill(pit: Pit) { en: "It gets {pit}: one from the store, and one from each pit between.", ja: "大穴と途中の穴から1個ずつ、計{pit}個を戻します。" }
    filling(pit: Pit) { en: "Filling pit {pit}.", ja: "{pit}番の穴に石を集めています。" }
    sowing_backwards { en: "This is a move, played backwards.", ja: "石をまく動きの逆再生です。" }
    gives_one_back { en: "That gives one stone back to the store.", ja: "石が1個、大穴に戻ります。" }
    right_pit(pit: Pit) { en: "Right: pit {pit}. Now add a stone.", ja: "正解！ 石を増やすと{pit}番が埋まります。" }
    it_is_nearest_empty { en: "It is the nearest empty pit, so each pit before it has a stone to give.", ja: "いちばん近い空の穴なので、途中のどの穴からも石を取れます。" }
    wrong_pit(guess: Pit, pit: Pit) { en: "Not pit {guess}, but pit {pit}.", ja: "{guess}番ではなく、{pit}番の穴です。" }
    must_be_empty { en: "A pit that was just sown is empty, so only an empty one can be filled.", ja: "まいた直後の穴は空なので、戻せるのは空の穴だけです。" }
    none_to_give(pit: Pit) { en: "Each pit on the way must give a stone, and pit {pit} has none.", ja: "途中の穴から1個ずつ取りますが、{pit}番の穴には石がありません。" }
    largest_board { en: "This is the largest board there is room for.", ja: "これが、扱えるいちばん大きな盤面です。" }
}

impl Text {
    pub fn build_story(self, story: Story) -> Sentence {
        match story {
            Story::Largest => Sentence::new(self.largest_board(), ""),
            Story::Asking => Sentence::new(self.which_pit_next(), self.pick_to_find_out()),
            Story::ToFill { pit, is_new } => Sentence::new(
                if is_new { self.none_empty(pit) } else { self.nearest_empty(pit) },
                if pit == Pit::FIRST { self.fill_first().into() } else { self.fill(pit) },
            ),
            Story::Right(pit) => Sentence::new(self.right_pit(pit), self.it_is_nearest_empty()),
            Story::NotEmpty { guess, pit } => {
                Sentence::new(self.wrong_pit(guess, pit), self.must_be_empty())
            }
            Story::NotNearest { guess, pit } => {
                Sentence::new(self.wrong_pit(guess, pit), self.none_to_give(pit))
            }
            Story::Filling(pit) => Sentence::new(self.filling(pit), self.sowing_backwards()),
            Story::Emptying(pit) => Sentence::new(self.sowing_pit(pit), self.gives_one_back()),
        }
    }
}
