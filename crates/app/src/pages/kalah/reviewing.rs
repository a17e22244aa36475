//! A game's review: its verdicts so far, and what they add up to.

use std::rc::Rc;

use tchoukaillon_kalah::{Game, GameValue, Goal, Review, Reviewer, Side, Verdict};

use super::prospect::Cost;
use super::retry::Retry;
use super::status::{Effort, Status};
use crate::route::Opponent;

/// The positions after which a review stops by itself: some twenty seconds.
const BUDGET: u64 = 3 * Reviewer::SETTLING;

/// Half of a fingertip, as a share of the graph's width on a phone.
const FINGER: f64 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    game: Rc<Game>,
    found: Option<Rc<Review>>,
    pub(super) effort: Effort,
    pub(super) guidance: Guidance,
}

/// How the reader is being taken through a review.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Guidance {
    /// Until the reader acts, the board goes to the key move: when there first is one, and again
    /// once the review has settled.
    Leading,
    Browsing,
    /// The reader is to find a better move than the one that comes next in the game.
    Retrying(Retry),
}

/// How much of a review is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    AllProved,
    SomeEstimated,
    /// The moves that are not proved have no verdict at all.
    SomeUnknown,
}

/// One side's mistakes, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// None was found. It is proved if every move of that side has a proved verdict.
    Clean { is_proved: bool },
    /// With the stones that they cost, where stones are counted.
    Mistakes { count: u64, loss: Option<GameValue> },
}

/// A side that has won with a [clean](Tally::Clean) tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flawless {
    pub side: Side,
    pub is_proved: bool,
}

impl Reviewing {
    pub(super) fn new(game: Game, guidance: Guidance) -> Self {
        Self { game: Rc::new(game), found: None, effort: Effort::new(BUDGET), guidance }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn found(&self) -> Option<&Review> {
        self.found.as_deref()
    }

    pub fn status(&self) -> Status {
        self.effort.status
    }

    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.found()?.verdict(index)
    }

    /// What a move cost, if it is a mistake.
    pub fn cost(&self, index: usize) -> Option<Cost> {
        let mistake = self.verdict(index).filter(|verdict| verdict.is_mistake)?;
        Some(Cost::of(mistake.loss, self.game.start().rules()))
    }

    /// Whether the verdicts are fit to be read as a whole. The search may go on proving them.
    pub fn is_settled(&self) -> bool {
        self.found().is_some_and(Review::is_settled)
    }

    /// How many moves have a verdict.
    pub fn judged(&self) -> usize {
        self.found().map_or(0, |review| self.verdicts(review).count())
    }

    /// How many moves have a proved verdict.
    pub fn proved(&self) -> usize {
        self.found().map_or(0, |review| self.proofs(review))
    }

    pub fn certainty(&self) -> Certainty {
        match self.proved() {
            proved if proved == self.game.moves().len() => Certainty::AllProved,
            proved if proved < self.judged() => Certainty::SomeEstimated,
            _ => Certainty::SomeUnknown,
        }
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.found()?.turning_point()
    }

    /// The move to lead with: the turning point, or else the largest loss.
    pub fn key_move(&self) -> Option<usize> {
        let review = self.found()?;
        let largest = || match review.loser() {
            Some(loser) => review.costliest(loser),
            None => review.mistakes().max_by_key(|(_, verdict)| verdict.loss.get()).map(|(i, _)| i),
        };
        review.turning_point().or_else(|| largest().filter(|_| self.is_complete()))
    }

    /// The move that is meant by a tap this far along the game. A finger is wider than a move,
    /// so a mistake draws the taps that fall beside it.
    pub fn move_near(&self, share: f64) -> usize {
        let moves = self.game.moves().len() as f64;
        let (point, pull) = (share.clamp(0.0, 1.0) * moves, (FINGER * moves).max(0.5));
        let distance = |index: &usize| (*index as f64 - point).abs();
        let mistakes = self.found().into_iter().flat_map(Review::mistakes).map(|(index, _)| index);
        let nearest = mistakes.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|index| distance(index) <= pull).unwrap_or(point.round() as usize)
    }

    /// The side that has won the game with no mistake that the search can find.
    pub fn flawless_winner(&self) -> Option<Flawless> {
        let is_over = self.game.position().mover().is_none();
        let winner = !self.found().filter(|_| is_over && self.is_complete())?.loser()?;
        let has_moved = self.game.moves().any(|played| played.side == winner);
        match self.tally(winner) {
            Tally::Clean { is_proved } if has_moved => Some(Flawless { side: winner, is_proved }),
            Tally::Clean { .. } | Tally::Mistakes { .. } => None,
        }
    }

    pub fn tally(&self, side: Side) -> Tally {
        let own = self.game.moves().enumerate().filter(|(_, played)| played.side == side);
        let verdicts: Vec<_> = own.map(|(index, _)| self.verdict(index)).collect();
        let mistakes = verdicts.iter().flatten().filter(|verdict| verdict.is_mistake);
        let loss = mistakes.clone().map(|verdict| verdict.loss.get()).sum();
        let is_exact = mistakes.clone().all(|verdict| verdict.loss.is_proved());
        let loss = if is_exact { GameValue::Proved(loss) } else { GameValue::Estimated(loss) };
        let counts_stones = self.game.start().rules().goal() == Goal::MostStones;
        let is_proved = verdicts.iter().all(|verdict| verdict.is_some_and(|v| v.loss.is_proved()));
        match mistakes.count() as u64 {
            0 => Tally::Clean { is_proved },
            count => Tally::Mistakes { count, loss: counts_stones.then_some(loss) },
        }
    }

    /// The mistakes to step through: those of people, or else the computer's.
    pub(super) fn mistakes(&self, opponent: Opponent) -> Vec<usize> {
        let all = self.found().into_iter().flat_map(Review::mistakes);
        let (own, others): (Vec<_>, Vec<_>) =
            all.partition(|(_, verdict)| opponent.level(verdict.side).is_none());
        if own.is_empty() { others } else { own }.into_iter().map(|(index, _)| index).collect()
    }

    /// Whether it is too late to expect a verdict on a move that has none.
    pub fn is_complete(&self) -> bool {
        self.is_settled() || self.judged() == self.game.moves().len()
    }

    /// A search that was started again must catch up before it is heard.
    pub(super) fn record(&mut self, review: Review, status: Status) {
        self.effort.status = status;
        let worth = |review: &Review| {
            (review.is_settled(), self.verdicts(review).count(), self.proofs(review))
        };
        if self.found().is_none_or(|known| worth(&review) >= worth(known)) {
            self.found = Some(Rc::new(review));
        }
    }

    fn verdicts<'a>(&self, review: &'a Review) -> impl Iterator<Item = &'a Verdict> + use<'a> {
        (0..self.game.moves().len()).filter_map(|index| review.verdict(index))
    }

    fn proofs(&self, review: &Review) -> usize {
        self.verdicts(review).filter(|verdict| verdict.loss.is_proved()).count()
    }
}
