use super::alpha_beta::AlphaBeta;
use super::bound::{Bound, UNLIMITED};
use super::node::Child;
use crate::Turn;

/// A run of questions at one depth. After an interruption it starts again from the
/// top, and the answers that it already has lead it back to where it stopped.
pub(super) struct Pass<'a> {
    search: &'a mut AlphaBeta,
    answers: &'a mut Vec<Bound>,
    asked: usize,
    depth: u8,
}

impl<'a> Pass<'a> {
    pub const fn new(search: &'a mut AlphaBeta, answers: &'a mut Vec<Bound>, depth: u8) -> Self {
        Self { search, answers, asked: 0, depth }
    }

    pub fn ask(&mut self, turn: &Turn, target: u8) -> Option<Bound> {
        if self.asked == self.answers.len() {
            let child = Child::new(&turn.end(), turn.side());
            self.answers.push(self.search.ask(&child, target, self.depth)?);
        }
        self.asked += 1;
        Some(self.answers[self.asked - 1])
    }

    /// Closes in on the share from a guess, each answer being the next guess: MTD(f).
    pub fn share(&mut self, turn: &Turn, guess: Option<Bound>) -> Option<Bound> {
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
    pub fn best(&mut self, begun: &Turn, favourite: &Turn, share: Bound) -> Option<Turn> {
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
