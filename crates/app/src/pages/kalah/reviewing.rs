//! A game's review: its verdicts so far, and what they add up to.

use std::mem::discriminant;
use std::rc::Rc;

use tchoukaillon_kalah::{Game, GameValue, Goal, Review, Side, Verdict};

use super::practice::Practice;
use super::prospect::Cost;
use super::remark::Remark;
use super::retry::Retry;
use super::status::{Effort, Status};
use super::why::Why;
use crate::route::Opponent;

/// The positions after which a review stops by itself: some twenty seconds.
pub(super) const BUDGET: u64 = 36_000_000;

/// Half of a fingertip, as a share of the graph's width on a phone.
const FINGER: f64 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    game: Rc<Game>,
    found: Option<Rc<Review>>,
    /// Whether the reader has been told what it adds up to. Until then only proofs are shown.
    is_ready: bool,
    /// A later review that leads with another move. It waits until the reader asks for it.
    deeper: Option<Rc<Review>>,
    pub(super) reading: Reading,
    pub(super) effort: Effort,
    pub(super) guidance: Guidance,
    pub(super) practice: Option<Practice>,
}

/// The move that the reader is at. What is said of it holds until they leave.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub index: usize,
    pub remark: Option<Rc<Remark>>,
    /// Whether they have found the better pit, or asked for it.
    pub shows_answer: bool,
}

/// What a deeper search has found since the reader was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The review would now lead with this move.
    KeyMove(usize),
    /// It would say something else of the move on show.
    Verdict,
}

/// How the reader is being taken through a review.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Guidance {
    /// Unless the reader acts first, the board goes to the key move once the review is ready.
    Leading,
    Browsing,
    /// The reader is to find a better move than the one that comes next in the game.
    Retrying(Retry),
    ShowingWhy(Why),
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
        Self {
            game: Rc::new(game),
            found: None,
            is_ready: false,
            deeper: None,
            reading: Reading::default(),
            effort: Effort::new(BUDGET),
            guidance,
            practice: None,
        }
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
        self.found()?.verdict(index).filter(|verdict| self.is_ready || verdict.loss.is_proved())
    }

    /// The move on show keeps the verdict that the reader was given, so that all figures agree.
    fn told(&self, index: usize) -> Option<&Verdict> {
        let remark = self.reading.remark.as_deref().filter(|_| index == self.reading.index);
        remark.map(|remark| &remark.verdict).or(self.verdict(index))
    }

    /// The near side's value after this many moves.
    pub fn value(&self, step: usize) -> Option<GameValue> {
        self.found()?.value(step).filter(|value| self.is_ready || value.is_proved())
    }

    /// Both sides' mistakes, in order.
    pub fn all_mistakes(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        let verdicts = (0..self.game.moves().len()).filter_map(|i| Some((i, self.verdict(i)?)));
        verdicts.filter(|(_, verdict)| verdict.is_mistake)
    }

    /// What a move cost, if it is a mistake.
    pub fn cost(&self, index: usize) -> Option<Cost> {
        self.cost_of(self.told(index)?)
    }

    pub(super) fn cost_of(&self, verdict: &Verdict) -> Option<Cost> {
        verdict.is_mistake.then(|| Cost::of(verdict.loss, self.game.start().rules()))
    }

    /// Whether there is something worth saying. The search may go on proving it.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// How near it is to that, in hundredths.
    pub fn progress(&self) -> u8 {
        self.found().map_or(0, Review::progress)
    }

    /// How many moves have a verdict.
    pub fn judged(&self) -> usize {
        (0..self.game.moves().len()).filter_map(|index| self.verdict(index)).count()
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
        self.found().filter(|_| self.is_ready)?.turning_point()
    }

    /// The move to lead with: the turning point, or else the largest loss.
    pub fn key_move(&self) -> Option<usize> {
        key_move(self.found().filter(|_| self.is_ready)?)
    }

    pub fn offer(&self) -> Option<Offer> {
        if let Some(deeper) = &self.deeper {
            return Some(key_move(deeper).map_or(Offer::Verdict, Offer::KeyMove));
        }
        let gist = |it: &Remark| (discriminant(&it.judgement), it.verdict.loss.is_proved());
        let (said, known) = (self.reading.remark.as_ref()?, Remark::on(self, self.reading.index)?);
        (gist(said) != gist(&known)).then_some(Offer::Verdict)
    }

    pub(super) fn take_offer(&mut self) {
        self.found = self.deeper.take().or(self.found.take());
        self.reading.remark = None;
    }

    /// Speaks of this move, once there is something worth saying.
    pub(super) fn read(&mut self, index: usize) {
        if self.reading.index != index {
            self.end_practice();
            self.reading = Reading { index, ..Reading::default() };
        }
        let has_ended = !matches!(self.status(), Status::Running | Status::Failed);
        self.is_ready |= self.found().is_some_and(|found| found.is_settled() || has_ended);
        if self.is_ready && self.reading.remark.is_none() {
            self.reading.remark = Remark::on(self, index).map(Rc::new);
        }
    }

    /// The move that is meant by a tap this far along the game. A finger is wider than a move,
    /// so a mistake draws the taps that fall beside it.
    pub fn move_near(&self, share: f64) -> usize {
        let moves = self.game.moves().len() as f64;
        let (point, pull) = (share.clamp(0.0, 1.0) * moves, (FINGER * moves).max(0.5));
        let distance = |index: &usize| (*index as f64 - point).abs();
        let mistakes = self.all_mistakes().map(|(index, _)| index);
        let nearest = mistakes.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|index| distance(index) <= pull).unwrap_or(point.round() as usize)
    }

    /// The side that has won the game with no mistake that the search can find.
    pub fn flawless_winner(&self) -> Option<Flawless> {
        let is_over = self.game.position().mover().is_none();
        let winner = !self.found().filter(|_| is_over && self.is_ready)?.loser()?;
        let has_moved = self.game.moves().any(|played| played.side == winner);
        match self.tally(winner) {
            Tally::Clean { is_proved } if has_moved => Some(Flawless { side: winner, is_proved }),
            Tally::Clean { .. } | Tally::Mistakes { .. } => None,
        }
    }

    pub fn tally(&self, side: Side) -> Tally {
        let own = self.game.moves().enumerate().filter(|(_, played)| played.side == side);
        let verdicts: Vec<_> = own.map(|(index, _)| self.told(index)).collect();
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
        let all = self.all_mistakes().filter(|_| self.is_ready);
        let (own, others): (Vec<_>, Vec<_>) =
            all.partition(|(_, verdict)| opponent.level(verdict.side).is_none());
        if own.is_empty() { others } else { own }.into_iter().map(|(index, _)| index).collect()
    }

    /// A search that was started again must catch up before it is heard.
    pub(super) fn record(&mut self, review: Review, status: Status) {
        self.effort.status = status;
        let worth = |review: &Review| {
            (review.is_settled(), self.verdicts(review).count(), self.proofs(review))
        };
        let latest = self.deeper.as_deref().or(self.found());
        let is_behind = latest.is_some_and(|latest| worth(&review) < worth(latest));
        if is_behind || (self.is_ready && !review.is_settled()) {
            return;
        }
        if self.is_ready && key_move(&review) != self.key_move() {
            self.deeper = Some(Rc::new(review));
        } else {
            (self.found, self.deeper) = (Some(Rc::new(review)), None);
        }
    }

    fn verdicts<'a>(&self, review: &'a Review) -> impl Iterator<Item = &'a Verdict> + use<'a> {
        (0..self.game.moves().len()).filter_map(|index| review.verdict(index))
    }

    fn proofs(&self, review: &Review) -> usize {
        self.verdicts(review).filter(|verdict| verdict.loss.is_proved()).count()
    }
}

fn key_move(review: &Review) -> Option<usize> {
    review.turning_point().or_else(|| match review.loser() {
        Some(loser) => review.costliest(loser),
        None => review.mistakes().max_by_key(|(_, verdict)| verdict.loss.get()).map(|(i, _)| i),
    })
}
