//! Trying a mistake again, and judging the pit that is tried.
//!
//! A review blames a move only for a loss beyond the doubt of its estimates. That doubt earns no
//! praise: a pit is right only if no other is seen to be better.

use tchoukaillon_kalah::{Choice, Game, Pit, Position, Review, Verdict};

use super::prospect::{Cost, Prospect};
use super::status::{Effort, Status};

/// The most positions for the pit that is tried. Only a hard proof takes them.
const BUDGET: u64 = 12_000_000;

/// The search of the pit that is being tried.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Retry {
    pub effort: Effort,
    verdict: Option<Box<Verdict>>,
}

/// How the reader is getting on with a mistake that they are trying again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Asked,
    /// This pit's search has not finished.
    Unjudged(Pit, Status),
    /// The search can show neither that this pit loses nothing, nor that it is a mistake.
    TooClose(Pit),
    Right(Choice, Prospect),
    /// With the other side's turn that punishes it, which is empty if the game ends first.
    Wrong {
        choice: Choice,
        cost: Cost,
        reply: Vec<Pit>,
    },
}

impl Default for Retry {
    fn default() -> Self {
        Self { effort: Effort::new(BUDGET), verdict: None }
    }
}

impl Retry {
    /// Takes the review of a game whose only move is the pit that is tried, once that is as sure
    /// as the verdict on the mistake.
    pub fn record(&mut self, review: &Review, mistake: &Verdict, is_final: bool) {
        let is_proved = review.verdict(0).is_some_and(|verdict| verdict.loss.is_proved());
        if is_final || is_proved || (review.is_settled() && !mistake.loss.is_proved()) {
            self.effort.status = Status::Finished;
            self.verdict = review.verdict(0).cloned().map(Box::new);
        }
    }

    /// `mistake` is the review's verdict on the move that was made from this position.
    pub fn judge(&self, position: Position, mistake: &Verdict, pit: Pit) -> Attempt {
        let reviewed = mistake.choice(pit);
        let is_judged = pit == mistake.pit || mistake.best.pits().next() == Some(pit);
        let choice = match reviewed.filter(|choice| is_judged || choice.loss.is_proved()) {
            Some(choice) => Some(choice.clone()),
            None if self.effort.status != Status::Finished => {
                return Attempt::Unjudged(pit, self.effort.status);
            }
            None => self.verdict.as_ref().and_then(|second| mistake.choice_given(second)),
        };
        // An estimate is no match for a proof, and cannot overrule a lower one that the review shows.
        let is_best_proved =
            mistake.before.is_proved() || self.verdict.iter().any(|it| it.before.is_proved());
        let is_doubted = is_best_proved || reviewed.is_some_and(|it| it.loss.get() > 0);
        match choice {
            Some(choice) if choice.is_mistake => Attempt::Wrong {
                cost: Cost::of(choice.loss, position.rules()),
                reply: reply(position, &choice),
                choice,
            },
            Some(choice) if choice.loss.get() == 0 && (choice.loss.is_proved() || !is_doubted) => {
                let prospect = Prospect::of(choice.value, position.rules());
                Attempt::Right(choice, prospect)
            }
            _ => Attempt::TooClose(pit),
        }
    }
}

/// The other side's pits in a choice's line.
fn reply(position: Position, choice: &Choice) -> Vec<Pit> {
    let mut game = Game::new(position);
    let moves = choice.line.iter().map_while(|&pit| game.play(pit).ok());
    moves.filter(|played| Some(played.side) != position.mover()).map(|played| played.pit).collect()
}
