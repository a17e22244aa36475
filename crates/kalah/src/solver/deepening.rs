use super::alpha_beta::AlphaBeta;
use super::bound::{Bound, UNLIMITED};
use super::node::{BASIC_STAKE, Child, Node};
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
        let whole = i32::from(self.whole());
        let share = ((whole + guess) / 2).clamp(0, whole) as u8;
        Self { share: Some(Bound { share, depth: 0 }), aim: UNLIMITED, ..self }
    }

    /// Works on the next pass. `None` if the search's allowance ran out first, and
    /// then no other line may use that search until the pass is done.
    pub fn deepen(&mut self, search: &mut AlphaBeta) -> Option<()> {
        let depth = self.aim;
        let visited_before = search.visited();
        let mut pass = Pass { search, answers: &mut self.answers, asked: 0, depth };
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
        let margin = 2 * i32::from(bound.share) - i32::from(self.whole());
        let value = match self.turn.end().rules().goal() {
            Goal::MostStones => margin,
            Goal::EmptyRow => margin.signum(),
        };
        Some(GameValue::new(value, bound.is_proved()))
    }

    /// Both sides' shares together.
    fn whole(&self) -> u8 {
        match self.turn.end().rules().goal() {
            Goal::MostStones => self.turn.end().total(),
            Goal::EmptyRow => BASIC_STAKE,
        }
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

/// A run of questions at one depth. After an interruption it starts again from the
/// top, and the answers that it already has lead it back to where it stopped.
struct Pass<'a> {
    search: &'a mut AlphaBeta,
    answers: &'a mut Vec<Bound>,
    asked: usize,
    depth: u8,
}

impl Pass<'_> {
    fn ask(&mut self, turn: &Turn, target: u8) -> Option<Bound> {
        if self.asked == self.answers.len() {
            let child = Child::new(&turn.end(), turn.side());
            self.answers.push(self.search.ask(&child, target, self.depth)?);
        }
        self.asked += 1;
        Some(self.answers[self.asked - 1])
    }

    /// Closes in on the share from a guess, each answer being the next guess: MTD(f).
    fn share(&mut self, turn: &Turn, guess: Option<Bound>) -> Option<Bound> {
        let Child { gain, stake, .. } = Child::new(&turn.end(), turn.side());
        let (mut lower, mut upper) = (Bound::proved(gain), Bound::proved(gain + stake));
        let mut guess = guess.map_or(gain + stake / 2, |bound| bound.share);
        while lower.share < upper.share {
            let target = guess.clamp(lower.share + 1, upper.share);
            let answer = self.ask(turn, target)?;
            *(if answer.share >= target { &mut lower } else { &mut upper }) = answer;
            guess = answer.share;
        }
        // Estimates from different depths can cross, and then the deeper is believed.
        let share = if upper.depth > lower.depth { upper.share } else { lower.share };
        Some(Bound { share, depth: lower.depth.min(upper.depth) })
    }

    /// A whole turn that gets this share.
    fn best(&mut self, begun: &Turn, favourite: &Turn, share: Bound) -> Option<Turn> {
        if share.is_proved() {
            self.depth = UNLIMITED;
        }
        let mut target = share.share;
        if self.ask(favourite, target)?.share >= target {
            return Some(favourite.clone());
        }
        let mut turn = begun.clone();
        'moves: while !turn.is_whole() {
            for next in turn.end().playable().filter_map(|pit| turn.then(pit).ok()) {
                if self.ask(&next, target)?.share >= target {
                    turn = next;
                    continue 'moves;
                }
            }
            // Only an estimate can be out of every move's reach, and 0 never is.
            target -= 1;
        }
        Some(turn)
    }
}
