use tchoukaillon::Board;

use super::{Act, Exercise, Story, Verdict};
use crate::Showing;
use crate::course::Quiz;
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// A quiz. Each guess puts its own board on show, which is the reason that it is right or wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Guessing {
    pub quiz: Quiz,
    guesses: Vec<u64>,
    looked_at: Option<u64>,
}

impl Guessing {
    pub(super) fn new(quiz: Quiz) -> Self {
        Self { quiz, guesses: Vec::new(), looked_at: None }
    }

    pub fn board(&self) -> Board {
        Board::new(self.looked_at.or(self.guesses.last().copied()).unwrap_or(self.quiz.start))
    }

    pub fn has_guessed(&self, choice: u64) -> bool {
        self.guesses.contains(&choice)
    }
}

impl Exercise for Guessing {
    fn act(&mut self, act: Act) {
        match (act, self.verdict()) {
            (Act::Choose(choice), Verdict::Open) => {
                self.guesses.retain(|&guess| guess != choice);
                self.guesses.push(choice);
                self.looked_at = None;
            }
            (Act::Choose(stones) | Act::Look(stones), _) => self.looked_at = Some(stones),
            (Act::ShowMe, _) => self.act(Act::Choose(self.quiz.answer)),
            _ => {}
        }
    }

    fn verdict(&self) -> Verdict {
        if self.has_guessed(self.quiz.answer) { Verdict::Won } else { Verdict::Open }
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.guesses.iter().copied().map(SavedAct::Choose).collect()
    }

    fn is_rearranged(&self) -> bool {
        self.looked_at.is_some() || !self.guesses.is_empty()
    }

    fn story(&self) -> Story {
        let (board, Quiz { topic, start, answer, .. }) = (self.board(), self.quiz);
        match self.verdict() {
            Verdict::Won if board.stones() == answer => Story::Told,
            Verdict::Open if self.looked_at.is_none() && !self.guesses.is_empty() => {
                Story::Guessed { topic, board, is_low: board.stones() < answer }
            }
            Verdict::Open if board.stones() == start => Story::Asked,
            _ => Story::Looking(board),
        }
    }

    fn showing(&self) -> Showing {
        Showing::still(WinningScene::of(self.board()).scene())
    }
}
