//! The order in which a review searches.

use super::Review;
use super::evaluations::Evaluations;
use super::task::Objective;
use crate::{Game, Goal, Position, Turn};

/// One run over a game, from the last move to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Proves each position's value, until one is too hard.
    Values,
    /// Asks only whether the loser is lost, until it is not. That is far less work.
    Winner,
    /// Proves the values on either side of a turning point that is proved.
    TurningPoint,
    /// Estimates the positions among which an unproved turning point must lie.
    Suspects,
    Estimates,
    /// The pits that could have been played in place of each mistake.
    OtherPits,
}

/// The phases that settle a review, and the positions that each may visit.
pub(super) const FIRST_ROUND: [(Phase, u64); 6] = [
    (Phase::Values, 200_000),
    (Phase::Estimates, 300_000),
    (Phase::Winner, 3_000_000),
    (Phase::TurningPoint, 1_200_000),
    (Phase::Suspects, 1_200_000),
    (Phase::OtherPits, 100_000),
];

/// Those that follow, again and again, with [`GROWTH`] times as much to spend.
const LATER_ROUND: [(Phase, u64); 4] = [
    (Phase::Estimates, 1_500_000),
    (Phase::Values, 2_000_000),
    (Phase::OtherPits, 500_000),
    (Phase::Winner, 4_000_000),
];

const GROWTH: u64 = 3;

impl Phase {
    /// The phase that comes after so many others, and its allowance.
    pub fn nth(index: usize) -> (Self, u64) {
        let Some(later) = index.checked_sub(FIRST_ROUND.len()) else { return FIRST_ROUND[index] };
        let (phase, allowance) = LATER_ROUND[later % LATER_ROUND.len()];
        let growth = GROWTH.saturating_pow((later / LATER_ROUND.len()) as u32);
        (phase, allowance.saturating_mul(growth))
    }

    /// Whether each question is harder than the last, and so may have all that is left.
    /// The others share alike.
    pub const fn is_in_series(self) -> bool {
        matches!(self, Self::Values | Self::Winner | Self::TurningPoint)
    }

    /// What it asks, with the first question last.
    pub fn agenda(
        self,
        game: &Game,
        review: &Review,
        evaluations: &Evaluations,
    ) -> Vec<(Position, Objective)> {
        let (end, decided) = (game.moves().len(), review.decided_at());
        let is_found = review.is_turning_point_proved() || decided == Some(0);
        let (steps, objective) = match (self, review.loser()) {
            (Self::Values, _) => (0..=end, Objective::Value),
            (Self::Estimates, _) => (0..=end, Objective::Estimate),
            (Self::OtherPits, _) => return other_pits(game, review, evaluations),
            (Self::Suspects, _) if !is_found => (0..=decided.unwrap_or(end), Objective::Estimate),
            (Self::TurningPoint, _) if is_found => {
                let after = decided.unwrap_or(end);
                (after.saturating_sub(1)..=after, Objective::Value)
            }
            (Self::Winner, Some(loser)) if !is_found => match game.start().rules().goal() {
                Goal::MostStones => (0..=decided.unwrap_or(end), Objective::IsLost(loser)),
                // Who wins is all that there is to a value.
                Goal::EmptyRow => (0..=end, Objective::Value),
            },
            _ => return Vec::new(),
        };
        let positions = steps.map(|step| game.position_after(step));
        positions.filter(|&it| !evaluations.is_proved(it)).map(|it| (it, objective)).collect()
    }
}

/// Where each pit leads, and where the turn that it begins ends.
fn other_pits(
    game: &Game,
    review: &Review,
    evaluations: &Evaluations,
) -> Vec<(Position, Objective)> {
    let mut agenda = Vec::new();
    for (index, verdict) in review.mistakes() {
        let before = game.position_after(index);
        // The other pits are about as hard to prove as the one that was played.
        let proof = verdict.loss.is_proved().then_some(Objective::Value);
        for after in before.playable().filter_map(|pit| before.after(pit)) {
            let rest = evaluations.best(after).filter(|_| after.mover() == before.mover());
            let ends = rest.map(Turn::end).into_iter().chain([after]);
            for position in ends.filter(|&position| !evaluations.is_proved(position)) {
                agenda.extend(
                    proof.into_iter().chain([Objective::Estimate]).map(|it| (position, it)),
                );
            }
        }
    }
    agenda
}
