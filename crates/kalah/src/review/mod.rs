//! What each move of a game cost, and where the game turned.

mod evaluations;
mod line;
mod phase;
mod reason;
mod reviewer;
mod task;
mod verdict;

pub use line::{Line, Lines, Way};
pub use reason::{Difference, Explanation, Reason};
pub use reviewer::Reviewer;
use serde::{Deserialize, Serialize};
pub use verdict::{Choice, Verdict};

use self::evaluations::Evaluations;
use crate::{Game, GameValue, Side};

/// What a [`Reviewer`] has found so far. Moves and steps count from 0.
///
/// The start's value, less the near side's losses, plus the far side's, is the last value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    values: Vec<Option<GameValue>>,
    verdicts: Vec<Option<Verdict>>,
    decided_at: Option<usize>,
    /// Whether the loser is proved not to have been lost just before that step.
    was_open: bool,
    /// In hundredths.
    progress: u8,
}

impl Review {
    fn new(game: &Game, evaluations: &Evaluations) -> Self {
        let steps = 0..=game.moves().len();
        let value = |step| evaluations.value(game.position_after(step), Side::Near);
        let mut review = Self {
            values: steps.clone().map(value).collect(),
            verdicts: game.moves().map(|played| Verdict::new(played, evaluations)).collect(),
            ..Self::default()
        };
        let loser = review.loser();
        let is_lost = |step| evaluations.is_lost(game.position_after(step), loser?);
        review.decided_at = steps.rev().take_while(|&step| is_lost(step) == Some(true)).last();
        let before = review.decided_at.and_then(|step| step.checked_sub(1));
        review.was_open = before.and_then(is_lost) == Some(false);
        review
    }

    /// The near side's value after this many moves. Under Basic rules, only if it is proved.
    pub fn value(&self, step: usize) -> Option<GameValue> {
        *self.values.get(step)?
    }

    /// The verdict on a move, once it has one. Under Basic rules, only if it is proved.
    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.verdicts.get(index)?.as_ref()
    }

    /// Both sides' mistakes, in order.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        let verdicts = self.verdicts.iter().enumerate();
        let found = verdicts.filter_map(|(index, verdict)| Some((index, verdict.as_ref()?)));
        found.filter(|(_, verdict)| verdict.is_mistake)
    }

    /// The side that lost, or that is behind where an unfinished game stops.
    pub fn loser(&self) -> Option<Side> {
        let last = (*self.values.last()?)?.get();
        (last != 0).then_some(if last < 0 { Side::Near } else { Side::Far })
    }

    /// The loser's last move that took its value from zero or more to below zero.
    /// `None` if there is none, or if its loss is an estimate too small to call a mistake.
    pub fn turning_point(&self) -> Option<usize> {
        let loser = self.loser()?;
        let is_losing = |step| self.value_to(loser, step).is_some_and(|value| value.get() < 0);
        let index = (0..self.verdicts.len()).rfind(|&step| !is_losing(step))?;
        self.verdict(index)?.is_mistake.then_some(index)
    }

    /// A side's mistake with the largest loss, and of those the last.
    pub fn costliest(&self, side: Side) -> Option<usize> {
        let own = self.mistakes().filter(|(_, verdict)| verdict.side == side);
        own.max_by_key(|(_, verdict)| verdict.loss.get()).map(|(index, _)| index)
    }

    /// The first step from which every position is proved lost for the loser.
    pub const fn decided_at(&self) -> Option<usize> {
        self.decided_at
    }

    /// Whether the turning point is proved to have lost the game. Its loss may be an estimate.
    pub const fn is_turning_point_proved(&self) -> bool {
        self.was_open
    }

    /// Whether every position and every loss is proved.
    pub fn is_proved(&self) -> bool {
        let is_proved = |value: &Option<GameValue>| value.is_some_and(GameValue::is_proved);
        !self.values.is_empty() && self.values.iter().all(is_proved)
    }

    /// Whether the verdicts are worth reading as a whole. More of them may yet be proved.
    pub const fn is_settled(&self) -> bool {
        self.progress == 100
    }

    /// How near it is to being settled, in hundredths. It may get there with a jump.
    pub const fn progress(&self) -> u8 {
        self.progress
    }

    fn value_to(&self, side: Side, step: usize) -> Option<GameValue> {
        self.value(step).map(|value| if side == Side::Near { value } else { -value })
    }
}
