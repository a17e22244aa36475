use super::alpha_beta::AlphaBeta;
use super::bound::{Bound, UNLIMITED};
use super::node::whole_share;
use super::pass::Pass;
use crate::{Goal, Turn};

/// A proof of whether the mover can reach a margin. It is one question, and a value is several.
#[derive(Debug)]
pub(crate) struct Reaching {
    begun: Turn,
    /// The turn to try first.
    favourite: Turn,
    target: u8,
    answers: Vec<Bound>,
}

impl Reaching {
    pub fn new(begun: Turn, favourite: Turn, margin: i32) -> Self {
        let whole = i32::from(whole_share(&begun.end()));
        let target = match begun.end().rules().goal() {
            Goal::MostStones => (whole + margin + 1) / 2,
            Goal::EmptyRow => whole * i32::from(margin >= 0),
        };
        Self { begun, favourite, target: target as u8, answers: Vec::new() }
    }

    /// A whole turn that reaches it, if there is one. As [`Deepening::deepen`](super::Deepening::deepen),
    /// the outer `None` means that the allowance ran out.
    pub fn advance(&mut self, search: &mut AlphaBeta) -> Option<Option<Turn>> {
        let mut pass = Pass::new(search, &mut self.answers, UNLIMITED);
        if pass.ask(&self.begun, self.target)?.share < self.target {
            return Some(None);
        }
        pass.best(&self.begun, &self.favourite, Bound::proved(self.target)).map(Some)
    }
}
