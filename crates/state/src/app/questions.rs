//! What the current view still needs to know about large boards.

use tchoukaillon::Board;

use super::App;
use crate::facts::{Facts, Known, Question};
use crate::link::View;
use crate::{table, timeline};

impl App {
    /// The most urgent thing to ask the worker, if anything is missing.
    pub fn question(&self) -> Option<Question> {
        self.look_up_everything().err()
    }

    pub(super) fn answer_quick_questions(&mut self) {
        loop {
            self.choose_awaited_board();
            match self.question().filter(|question| question.is_quick()) {
                Some(question) => self.facts.learn(question.answer()),
                None => return,
            }
        }
    }

    /// Opens the largest board that fits the typed pit count, once it is known.
    fn choose_awaited_board(&mut self) {
        let Some(pits) = self.awaited_pits else { return };
        let Ok(next) = self.facts.threshold(pits + 1) else { return };
        let board = next.and_then(Board::sown).unwrap_or(Board::MAX);
        self.facts.learn_pit_count(board, pits);
        // The user arrived on asking. Arriving again would discard what they have typed since.
        self.visit(self.link.with_board(board));
    }

    fn look_up_everything(&self) -> Known<()> {
        let facts = &self.facts;
        if let Some(pits) = self.awaited_pits {
            facts.threshold(pits + 1)?;
        }
        let moves_around = |board: Board, reach: u64| {
            let stones =
                board.stones().saturating_sub(reach)..=board.stones().saturating_add(reach);
            stones.map(Board::new).try_for_each(|board| facts.first_move(board).map(drop))
        };
        match self.link.view {
            View::Watch | View::Build => {
                let shown = self.shown_board();
                moves_around(shown, 1)?;
                facts.pit_count(self.link.board)?;
                let pits = facts.pit_count(shown)?;
                Facts::pits_around(pits).try_for_each(|pit| facts.threshold(pit).map(drop))?;
                // These two bound the pit counts of the boards on either side.
                facts.threshold(pits + 2)?;
                moves_around(shown, timeline::MAX_LISTED)
            }
            View::Table => moves_around(self.link.board, table::REACH),
            View::Try | View::Sequences => Ok(()),
        }
    }
}
