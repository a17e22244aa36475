use tchoukaillon::Board;

use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::course::Quiz;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// A quiz. Each guess puts its own board on show, which is the reason that it is right or wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct ChooseBoard {
    pub quiz: Quiz,
    guesses: Vec<u64>,
    looked_at: Option<u64>,
}

impl ChooseBoard {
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

impl Playable for ChooseBoard {
    fn act(&mut self, act: Act) {
        match (act, self.standing()) {
            (Act::Choose(choice), Standing::Open) => {
                self.guesses.retain(|&guess| guess != choice);
                self.guesses.push(choice);
                self.looked_at = None;
            }
            (Act::Choose(stones) | Act::Look(stones), _) => self.looked_at = Some(stones),
            (Act::ShowMe, _) => self.act(Act::Choose(self.quiz.answer)),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        if self.has_guessed(self.quiz.answer) { Standing::Won } else { Standing::Open }
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.guesses.iter().copied().map(SavedAct::Choose).collect()
    }

    fn is_rearranged(&self) -> bool {
        self.looked_at.is_some() || !self.guesses.is_empty()
    }

    fn story(&self) -> Story {
        let (board, Quiz { topic, start, answer, .. }) = (self.board(), self.quiz);
        match self.standing() {
            Standing::Won if board.stones() == answer => Story::Told,
            Standing::Open if self.looked_at.is_none() && !self.guesses.is_empty() => {
                Story::Guessed { topic, board, is_low: board.stones() < answer }
            }
            Standing::Open if board.stones() == start => Story::Asked,
            _ => Story::Looking(board),
        }
    }

    fn showing(&self) -> Showing {
        Showing::still(WinningScene::of(self.board()).scene())
    }
}
