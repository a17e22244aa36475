//! What happens on two rows, in words that a child of seven can read.
//!
//! Each kanji here needs its reading in `i18n/furigana.rs`.

use tchoukaillon::Pit;
use tchoukaillon_app::kalah::Story;
use tchoukaillon_kalah::{Goal, Habit, Hollow, Move, Outcome, Position, Side};

use crate::i18n::{Sentence, Stones, Text};

phrases! {
    play_on_a_board { en: "Play on a real board", ja: "本物のマンカラであそぶ" }
    review_the_game { en: "Review", ja: "ふりかえり" }
    take_back { en: "Undo", ja: "1手戻す" }
    go_again_badge { en: "Again!", ja: "もういっかい！" }

    you_sow(pit: Pit) { en: "You sow pit {pit}.", ja: "{pit}番の穴をまきます。" }
    they_sow(pit: Pit) { en: "They sow their pit {pit}.", ja: "相手が{pit}番の穴をまきます。" }
    you_are_to_move { en: "Your turn.", ja: "あなたの番です。" }
    they_are_to_move { en: "Now it is their turn.", ja: "つぎは相手の番です。" }
    you_go_again { en: "You go again!", ja: "もう1回できます！" }
    they_go_again { en: "They go again.", ja: "相手がもう1回まきます。" }
    you_capture(stones: Stones) { en: "You capture {stones}!", ja: "{stones}を横取り！" }
    they_capture(stones: Stones) { en: "They capture {stones}.", ja: "{stones}を横取りされました。" }
    a_row_is_empty { en: "A row is empty, so the game is over.", ja: "列が空になったので、おわりです。" }
    rest_is_kept { en: "Each side keeps the stones in its own row.", ja: "のこった石は、その列の人のものです。" }
    not_your_pit { en: "That pit is theirs.", ja: "それは相手の穴です。" }
    yours_are_near { en: "Yours are in the near row.", ja: "自分の穴は、手前の列です。" }
    nothing_in_pit(pit: Pit) { en: "Pit {pit} is empty.", ja: "{pit}番の穴は空です。" }
    pick_one_with_stones { en: "Choose a pit with stones in it.", ja: "石がある穴をえらびましょう。" }

    again_but_wrong { en: "Close! There is a better pit.", ja: "おしい！ もっといい穴があります。" }
    ends_in_yours(pit: Pit) { en: "The last stone fell in your pit {pit}.", ja: "最後の石は、自分の{pit}番の穴でした。" }
    ends_in_theirs { en: "The last stone fell in their row.", ja: "最後の石は、相手の列でした。" }
    ends_the_game { en: "That ends the game, and you do not win.", ja: "これでおわりですが、勝てません。" }
    they_emptied { en: "They emptied their row, and won.", ja: "相手の列が空になって、負けました。" }

    you_won { en: "You win!", ja: "あなたの勝ち！" }
    they_won { en: "They win this time.", ja: "こんどは、相手の勝ちです。" }
    nobody_won { en: "It is a draw.", ja: "ひきわけです。" }
    you_emptied_first { en: "You emptied your row first.", ja: "自分の列を、先に空にできました。" }
    they_emptied_first { en: "They emptied their row first.", ja: "相手の列が、先に空になりました。" }
    stones_each(near: u64, far: u64) { en: "You have {near}, and they have {far}.", ja: "あなたは{near}個、相手は{far}個です。" }
}

impl Text {
    /// A move as it is played out.
    pub(super) fn two_rows_story(self, story: Story) -> Sentence {
        let lead = match story {
            Story::Start(_) => self.you_are_to_move().into(),
            Story::TakingBack(played) => self.taking_back(played.pit),
            Story::Sweeping(_) => return Sentence::new(self.a_row_is_empty(), self.rest_is_kept()),
            Story::Capturing(played) => self.captures(played.side, played.captured.into()),
            Story::Made(played, position) => match (played.side, position.mover()) {
                (Side::Near, Some(Side::Near)) => self.you_go_again().into(),
                (Side::Far, Some(Side::Far)) => self.they_go_again().into(),
                (Side::Near, Some(Side::Far)) => self.they_are_to_move().into(),
                (Side::Far, Some(Side::Near)) => self.you_are_to_move().into(),
                (_, None) => return self.ended(position),
            },
            Story::Sowing(Move { side: Side::Near, pit, .. }) => self.you_sow(pit),
            Story::Sowing(Move { side: Side::Far, pit, .. }) => self.they_sow(pit),
        };
        Sentence::new(lead, "")
    }

    pub(super) fn captures(self, side: Side, stones: u64) -> String {
        match side {
            Side::Near => self.you_capture(Stones(stones)),
            Side::Far => self.they_capture(Stones(stones)),
        }
    }

    pub(super) fn astray(self, played: Move) -> String {
        match (played.outcome, played.landing) {
            (Some(_), _) => self.ends_the_game().into(),
            (None, Hollow::Store(_)) => self.again_but_wrong().into(),
            (None, Hollow::Pit(Side::Near, pit)) => self.ends_in_yours(pit),
            (None, Hollow::Pit(Side::Far, _)) => self.ends_in_theirs().into(),
        }
    }

    pub(super) fn ended(self, position: Position) -> Sentence {
        let (lead, emptied) = match position.outcome() {
            Some(Outcome::Won(Side::Near)) => (self.you_won(), self.you_emptied_first()),
            Some(Outcome::Won(Side::Far)) => (self.they_won(), self.they_emptied_first()),
            Some(Outcome::Draw) | None => (self.nobody_won(), ""),
        };
        let [near, far] = Side::ALL.map(|side| position.score(side).into());
        match position.rules().goal() {
            Goal::EmptyRow => Sentence::new(lead, emptied),
            Goal::MostStones => Sentence::new(lead, self.stones_each(near, far)),
        }
    }

    pub(super) fn coached(self, habit: Habit, missed: Option<Habit>, goes_again: bool) -> Sentence {
        let lead = if goes_again { self.you_go_again() } else { self.you_are_to_move() };
        let (applies, missed) =
            (self.habit(habit).applies, missed.map(|habit| self.habit(habit).missed));
        Sentence::new(lead, self.join(&missed.into_iter().chain([applies]).collect::<Vec<_>>()))
    }

    pub fn habit(self, habit: Habit) -> HabitWords {
        let [rule, applies, missed] = match habit {
            Habit::EmptyRow => self.pick(
                [
                    "If you can empty your row, do it.",
                    "You can empty your row now!",
                    "You could have won last time.",
                ],
                [
                    "自分の列を空にできるときは、空にする。",
                    "いま、列を空にできます！",
                    "さっきは、勝てるところでした。",
                ],
            ),
            Habit::Spoil => self.pick(
                [
                    "If they could empty theirs, give them a stone that stops it.",
                    "Look out: they could empty their row. Stop them!",
                    "Your last move did not stop them.",
                ],
                [
                    "相手が空にできそうなら、石を入れて止める。",
                    "相手が空にできそうです。止めましょう！",
                    "さっきは、相手を止めていませんでした。",
                ],
            ),
            Habit::Farthest => self.pick(
                [
                    "At other times, sow the pit farthest from your store.",
                    "Now try the pit farthest from your store.",
                    "That was not your farthest pit.",
                ],
                [
                    "ふだんは、大穴からいちばん遠い穴をまく。",
                    "いちばん遠い穴をまいてみましょう。",
                    "さっきは、もっと遠い穴がありました。",
                ],
            ),
            Habit::ReadyPit => self.pick(
                [
                    "Sow the nearest ready pit: one that holds its own number.",
                    "There is a ready pit. Can you see it?",
                    "Last time, you passed over the nearest ready pit.",
                ],
                [
                    "大穴に近い「ぴったり」の穴をまく。番号と石の数が同じ穴のこと。",
                    "「ぴったり」の穴があります。どれかな？",
                    "さっきは、近い「ぴったり」を見のがしました。",
                ],
            ),
            Habit::Capture => self.pick(
                [
                    "If no pit is ready, make the biggest capture.",
                    "You can capture now!",
                    "Last time, you missed your biggest capture.",
                ],
                [
                    "「ぴったり」がなければ、いちばん多く横取りする。",
                    "いま、横取りができます！",
                    "さっきは、もっと横取りできました。",
                ],
            ),
            Habit::Nearest => self.pick(
                [
                    "At other times, sow the pit nearest your store.",
                    "Now try the pit nearest your store.",
                    "That was not your nearest pit.",
                ],
                [
                    "ふだんは、大穴にいちばん近い穴をまく。",
                    "大穴にいちばん近い穴をまいてみましょう。",
                    "さっきは、もっと近い穴がありました。",
                ],
            ),
            Habit::EndInStore => self.pick(
                [
                    "If no pit is ready, count ahead for one that still ends in your store.",
                    "A pit can end in your store. Count ahead!",
                    "Last time, you could have ended in your store.",
                ],
                [
                    "「ぴったり」がなければ、先を数えて、大穴で止まる穴をさがす。",
                    "大穴で止まれる穴があります。",
                    "さっきは、大穴で止まれました。",
                ],
            ),
            Habit::StoreMost => self.pick(
                [
                    "At other times, sow the pit that stores the most.",
                    "Which pit stores the most?",
                    "Last time, another pit stored more.",
                ],
                [
                    "ふだんは、大穴にいちばん多く入る穴をまく。",
                    "大穴にいちばん多く入るのは、どれかな？",
                    "さっきは、もっと多く入れられました。",
                ],
            ),
        };
        HabitWords { rule, applies, missed }
    }
}

pub struct HabitWords {
    /// As the card gives it.
    pub rule: &'static str,
    applies: &'static str,
    missed: &'static str,
}
