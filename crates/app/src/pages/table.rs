//! Table: the winning boards, row under row.

use tchoukaillon::{Board, Order, Pit};
use tchoukaillon_jobs::range::Range;

use crate::route::TableRoute;
use crate::scrolling::Scrollable;

pub const ROWS: Scrollable = Scrollable { last: u64::MAX, window_len: 4_000, spare: 6 };

/// How many rows stand above the current one when the table opens: for 17, everything from 1.
pub fn rows_above(board: Board, in_sight: u64) -> u64 {
    in_sight.saturating_sub(3).min(16).min(board.stones())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub route: TableRoute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    ScrollTo(Board),
    SetOrder(Order),
    SetPeriod(Option<Pit>),
    SetRange(Range),
}

impl Table {
    pub(super) fn reduce(&mut self, action: Action) {
        match action {
            Action::ScrollTo(board) => self.route.board = board,
            Action::SetOrder(order) => self.route.order = order,
            Action::SetPeriod(period) => self.route.period = period,
            Action::SetRange(range) => self.route.range = range,
        }
    }
}
