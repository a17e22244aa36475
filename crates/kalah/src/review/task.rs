//! One question of a review, as it is put to the solver.

use super::evaluations::{Evaluation, Evaluations};
use crate::solver::{AlphaBeta, Deepening, Reaching};
use crate::{Game, GameValue, Position, Side, Turn};

/// A favourite is chosen from this many turns at most.
const TURNS_COMPARED: usize = 200;

/// What a review wants to know of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Objective {
    Estimate,
    Value,
    IsLost(Side),
    /// Which turn keeps this value, which the mover is proved to have.
    BestTurn(i32),
}

/// A question under way.
#[derive(Debug)]
pub(super) struct Task {
    pub position: Position,
    pub objective: Objective,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Deepening(Deepening),
    Reaching(Reaching),
}

impl Task {
    /// `None` if the game is over.
    pub fn new(
        position: Position,
        objective: Objective,
        game: &Game,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let begun = Turn::begin(position)?;
        let mover = begun.side();
        let played = game.moves().find(|played| played.before == position);
        // A tie goes to the turn that was played, or else to one that does not put off its gains.
        let favourite = played
            .and_then(|played| evaluations.turn_from(position, played.pit))
            .or_else(|| Turn::all(position).take(TURNS_COMPARED).max_by_key(Turn::stored))?;
        let work = match objective {
            Objective::Estimate => {
                Work::Deepening(Deepening::new(begun, Some(favourite)).more_patient(u64::MAX))
            }
            Objective::Value => {
                // Most moves lose nothing, so the value after the move is the first guess.
                let guess = evaluations.value(favourite.end(), mover);
                let guess = guess.or(evaluations.value(position, mover)).map_or(0, GameValue::get);
                Work::Deepening(Deepening::new(begun, Some(favourite)).proving(guess))
            }
            Objective::IsLost(side) if side == mover => {
                let hope = evaluations.best(position).cloned().unwrap_or(favourite);
                Work::Reaching(Reaching::new(begun, hope, 0))
            }
            Objective::IsLost(_) => Work::Reaching(Reaching::new(begun, favourite, 1)),
            Objective::BestTurn(value) => Work::Reaching(Reaching::new(begun, favourite, value)),
        };
        Some(Self { position, objective, work })
    }

    /// Searches, and notes what it finds. `None` if the allowance ran out before the answer.
    pub fn advance(&mut self, search: &mut AlphaBeta, evaluations: &mut Evaluations) -> Option<()> {
        let position = self.position;
        match &mut self.work {
            Work::Deepening(line) => {
                while !line.is_proved() {
                    line.deepen(search)?;
                    if let Some((value, best)) = line.value().zip(line.best().cloned()) {
                        evaluations.insert(position, Evaluation { value, best });
                    }
                }
            }
            Work::Reaching(reaching) => match (self.objective, reaching.advance(search)?) {
                (Objective::BestTurn(value), Some(best)) => {
                    let value = GameValue::Proved(value);
                    evaluations.insert(position, Evaluation { value, best });
                }
                (Objective::IsLost(side), turn) => match (position.mover() == Some(side), turn) {
                    (true, Some(saver)) => evaluations.insert_saver(position, saver),
                    (true, None) | (false, Some(_)) => evaluations.insert_loser(position, side),
                    (false, None) => {}
                },
                _ => {}
            },
        }
        Some(())
    }
}
