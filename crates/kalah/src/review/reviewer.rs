//! The order in which a review searches.
//!
//! It goes over the game in rounds, each from the last move to the first, and each with
//! more to spend on a position. All share one table: the late positions are proved at
//! once, and what they leave there shortens the earlier searches.

use std::collections::HashMap;

use super::Review;
use super::evaluations::{Evaluation, Evaluations};
use crate::solver::{AlphaBeta, Deepening};
use crate::{Game, Move, Position, Turn};

/// What the first round may spend on a proof, and how that grows from round to round.
const FIRST_ALLOWANCE: u64 = 150_000;
const GROWTH: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Objective {
    /// Once one of these fails, the earlier positions wait for the next round.
    Proof,
    Estimate,
    /// Of a position that was not played, as is the next.
    SideProof,
    SideEstimate,
}

impl Objective {
    /// It gets one part in this many of the round's allowance. Those that are many get little.
    const fn part(self) -> u64 {
        match self {
            Self::Proof => 1,
            Self::SideProof => 16,
            Self::Estimate => 48,
            Self::SideEstimate => 192,
        }
    }
}

/// The search of one position in one round.
#[derive(Debug)]
struct PositionSearch {
    position: Position,
    aim: Objective,
    line: Deepening,
    /// The count of positions visited at which it gives up.
    until: u64,
}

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
    /// Each position's estimate, which goes on from round to round.
    estimates: HashMap<Position, Deepening>,
    allowance: u64,
    /// What is left of this round's pass, with the next last.
    agenda: Vec<(Position, Objective)>,
    /// Whether that pass is over the game's own positions, or else over those beside its mistakes.
    is_on_the_line: bool,
    attempt: Option<PositionSearch>,
    is_finished: bool,
}

impl Reviewer {
    /// The positions after which a review is [settled](Review::is_settled): some ten seconds.
    pub const SETTLING: u64 = 12_000_000;

    /// A review that has not yet searched.
    pub fn new(game: Game) -> Self {
        let mut reviewer = Self {
            search: AlphaBeta::new(game.start()),
            game,
            evaluations: Evaluations::default(),
            estimates: HashMap::new(),
            allowance: FIRST_ALLOWANCE,
            agenda: Vec::new(),
            is_on_the_line: true,
            attempt: None,
            is_finished: false,
        };
        reviewer.plan();
        reviewer
    }

    /// Visits this many more positions, or fewer if that finishes it.
    pub fn advance(&mut self, positions: u64) {
        let limit = self.visited().saturating_add(positions);
        while let Some(mut attempt) = self.attempt.take().or_else(|| self.next_attempt()) {
            self.search.allow(limit.min(attempt.until) - self.visited());
            let is_proved = self.work_on(&mut attempt);
            if !is_proved && self.visited() < attempt.until {
                self.attempt = Some(attempt);
                return;
            }
            self.search.abandon();
            match attempt.aim {
                _ if is_proved => {}
                Objective::Estimate | Objective::SideEstimate => {
                    self.estimates.insert(attempt.position, attempt.line);
                }
                Objective::Proof => self.agenda.retain(|&(_, aim)| aim != Objective::Proof),
                Objective::SideProof => {}
            }
        }
        self.is_finished = true;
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
        let is_settled = self.is_finished || self.visited() >= Self::SETTLING;
        Review::new(&self.game, &self.evaluations.in_line_with(&self.game), is_settled)
    }

    /// Deepens until the position is proved, which it says, or the allowance runs out.
    fn work_on(&mut self, PositionSearch { position, line, .. }: &mut PositionSearch) -> bool {
        while !line.is_proved() && line.deepen(&mut self.search).is_some() {
            if let Some((value, best)) = line.value().zip(line.best().cloned()) {
                self.evaluations.insert(*position, Evaluation { value, best });
            }
        }
        line.is_proved()
    }

    fn next_attempt(&mut self) -> Option<PositionSearch> {
        let (position, aim) = self.next_on_agenda()?;
        let line = match aim {
            Objective::Estimate | Objective::SideEstimate => self.estimate(position)?,
            Objective::Proof | Objective::SideProof => self.proof(position)?,
        };
        Some(PositionSearch {
            position,
            aim,
            line,
            until: self.visited() + self.allowance / aim.part(),
        })
    }

    /// Skips what is proved. `None` once a whole round has nothing else.
    fn next_on_agenda(&mut self) -> Option<(Position, Objective)> {
        // The rest of this pass, and then a pass of each kind.
        for _ in 0..3 {
            while let Some((position, aim)) = self.agenda.pop() {
                if !self.evaluations.is_proved(position) {
                    return Some((position, aim));
                }
            }
            self.is_on_the_line = !self.is_on_the_line;
            if self.is_on_the_line {
                self.allowance = self.allowance.saturating_mul(GROWTH);
            }
            self.plan();
        }
        None
    }

    fn plan(&mut self) {
        self.agenda.clear();
        if self.is_on_the_line {
            for position in (0..=self.game.moves().len()).map(|step| self.game.position_after(step))
            {
                self.agenda.extend([(position, Objective::Proof), (position, Objective::Estimate)]);
            }
            return;
        }
        for (index, verdict) in self.review().mistakes() {
            for position in self.beside(self.game.position_after(index)) {
                // The other pits are about as hard to prove as the one that was played.
                self.agenda
                    .extend(verdict.loss.is_proved().then_some((position, Objective::SideProof)));
                self.agenda.push((position, Objective::SideEstimate));
            }
        }
    }

    /// Where each pit leads, and where the turn that it begins ends.
    fn beside(&self, before: Position) -> Vec<Position> {
        let ends = |after: Position| {
            let rest = self.evaluations.best(after).filter(|_| after.mover() == before.mover());
            rest.map(Turn::end).into_iter().chain([after])
        };
        before.playable().filter_map(|pit| before.after(pit)).flat_map(ends).collect()
    }

    fn estimate(&mut self, position: Position) -> Option<Deepening> {
        self.estimates
            .remove(&position)
            .or_else(|| Some(self.line(position)?.more_patient(u64::MAX)))
    }

    /// Most moves lose nothing, so the value after the move is the first guess.
    fn proof(&self, position: Position) -> Option<Deepening> {
        let mover = position.mover()?;
        let after = self.played_from(position).and_then(|played| position.after(played.pit));
        let guess = self.evaluations.value(after.unwrap_or(position), mover);
        Some(self.line(position)?.proving(guess.map_or(0, |value| value.get())))
    }

    /// A tie for the best turn goes to the one that was played.
    fn line(&self, position: Position) -> Option<Deepening> {
        let played = self
            .played_from(position)
            .and_then(|played| self.evaluations.turn_from(position, played.pit));
        let favourite = played.or_else(|| Turn::all(position).next())?;
        Some(Deepening::new(Turn::begin(position)?, Some(favourite)))
    }

    fn played_from(&self, position: Position) -> Option<Move> {
        self.game.moves().find(|played| played.before == position)
    }
}
