use tchoukaillon::Row;

use super::one_row::{story_of_move, tally};
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;
use crate::solitaire::{Chain, StagedTurn};
use crate::why::Census;

/// Every row of a few stones. The one that is chosen is played as far as it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct TryRows {
    pub rows: Vec<Row>,
    /// Places in `rows`, with the one on the board last.
    tried: Vec<usize>,
    game: StagedTurn,
}

/// By playing it, since that only one row clears is what is to be shown.
fn clears(row: &Row) -> bool {
    row.best_line().len() as u64 == row.stones()
}

impl TryRows {
    pub(super) fn new(census: Census) -> Self {
        let game = StagedTurn::new(Row::default(), Vec::new());
        Self { rows: census.rows(), tried: Vec::new(), game }
    }

    pub fn current(&self) -> Option<usize> {
        self.tried.last().copied()
    }

    /// Whether a row clears, once that has been seen. Finding the winner settles them all.
    pub fn judged(&self, index: usize) -> Option<bool> {
        let is_seen = |&other: &usize| Some(other) != self.current() || !self.is_moving();
        let mut seen = self.tried.iter().copied().filter(is_seen);
        seen.any(|other| other == index || clears(&self.rows[other]))
            .then(|| clears(&self.rows[index]))
    }

    fn play(&mut self, index: usize) {
        let Some(row) = self.rows.get(index) else { return };
        self.tried.retain(|&other| other != index);
        self.tried.push(index);
        self.game = StagedTurn::new(row.clone(), Vec::new());
        self.game.play(row.best_line());
    }
}

impl Playable for TryRows {
    fn act(&mut self, act: Act) {
        match act {
            Act::Choose(index) => self.play(usize::try_from(index).unwrap_or(usize::MAX)),
            Act::ShowMe if self.standing() == Standing::Open => {
                self.play(self.rows.iter().take_while(|row| !clears(row)).count());
            }
            Act::Control(control) => self.game.control(control),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        let is_found = self.tried.iter().any(|&index| clears(&self.rows[index]));
        if is_found { Standing::Won } else { Standing::Open }
    }

    fn is_moving(&self) -> bool {
        self.game.shown_turn().row().next_pit().is_some()
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.tried.iter().map(|&index| SavedAct::Choose(index as u64)).collect()
    }

    fn story(&self) -> Story {
        story_of_move(&self.game).unwrap_or_else(|| match self.game.start() {
            _ if self.tried.is_empty() => Story::Asked,
            _ if self.is_moving() => tally(&self.game),
            row if clears(row) => Story::Told,
            row => Story::Stuck(Chain::of(row)),
        })
    }

    fn showing(&self) -> Showing {
        self.game.showing()
    }
}
