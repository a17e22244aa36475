//! A review's search: one [`Phase`] after another.
//!
//! All share one table: the late positions are proved at once, and what they leave there
//! shortens the earlier searches.

use std::collections::HashMap;

use super::evaluations::Evaluations;
use super::phase::{FIRST_ROUND, Phase};
use super::task::{Objective, Task};
use super::{Explanation, Review, Verdict};
use crate::solver::AlphaBeta;
use crate::{Game, Position};

/// The positions for each turn of an estimated line.
const LINE_ALLOWANCE: u64 = 5_000;

/// Judges each move of a game, and goes on proving for as long as it is advanced.
///
/// The results depend on the positions visited, and not on how they are sliced.
///
/// ```
/// # use tchoukaillon_kalah::{Game, Pit, Position, Reviewer, Rules, GameValue};
/// let mut game = Game::new(Position::start(Rules::Kalah, 4, 3)?);
/// for pit in [3, 1, 1].into_iter().filter_map(Pit::new) {
///     game.play(pit)?;
/// }
/// let mut reviewer = Reviewer::new(game);
/// reviewer.advance(u64::MAX);
/// assert_eq!(reviewer.review().verdict(2).map(|third| third.loss), Some(GameValue::Proved(6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reviewer {
    game: Game,
    search: AlphaBeta,
    evaluations: Evaluations,
    /// The verdicts as they stood when each mistake last had its lines.
    review: Review,
    /// Each position's estimate, which goes on from phase to phase.
    estimates: HashMap<Position, Task>,
    /// How many phases have begun.
    phases: usize,
    /// As [`Phase::is_in_series`], of this phase.
    is_in_series: bool,
    /// What is left of this phase, with the next last, and the positions that it may still visit.
    agenda: Vec<(Position, Objective)>,
    allowance: u64,
    /// The task under way, and the count of positions visited at which it gives up.
    current: Option<(Task, u64)>,
    /// Whether there are new verdicts, whose lines are wanted before anything else.
    is_explaining: bool,
    is_finished: bool,
}

impl Reviewer {
    /// About the most positions before a review is [settled](Review::is_settled): a few seconds.
    pub const SETTLING: u64 = 5_000_000;

    /// A review that has not yet searched.
    pub fn new(game: Game) -> Self {
        let evaluations = Evaluations::default();
        Self {
            search: AlphaBeta::new(game.start()),
            review: Review::new(&game, &evaluations),
            game,
            evaluations,
            estimates: HashMap::new(),
            phases: 0,
            is_in_series: false,
            agenda: Vec::new(),
            allowance: 0,
            current: None,
            is_explaining: false,
            is_finished: false,
        }
    }

    /// Visits this many more positions, or fewer if that finishes it.
    pub fn advance(&mut self, positions: u64) {
        let limit = self.visited().saturating_add(positions);
        while let Some((mut task, until)) = self.current.take().or_else(|| self.next_task()) {
            let before = self.visited();
            self.search.allow(limit.min(until) - before);
            let is_answered = task.advance(&mut self.search, &mut self.evaluations).is_some();
            if !self.is_explaining {
                self.allowance -= self.visited() - before;
            }
            if !is_answered && self.visited() < until {
                self.current = Some((task, until));
                return;
            }
            self.search.abandon();
            self.close(task, is_answered);
        }
    }

    /// Whether all is proved.
    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// How many positions have been visited.
    pub const fn visited(&self) -> u64 {
        self.search.visited()
    }

    /// The bytes that the table takes now.
    pub fn memory(&self) -> usize {
        self.search.memory()
    }

    /// The verdicts so far.
    pub fn review(&self) -> Review {
        let progress = (100 * self.visited() / Self::SETTLING).min(99) as u8;
        Review { progress: progress.max(self.review.progress), ..self.review.clone() }
    }

    fn close(&mut self, task: Task, is_answered: bool) {
        if !self.is_explaining && self.is_in_series {
            let goes_on = match task.objective {
                Objective::IsLost(side) => {
                    self.evaluations.is_lost(task.position, side) == Some(true)
                }
                _ => is_answered,
            };
            self.agenda.retain(|_| goes_on);
            self.is_explaining = true;
        }
        if task.objective == Objective::Estimate {
            self.estimates.insert(task.position, task);
        }
    }

    fn next_task(&mut self) -> Option<(Task, u64)> {
        let (position, objective, allowance) = self.next_objective()?;
        let begun = (objective == Objective::Estimate).then(|| self.estimates.remove(&position));
        let task = begun
            .flatten()
            .or_else(|| Task::new(position, objective, &self.game, &self.evaluations))?;
        Some((task, self.visited().saturating_add(allowance)))
    }

    /// With the positions that it may take. `None` once all is proved.
    fn next_objective(&mut self) -> Option<(Position, Objective, u64)> {
        while !self.is_finished {
            if self.is_explaining || self.agenda.is_empty() {
                let wanted = self.explain();
                self.is_explaining = wanted.is_some();
                if self.is_explaining {
                    return wanted;
                }
            }
            let sharers = if self.is_in_series { 1 } else { self.agenda.len() as u64 };
            match self.agenda.pop() {
                Some((position, _)) if self.evaluations.is_proved(position) => {}
                Some((position, objective)) => {
                    return Some((position, objective, self.allowance / sharers));
                }
                None => self.begin_phase(),
            }
        }
        None
    }

    fn begin_phase(&mut self) {
        let (phase, allowance) = Phase::nth(self.phases);
        let agenda = |phase: Phase| phase.agenda(&self.game, &self.review, &self.evaluations);
        self.is_finished = self.review.is_settled()
            && [Phase::Values, Phase::OtherPits].map(agenda).iter().all(Vec::is_empty);
        (self.agenda, self.allowance) = (agenda(phase), allowance);
        (self.phases, self.is_in_series) = (self.phases + 1, phase.is_in_series());
    }

    /// The next question along a mistake's lines. With none left, the verdicts are published.
    fn explain(&mut self) -> Option<(Position, Objective, u64)> {
        let evaluations = self.evaluations.in_line_with(&self.game);
        let review = Review::new(&self.game, &evaluations);
        let is_settled = self.phases >= FIRST_ROUND.len();
        // Until then the estimates are too rough to be worth their lines.
        let wanted = (review.mistakes().rev())
            .filter(|(_, verdict)| is_settled || verdict.loss.is_proved())
            .find_map(|(index, verdict)| self.gap_in_lines(index, verdict, &evaluations));
        if wanted.is_none() {
            self.review = Review { progress: if is_settled { 100 } else { 0 }, ..review };
        }
        wanted
    }

    fn gap_in_lines(
        &self,
        index: usize,
        verdict: &Verdict,
        evaluations: &Evaluations,
    ) -> Option<(Position, Objective, u64)> {
        let played = evaluations.turn_from(self.game.position_after(index), verdict.pit)?;
        let lines = [(&played, verdict.before - verdict.loss), (&verdict.best, verdict.before)];
        lines.into_iter().find_map(|(first, value)| {
            let mut ends = evaluations.turns_after(first).map(|turn| turn.end());
            if verdict.loss.is_proved() {
                let position = ends.find(|&end| !evaluations.is_proved(end))?;
                let value = if position.mover() == Some(verdict.side) { value } else { -value };
                return Some((position, Objective::BestTurn(value.get()), u64::MAX));
            }
            let is_new = |end: &Position| {
                end.mover().is_some()
                    && evaluations.best(*end).is_none()
                    && !self.estimates.contains_key(end)
            };
            let position = ends.take(Explanation::TURNS - 1).find(is_new)?;
            Some((position, Objective::Estimate, LINE_ALLOWANCE))
        })
    }
}
