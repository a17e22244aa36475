//! The words above and below Kalah's board.

use tchoukaillon_app::kalah::Standing;
use tchoukaillon_app::pages::kalah::{Caption, Kalah, Purpose, SetupState, Status, Title};
use tchoukaillon_app::route::{Opponent, Who};

use super::{Sentence, Text, grouped};

impl Text {
    /// Above the board, and on the tab.
    pub fn kalah_title(self, model: &Kalah) -> String {
        match model.title() {
            Title::SettingUp => self.setting_up(),
            Title::Line => self.exploring(),
            Title::Review(standing) => self.result(standing, model.opponent()),
            Title::Game(standing) => self.kalah_headline(standing, model.opponent()),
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

    pub fn caption(self, caption: &Caption, opponent: Opponent) -> Sentence {
        let alone = |lead: String| Sentence::new(lead, "");
        match caption {
            Caption::Story(story) => self.kalah_story(*story, opponent),
            Caption::Refused(refusal) => self.refusal(*refusal),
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
            Caption::Hint(Some(pit)) => alone(self.try_pit(grouped(*pit))),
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
    fn result(self, standing: Standing, opponent: Opponent) -> String {
        let won = |winner| match Who::of(winner, opponent) {
            Who::Computer => self.you_lost(),
            _ => self.player_won(self.player_name(winner, opponent)),
        };
        match standing {
            Standing::ToMove(_) => self.review(),
            Standing::Won { winner, most, least } => {
                self.result_by(won(winner), grouped(most - least))
            }
            Standing::Cleared { winner, .. } => won(winner),
            Standing::Draw(_) => self.a_draw(),
        }
    }
}
