//! What a review says of one move.

use tchoukaillon_kalah::{GameValue, Pit, Verdict};

use super::prospect::{Cost, Prospect};
use super::reviewing::{Flawless, Reviewing};

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub verdict: Verdict,
    pub judgement: Judgement,
    /// What to say of the better pit. The reader is first given the chance to find it.
    pub better: Option<Better>,
    /// At the key move, a person who has won with no mistake.
    pub flawless: Option<Flawless>,
}

/// What a move was, and its place in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    LostNothing,
    LooksSound,
    /// This other pit seems better, but by no more than an estimate can be off.
    TooClose(Pit),
    Mistake(Cost),
    /// With no turning point, the largest loss of stones.
    Costliest(GameValue),
    /// The turning point of a game that is not over.
    LostTheLead,
    SeemsToHaveLost,
    LostTheGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    LeadsTo(Pit, Prospect),
    /// It would only have lost by less.
    LosesLess(Pit),
}

impl Remark {
    pub(super) fn on(review: &Reviewing, index: usize) -> Option<Self> {
        let verdict = review.verdict(index)?;
        let best = verdict.best.pits().next()?;
        let is_proved = review.found()?.is_turning_point_proved();
        let is_key = review.key_move() == Some(index);
        let judgement = match (verdict.loss, review.cost_of(verdict)) {
            (GameValue::Proved(_), None) => Judgement::LostNothing,
            (GameValue::Estimated(..=0), None) => Judgement::LooksSound,
            (GameValue::Estimated(_), None) => Judgement::TooClose(best),
            (_, Some(_)) if review.turning_point() == Some(index) => {
                match review.game().position().mover() {
                    Some(_) => Judgement::LostTheLead,
                    None if is_proved || verdict.loss.is_proved() => Judgement::LostTheGame,
                    None => Judgement::SeemsToHaveLost,
                }
            }
            (_, Some(Cost::Stones(loss))) if is_key => Judgement::Costliest(loss),
            (_, Some(cost)) => Judgement::Mistake(cost),
        };
        let flawless = review.flawless_winner().filter(|_| is_key);
        Some(Self { flawless, ..Self::new(verdict, judgement) })
    }

    pub(super) fn new(verdict: &Verdict, judgement: Judgement) -> Self {
        let best = verdict.best.pits().next().filter(|_| verdict.is_mistake);
        let better = best.map(|best| match verdict.before.get() {
            ..0 => Better::LosesLess(best),
            _ => Better::LeadsTo(best, Prospect::of(verdict.before, verdict.best.end().rules())),
        });
        Self { verdict: verdict.clone(), judgement, better, flawless: None }
    }
}
