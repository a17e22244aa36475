use tchoukaillon_kalah::{Game, Position, Rules};

use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::course::board::BRANCHES;
use crate::course::{Branch, Problem, TurnGoal};
use crate::kalah::StagedGame;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;

/// A choice between the two ways to win. Neither is wrong, and it can be changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChooseRules {
    /// A place in [`Self::endings`].
    chosen: Option<u64>,
}

impl ChooseRules {
    /// The choice for a reader who does not know: Kalah, which Play opens with too.
    pub const DEFAULT: u64 = 1;

    /// For each choice, a game that the near side has won.
    pub fn endings() -> [Position; 2] {
        [(Rules::Basic, [3, 1, 4, 2, 5, 3], [6, 6]), (Rules::Kalah, [0; 6], [36, 12])].map(
            |(rules, far, stores)| {
                Problem { rules, near: [0; 6], far, stores, goal: TurnGoal::Win }.position()
            },
        )
    }

    pub fn branch(&self) -> Option<&'static Branch> {
        let rules = Self::endings().get(usize::try_from(self.chosen?).ok()?)?.rules();
        BRANCHES.iter().find(|branch| branch.rules == rules)
    }
}

impl Playable for ChooseRules {
    fn act(&mut self, act: Act) {
        match act {
            Act::Choose(choice) if choice < Self::endings().len() as u64 => {
                self.chosen = Some(choice);
            }
            Act::ShowMe => self.chosen = self.chosen.or(Some(Self::DEFAULT)),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        self.chosen.map_or(Standing::Open, |_| Standing::Won)
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.chosen.map(SavedAct::Choose).into_iter().collect()
    }

    fn story(&self) -> Story {
        self.branch().map_or(Story::Asked, |branch| Story::Chose(branch.rules))
    }

    fn showing(&self) -> Showing {
        StagedGame::new(Game::new(Position::default())).showing()
    }
}
