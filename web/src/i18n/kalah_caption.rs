//! The words above and below Kalah's board.

use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{Caption, Kalah, Purpose, SetupState, Status};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Goal, Outcome, Position};

use super::kalah::Who;
use super::{Sentence, Text};

phrases! {
    setting_up { en: "Setting up", ja: "盤面を並べる" }
    exploring { en: "Trying a line", ja: "別の手順を検討中" }
    following { en: "Following a game", ja: "対戦を追う" }

    copy_your_board { en: "Copy your board with + and −.", ja: "＋と−で、手もとの盤面のとおりに並べます。" }
    a_tap_plays { en: "A tap on a pit plays it.", ja: "盤の穴をタップすると、その穴をまきます。" }
    game_is_kept { en: "Undo brings your game back.", ja: "元の対戦は、「1手戻す」で戻せます。" }
    has_empty_row { en: "A row is empty.", ja: "空の列があります。" }
    both_need_stones { en: "Both rows need a stone for the game to go on.", ja: "対戦を続けるには、両方の列に石が必要です。" }
    text_was_refused { en: "What you typed is not on the board.", ja: "入力した内容は、盤面に反映されていません。" }
    correct_it_first { en: "Correct it first, or press Escape to drop it.", ja: "先に入力を直してください。" }

    finding_a_hint { en: "Looking for a good pit…", ja: "よい手を探しています…" }
    try_pit(pit: Pit) { en: "Try pit {pit}.", ja: "{pit}番の穴がおすすめです。" }
    computer_failed { en: "The computer’s search failed.", ja: "コンピューターの探索に失敗しました。" }
    search_failed { en: "The search failed before it was finished.", ja: "探索が、途中で失敗しました。" }
}

impl Text {
    /// Above the board, and on the tab.
    pub fn kalah_title(self, model: &Kalah) -> String {
        let (seen, opponent) = (model.staged().shown_position(), model.opponent());
        match model.review() {
            _ if model.setting_up().is_some() => self.setting_up().into(),
            Some(review) if !model.has_line() => self.result(review.game().position(), opponent),
            _ if model.has_line() => self.exploring().into(),
            _ => self.kalah_headline(seen, opponent),
        }
    }

    pub fn menu_title(self, model: &Kalah) -> String {
        let rules = self.rules_title(model.staged().position().rules());
        let who = if model.is_following() {
            self.following()
        } else {
            self.opponent_title(model.opponent())
        };
        format!("{rules} · {who}")
    }

    pub fn caption(self, caption: &Caption, position: Position, opponent: Opponent) -> Sentence {
        let alone = |lead: &str| Sentence::new(lead, "");
        match caption {
            Caption::Story(story) => self.kalah_story(*story, opponent),
            Caption::Refused(hollow) => self.refusal(*hollow, position),
            Caption::SettingUp(state) => match state {
                SetupState::Ready => Sentence::new(self.copy_your_board(), self.a_tap_plays()),
                SetupState::GameKept => Sentence::new(self.copy_your_board(), self.game_is_kept()),
                SetupState::EmptyRow => {
                    Sentence::new(self.has_empty_row(), self.both_need_stones())
                }
                SetupState::RefusedText => {
                    Sentence::new(self.text_was_refused(), self.correct_it_first())
                }
            },
            Caption::Failed(Purpose::ComputersTurn(_)) => alone(self.computer_failed()),
            Caption::Failed(_) => alone(self.search_failed()),
            Caption::Hint(None) => alone(self.finding_a_hint()),
            Caption::Hint(Some(pit)) => alone(&self.try_pit(*pit)),
            Caption::Searching(Status::Running) => alone(self.searching()),
            Caption::Searching(_) => alone(self.search_stopped()),
            Caption::Guide { guide, .. } => self.guide(guide),
            Caption::Unjudged(status) => self.unjudged(*status),
            Caption::Verdict(remark) => self.remark(remark, opponent),
            Caption::Attempt(attempt, verdict) => self.attempt(attempt, verdict, opponent),
            Caption::Blameless { flawless, is_proved } => {
                self.blameless(*flawless, *is_proved, opponent)
            }
        }
    }

    /// How a reviewed game ended, if it has.
    fn result(self, end: Position, opponent: Opponent) -> String {
        let winner = match end.outcome() {
            Some(Outcome::Won(winner)) => winner,
            Some(Outcome::Draw) => return self.a_draw().into(),
            None => return self.review().into(),
        };
        let result = match Who::of(winner, opponent) {
            Who::Computer => self.pick("You lost", "あなたの負け").into(),
            _ => [self.player_name(winner, opponent), self.pick(" won", "の勝ち")].concat(),
        };
        match end.rules().goal() {
            Goal::MostStones => {
                self.result_by(&result, end.score(winner).abs_diff(end.score(!winner)).into())
            }
            Goal::EmptyRow => result,
        }
    }
}
