//! The words above and below Kalah's board.

use tchoukaillon_app::kalah::Standing;
use tchoukaillon_app::pages::kalah::{Caption, Kalah, Purpose, Status, Title};
use tchoukaillon_app::route::{Opponent, Who};

use super::{Sentence, Stones, Text, grouped};

impl Text {
    /// Above the board, and on the tab.
    pub fn kalah_title(self, model: &Kalah) -> String {
        match model.title() {
            Title::SettingUp(total) => self.setting_up(self.say(Stones(total.into()))),
            Title::Practice => self.practice(),
            Title::Line => self.exploring(),
            Title::Review(standing) => self.result(standing, model.opponent()),
            Title::Game(standing) => self.kalah_headline(standing, Some(model.opponent())),
        }
    }

    pub fn menu_title(self, model: &Kalah) -> String {
        let rules = self.rules_title(model.staged().position().rules());
        if model.setting_up().is_some() {
            return rules;
        }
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
            Caption::Story(story) => self.kalah_story(*story, Some(opponent)),
            Caption::Refused(refusal) => self.refusal(*refusal),
            Caption::SettingUp(prompt) => self.prompt(*prompt),
            Caption::Failed(Purpose::ComputersTurn(_)) => alone(self.computer_failed()),
            Caption::Failed(_) => alone(self.search_failed()),
            Caption::Hint(None) => alone(self.finding_a_hint()),
            Caption::Hint(Some((pit, merit))) => {
                Sentence::new(self.try_pit(grouped(*pit)), self.merit(*merit))
            }
            Caption::Searching(Status::Running) => alone(self.searching()),
            Caption::Searching(_) => alone(self.search_stopped()),
            Caption::Guide { guide, .. } => self.guide(guide),
            Caption::Unjudged(status) => self.unjudged(*status),
            Caption::Verdict(remark) => self.remark(remark, opponent),
            Caption::Attempt(attempt, played, unread) => {
                self.attempt(attempt, *played, unread.as_ref(), opponent)
            }
            Caption::Why(why, verdict, moment) => self.why(*why, verdict, *moment),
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
