use super::alpha_beta::AlphaBeta;
use super::bound::{Bound, UNLIMITED};
use super::node::{Node, whole_share};
use super::pass::Pass;
use crate::{GameValue, Goal, Turn};

/// The value of a turn that has been begun, found in ever deeper passes.
#[derive(Debug)]
pub(crate) struct Deepening {
    turn: Turn,
    /// If given, each pass also finds the best whole turn, with a tie going to this.
    favourite: Option<Turn>,
    best: Option<Turn>,
    share: Option<Bound>,
    depth: u8,
    cost: u64,
    /// The cost at which it stops estimating and searches to the end of the game.
    patience: u64,
    /// The depth of the pass under way.
    aim: u8,
    /// The answers so far in the pass under way.
    answers: Vec<Bound>,
}

impl Deepening {
    pub fn new(turn: Turn, favourite: Option<Turn>) -> Self {
        Self {
            patience: patience(&turn),
            turn,
            favourite,
            best: None,
            share: None,
            depth: 0,
            cost: 0,
            aim: 1,
            answers: Vec::new(),
        }
    }

    /// Makes it estimate for this many times as long before it tries for a proof.
    pub const fn more_patient(mut self, factor: u64) -> Self {
        self.patience = self.patience.saturating_mul(factor);
        self
    }

    /// Makes its first pass a proof, which starts from a guess at the value.
    pub fn proving(self, guess: i32) -> Self {
        let whole = i32::from(whole_share(&self.turn.end()));
        let share = ((whole + guess) / 2).clamp(0, whole) as u8;
        Self { share: Some(Bound { share, depth: 0 }), aim: UNLIMITED, ..self }
    }

    /// Works on the next pass. `None` if the search's allowance ran out first, and
    /// then no other line may use that search until the pass is done.
    pub fn deepen(&mut self, search: &mut AlphaBeta) -> Option<()> {
        let depth = self.aim;
        let visited_before = search.visited();
        let mut pass = Pass::new(search, &mut self.answers, depth);
        let found = pass.share(&self.turn, self.share).and_then(|share| match &self.favourite {
            Some(favourite) => Some((share, Some(pass.best(&self.turn, favourite, share)?))),
            None => Some((share, None)),
        });
        self.cost += search.visited() - visited_before;
        let (share, best) = found?;
        (self.share, self.best, self.depth) = (Some(share), best, depth);
        self.aim = if self.cost > self.patience { UNLIMITED } else { depth.saturating_add(1) };
        self.answers.clear();
        Some(())
    }

    pub const fn turn(&self) -> &Turn {
        &self.turn
    }

    pub const fn best(&self) -> Option<&Turn> {
        self.best.as_ref()
    }

    /// The depth of the last pass that was finished, or 0.
    pub const fn depth(&self) -> u8 {
        self.depth
    }

    /// The positions visited for this line.
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    pub fn is_proved(&self) -> bool {
        self.share.is_some_and(Bound::is_proved)
    }

    pub fn value(&self) -> Option<GameValue> {
        let bound = self.share?;
        let margin = 2 * i32::from(bound.share) - i32::from(whole_share(&self.turn.end()));
        let value = match self.turn.end().rules().goal() {
            Goal::MostStones => margin,
            Goal::EmptyRow => margin.signum(),
        };
        Some(GameValue::new(value, bound.is_proved()))
    }
}

/// How many positions to spend on estimates before trying for a proof.
///
/// A proof costs several times less in one pass than by deepening, but shows nothing
/// until it is done. This grows a little faster than its cost does, so it is a small
/// part of the cost on an open board, and out of reach on a crowded one.
fn patience(turn: &Turn) -> u64 {
    let stones = u32::from(Node::new(&turn.end(), turn.side()).stones());
    let difficulty = match turn.end().rules().goal() {
        Goal::MostStones => stones,
        // No lead is ever safe, so every line must be followed to its end.
        Goal::EmptyRow => 2 * stones,
    };
    2_u64.saturating_pow((2 * difficulty / 3).saturating_sub(8))
}
