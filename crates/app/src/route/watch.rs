use tchoukaillon::{Board, Pit};
use tchoukaillon_stage::FEWEST_PITS;

use super::params::{self, Params};
use super::query::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchRoute {
    pub board: Board,
    /// The moves already made.
    pub step: u64,
    /// The stones already dropped in the next move.
    pub stone: u64,
    /// The pit that Go to pit has brought into sight.
    pub pit: Option<Pit>,
}

impl WatchRoute {
    pub(super) fn read(board: Board, params: &mut Params) -> Self {
        let step = params.take("step", params::steps).unwrap_or(0).min(board.stones());
        let next_move = || Board::new(board.stones() - step).first_move();
        let stone = params.stone(|| next_move().map_or(0, |first| first.pit.get()));
        // Counting the pits takes a walk, which a link without one is spared.
        let pits = if params.has("pit") { board.pit_count().max(FEWEST_PITS) } else { 0 };
        Self { board, step, stone, pit: params.between("pit", 1, pits).and_then(Pit::new) }
    }

    pub(super) fn write(self, query: &mut Query) {
        query.unless("step", self.step, 0);
        query.unless("stone", self.stone, 0);
        query.optional("pit", self.pit);
    }
}
