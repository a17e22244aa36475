use tchoukaillon::{Board, Pit};
use tchoukaillon_stage::{FEWEST_PITS, Marks, Meaning, Place};

use super::grow::Grow;
use super::one_row::places;
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::pages::learn::story::{Feedback, Story};
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// The search for a second way back. Every pit is tried, each time from the same board.
#[derive(Clone, Debug, PartialEq)]
pub struct UndoMove {
    pub board: Board,
    /// With the one on the board last.
    tried: Vec<Pit>,
    attempt: Grow,
}

impl UndoMove {
    pub(super) fn new(board: Board) -> Self {
        let attempt = Grow::new(board, Board::new(board.stones() + 1));
        Self { board, tried: Vec::new(), attempt }
    }

    /// Whether the move can be undone into this pit, once that has been seen.
    pub fn judged(&self, pit: Pit) -> Option<bool> {
        let is_on_its_way = self.is_moving() && self.tried.last() == Some(&pit);
        (self.tried.contains(&pit) && !is_on_its_way).then(|| pit == self.board.nearest_empty_pit())
    }

    fn is_told(&self) -> bool {
        self.story() == Story::Told
    }

    fn untried(&self) -> impl Iterator<Item = Pit> {
        Pit::all().take(FEWEST_PITS as usize).filter(|pit| !self.tried.contains(pit))
    }

    fn try_pit(&mut self, pit: Pit) {
        self.tried.retain(|&other| other != pit);
        self.tried.push(pit);
        self.attempt.fill_instead(pit);
    }
}

impl Playable for UndoMove {
    fn act(&mut self, act: Act) {
        let next = self.untried().next();
        match (act, next) {
            (Act::Pick(pit), _) if pit.get() <= FEWEST_PITS => self.try_pit(pit),
            (Act::ShowMe, Some(pit)) => self.try_pit(pit),
            (Act::Control(_), _) => self.attempt.act(act),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        if self.untried().next().is_none() { Standing::Won } else { Standing::Open }
    }

    fn is_moving(&self) -> bool {
        self.attempt.is_moving()
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.tried.iter().copied().map(SavedAct::pick).collect()
    }

    fn story(&self) -> Story {
        let Some(&pit) = self.tried.last() else { return Story::Asked };
        let gap = self.board.nearest_empty_pit();
        match self.board.stones_in(pit) {
            _ if self.is_moving() => Story::Filling(pit),
            _ if self.standing() == Standing::Won => Story::Told,
            _ if pit == gap => Story::Feedback(Feedback::WayBack(pit)),
            0 => Story::Feedback(Feedback::BeyondGap { pit, gap }),
            _ => Story::Feedback(Feedback::NotEmpty(pit)),
        }
    }

    fn showing(&self) -> Showing {
        if !self.is_told() {
            return self.attempt.showing();
        }
        // The point is made about the row itself, and not about the last attempt on it.
        let since = Some(Board::new(self.board.stones() + 1));
        Showing::still(WinningScene { since, ..WinningScene::of(self.board) }.scene())
    }

    fn marks(&self) -> Marks {
        if !self.is_told() {
            return self.attempt.marks();
        }
        Marks { rings: Meaning::Focus.rings([self.board.nearest_empty_pit()]), ..Marks::default() }
    }

    fn is_rearranged(&self) -> bool {
        self.is_told()
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(places(FEWEST_PITS).filter(|_| !self.is_moving()).collect())
    }
}
