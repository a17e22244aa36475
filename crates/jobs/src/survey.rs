use serde::{Deserialize, Serialize};
use tchoukaillon::{Board, Pit};

use crate::job::Job;

/// Below this many pits a threshold costs microseconds, and is short enough to show several.
const SHORT_BELOW: u64 = 60_000;

/// How long a board is, and where the pits around its far end open.
///
/// A board's length changes only at a threshold, so one survey serves all the boards
/// of that length, and stepping through a game seldom needs another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub pits: u64,
    /// Neighbouring pits, each with the smallest board that uses it.
    thresholds: Vec<(Pit, Board)>,
}

impl Survey {
    pub fn of(board: Board) -> Self {
        let pits = board.pit_count();
        let reach = if pits < SHORT_BELOW { 4 } else { 1 };
        let around = (pits.saturating_sub(reach)..=pits + reach).filter_map(Pit::new);
        let thresholds = around.map_while(|pit| Some((pit, Board::smallest_using(pit)?))).collect();
        Self { pits, thresholds }
    }

    /// Whether surveying this board takes only a few milliseconds.
    pub fn is_light(board: Board) -> bool {
        board.stones() <= 2 * 10_u64.pow(15)
    }

    /// Whether it is the survey of this board too.
    pub fn covers(&self, board: Board) -> bool {
        self.pit_count(board) == self.pits
    }

    /// The length of a board that is within one pit of those it covers.
    pub fn pit_count(&self, board: Board) -> u64 {
        let opened = self.thresholds.iter().rfind(|&&(_, smallest)| smallest <= board);
        opened.map_or(0, |(pit, _)| pit.get())
    }

    /// The smallest board that uses a pit, if that is among those surveyed.
    pub fn threshold(&self, pit: Pit) -> Option<Board> {
        self.thresholds.iter().find(|&&(other, _)| other == pit).map(|&(_, board)| board)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurveyJob(pub Board);

impl Job for SurveyJob {
    type Output = Survey;

    fn is_light(&self) -> bool {
        Survey::is_light(self.0)
    }

    fn run(&self, _: u64) -> Survey {
        Survey::of(self.0)
    }
}
