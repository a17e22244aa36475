//! Learn: its controls, and what it says as a task is played.

mod best_turn;
mod card;
mod courses;
mod puzzles;
mod two_rows;
mod why;
mod worksheet;

use courses::QuestionWords;
use tchoukaillon::{Board, Pit};
use tchoukaillon_app::course::{Topic, Unit};
use tchoukaillon_app::pages::learn::{Learn, Story};
use tchoukaillon_app::saved::{Finish, Trouble};
use tchoukaillon_kalah::Side;

use super::{Pits, Sentence, Steps, Stones, Text};

phrases! {
    new_to_this { en: "New to this?", ja: "はじめての方へ" }
    learn_it { en: "Learn it in three minutes", ja: "ひとり用を3分で覚える" }
    puzzles { en: "Puzzles", ja: "パズル" }
    all_lessons { en: "All lessons", ja: "レッスン一覧" }
    all_puzzles { en: "All puzzles", ja: "パズル一覧" }
    place_in_list(number: u64, all: u64) { en: "{number} of {all}", ja: "{number} / {all}" }
    done_of(done: u64, all: u64) { en: "{done} of {all} done", ja: "{done} / {all} クリア" }
    before_and_after { en: "Before and after this one", ja: "前後のレッスンとパズル" }
    show_me_how { en: "Show me", ja: "お手本" }
    try_again { en: "Try again", ja: "もう一度" }
    restart_task { en: "Restart", ja: "ならべなおす" }
    restart_lesson { en: "Restart", ja: "はじめの問題へ" }
    go_on { en: "Continue", ja: "つづける" }
    next_lesson { en: "Next lesson", ja: "次のレッスン" }
    next_puzzle { en: "Next puzzle", ja: "次のパズル" }
    to_the_puzzles { en: "First puzzle", ja: "パズルへ" }
    choices { en: "Choose an answer", ja: "答えを選ぶ" }
    not_known_yet { en: "to be found", ja: "これから調べる盤面" }
    one_pit_fewer { en: "Fewer pits", ja: "穴を少なく" }
    one_pit_more { en: "More pits", ja: "穴を多く" }
    ratio_key { en: "pits × pits ÷ stones", ja: "穴の数 × 穴の数 ÷ 石の数" }

    done_unaided { en: ", done", ja: "（クリア）" }
    done_helped { en: ", done with help", ja: "（ヒントつきでクリア）" }
    key_unaided { en: "Done", ja: "クリア" }
    key_helped { en: "Done with help", ja: "ヒントつきでクリア" }
    kept_here { en: "Your progress is kept in this browser, and never leaves it. Safari deletes it after seven days without a visit, and an app on the home screen keeps its own.", ja: "進み具合はこのブラウザだけに保存され、外には送られません。Safariでは、7日間開かないと消えます。ホーム画面に追加したアプリでは、別に保存されます。" }
    storage_refused { en: "Progress is not kept: this browser's storage is off or full.", ja: "ブラウザの保存領域が無効かいっぱいのため、進み具合は保存されません。" }
    storage_unreadable { en: "Progress is not kept: the saved data is damaged, or from a later version. Start again, in Learn, clears it.", ja: "保存データが壊れているか新しい版のもののため、進み具合は保存されません。「学ぶ」の「はじめからやり直す」で消せます。" }
    start_again { en: "Start again", ja: "はじめからやり直す" }
    really_start_again { en: "Forget every finished lesson and puzzle?", ja: "レッスンとパズルの記録をすべて消しますか？" }
    forget_progress { en: "Forget my progress", ja: "記録を消す" }
    keep_progress { en: "Keep it", ja: "消さない" }
    path_credit { en: "The one-turn clear follows the path of an article on note:", ja: "「1回の手番でクリア」の流れは、noteの次の記事を参考にしています。" }

    follow_last_stone { en: "Watch where the last one lands.", ja: "最後の石がどこに入るか、見てみましょう。" }
    missed_store(pit: Pit, stones: Stones, steps: Steps) { en: "{stones}, but pit {pit} is {steps} from the store.", ja: "{pit}番の穴は{stones}、でも大穴まで{steps}でした。" }
    ends_short(pit: Pit) { en: "The last stone stopped in pit {pit}, and that ends your turn.", ja: "最後の石が{pit}番の穴で止まったので、手番は終わりです。" }
    ends_past { en: "The last stone ran past the store, and that ends your turn.", ja: "最後の石が大穴を通り過ぎたので、手番は終わりです。" }
    now_overfull(pit: Pit) { en: "Now pit {pit} has one stone too many.", ja: "{pit}番の穴の石が、1個多くなってしまいました。" }
    was_ready { en: "It was ready, but now its last stone would run past the store.", ja: "「ぴったり」だったのに、これでは最後の石が大穴を通り過ぎます。" }
    grown_to(board: Board) { en: "Yes: that is the winning board of {board}.", ja: "正解！ {board}の勝ちパターンです。" }
    and_the_next { en: "Which pit makes the next one?", ja: "次は、どの穴に戻せばよいでしょう？" }
    misfilled(pit: Pit, stones: u64, steps: Steps) { en: "Pit {pit} now holds {stones}, and is {steps} away.", ja: "{pit}番の穴は石が{stones}個、でも大穴まで{steps}。" }
    was_not_empty { en: "That is too many. A pit that has just been sown is empty, so choose an empty one.", ja: "多すぎます。まいた直後の穴は空なので、空の穴を選びましょう。" }
    had_none_to_give { en: "That is too few: an empty pit on the way had no stone to give.", ja: "足りません。途中に空の穴があり、そこからは石を取れませんでした。" }
    board_uses(board: Board, pits: Pits) { en: "The winning board of {board} uses {pits}.", ja: "{board}の勝ちパターンは、{pits}を使います。" }
    room_for_more { en: "There is room for more.", ja: "まだ増やせます。" }
    needs_more_pits { en: "That is too many pits.", ja: "これでは穴が足りません。" }
    not_open_yet(pit: u64) { en: "Pit {pit} has not opened yet.", ja: "{pit}番の穴は、まだ開いていません。" }
    opened_before(pit: u64) { en: "Pit {pit} had opened before that.", ja: "{pit}番の穴は、もっと前に開いています。" }
    digits_spell(board: Board) { en: "Those digits make this board, of {board}.", ja: "その数字は、この{board}の盤面です。" }
    count_the_stones { en: "The digits add up to the stones. Try another.", ja: "数字を全部足すと石の数になります。ほかを選んでみましょう。" }
    not_that_pit(picked: Pit) { en: "Pit {picked} is not the next one.", ja: "次は{picked}番の穴ではありません。" }
    next_term_in(next: Pit) { en: "The next term is the count in pit {next}.", ja: "次の項は、{next}番の穴の石の数です。" }
}

impl Text {
    pub fn unit_title(self, unit: Unit) -> String {
        match unit {
            Unit::Lesson(lesson) => self.lesson(lesson).title.into(),
            Unit::Puzzle(puzzle) => self.level_of(self.kind_title(puzzle.kind()), puzzle.level()),
        }
    }

    /// As it is named from a unit beside it, which need not repeat their kind.
    pub fn neighbour_title(self, here: Unit, other: Unit) -> String {
        match (here, other) {
            (Unit::Puzzle(here), Unit::Puzzle(other)) if here.kind() == other.kind() => {
                self.level(other.level())
            }
            _ => self.unit_title(other),
        }
    }

    pub fn unit_intro(self, unit: Unit) -> &'static str {
        match unit {
            Unit::Lesson(lesson) => self.lesson(lesson).intro,
            Unit::Puzzle(puzzle) => self.kind_intro(puzzle.kind()),
        }
    }

    pub fn unit_onward(self, unit: Unit) -> &'static str {
        match unit {
            Unit::Lesson(lesson) => self.lesson(lesson).onward,
            Unit::Puzzle(_) => self.analyse_in_kalah(),
        }
    }

    pub fn finish(self, finish: Finish) -> &'static str {
        match finish {
            Finish::Unaided => self.done_unaided(),
            Finish::Helped => self.done_helped(),
        }
    }

    pub fn not_kept(self, trouble: Trouble) -> &'static str {
        match trouble {
            Trouble::Refused => self.storage_refused(),
            Trouble::Unreadable => self.storage_unreadable(),
        }
    }

    pub fn learn_story(self, model: &Learn, story: &Story) -> Sentence {
        let retry = || self.asked_and_told(model).retry;
        match *story {
            Story::Asked => self.asked_and_told(model).asked,
            Story::Told => self.asked_and_told(model).told,
            Story::Empty(pit) => {
                Sentence::new(self.nothing_in_pit(pit), self.pick_one_with_stones())
            }
            Story::Ready(pit) => Sentence::new(self.ready(pit), self.follow_last_stone()),
            Story::Sowing(pit) => self.sowing(pit),
            Story::TakingBack(pit) => Sentence::new(self.taking_back(pit), ""),
            Story::Again { stored, left } => {
                Sentence::new(self.in_the_store(), self.tally(stored, left))
            }
            Story::Missed { pit, stones, end } => Sentence::new(
                self.missed_store(pit, Stones(stones), Steps(pit.get())),
                end.map_or(self.ends_past().into(), |end| self.ends_short(end)),
            ),
            Story::Overfilled(pit) => Sentence::new(self.now_overfull(pit), self.was_ready()),
            Story::Filling(pit) => Sentence::new(self.filling(pit), self.sowing_backwards()),
            Story::Grown(board) => Sentence::new(self.grown_to(board), self.and_the_next()),
            Story::Misfilled { pit, stones, was_empty } => Sentence::new(
                self.misfilled(pit, stones, Steps(pit.get())),
                if was_empty { self.had_none_to_give() } else { self.was_not_empty() },
            ),
            Story::Guessed { topic, board, is_low } => self.guessed(topic, board, is_low),
            Story::Looking(board) if model.is_won() => Sentence::new(self.pits_used(board), ""),
            Story::Looking(board) => {
                Sentence::new(self.pits_used(board), self.asked_and_told(model).asked.lead)
            }
            Story::Misread { picked, next } => {
                Sentence::new(self.not_that_pit(picked), self.next_term_in(next))
            }
            Story::ToPlace(stones) => {
                Sentence::new(self.to_place(Stones(stones)), self.how_to_lay())
            }
            Story::AllPlaced => Sentence::new(self.all_placed(), self.will_it_clear()),
            Story::Lifted(pit) => Sentence::new(self.lifted_from(pit), self.where_to()),
            Story::Hint(hint) => self.puzzle_hint(hint),
            Story::Stuck(ref chain) => self.stuck(chain),
            Story::Kalah(story) => self.two_rows_story(story),
            Story::NotYours => Sentence::new(self.not_your_pit(), self.yours_are_near()),
            Story::Astray(played) => Sentence::new(self.astray(played), retry()),
            Story::LetWin => Sentence::new(self.they_emptied(), retry()),
            Story::LetCapture(stones) => Sentence::new(self.captures(Side::Far, stones), retry()),
            Story::Coached { habit, missed, goes_again } => self.coached(habit, missed, goes_again),
            Story::Reply(reply) => self.why_reply(reply, self.asked_and_told(model)),
            Story::Ended(position) => self.ended(position),
            Story::Outplayed { stored, reply } => Sentence::new(
                self.turn_loses(),
                self.stored_and_reply(Stones(stored), Stones(reply)),
            ),
        }
    }

    fn asked_and_told(self, model: &Learn) -> QuestionWords {
        match (model.question(), model.unit()) {
            (Some(question), _) => self.question(question),
            (None, Unit::Puzzle(puzzle)) => self.puzzle(puzzle),
            (None, Unit::Lesson(_)) => Default::default(),
        }
    }

    fn guessed(self, topic: Topic, board: Board, is_low: bool) -> Sentence {
        let uses = |why: String| Sentence::new(self.pits_used(board), why);
        match (topic, is_low) {
            (Topic::Digits { .. }, _) => {
                Sentence::new(self.digits_spell(board), self.count_the_stones())
            }
            (Topic::Opening(pit), true) => uses(self.not_open_yet(pit)),
            (Topic::Opening(pit), false) => uses(self.opened_before(pit)),
            (Topic::MostStones, true) => uses(self.room_for_more().into()),
            (Topic::MostStones, false) => uses(self.needs_more_pits().into()),
        }
    }

    fn pits_used(self, board: Board) -> String {
        self.board_uses(board, Pits(board.pit_count()))
    }
}
