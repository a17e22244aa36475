//! What the tasks on one row share.

use tchoukaillon::Pit;
use tchoukaillon_stage::{Place, Position, Step};

use crate::pages::learn::story::Story;
use crate::pages::try_it;
use crate::solitaire::StagedTurn;

/// The position once the top stone of one hollow is put in another.
pub fn with_stone_moved(position: Position, from: Place, to: Place) -> Position {
    let Some(rest) = position.count(from).checked_sub(1) else { return position };
    position.after(&[Step::Lift(from), Step::drop(to), Step::Drop { into: from, stones: rest }])
}

pub fn places(pits: u64) -> impl Iterator<Item = Place> {
    Pit::all().take(pits as usize).map(Place::from)
}

/// The story of a move whose last stone has yet to land.
pub fn story_of_move(game: &StagedTurn) -> Option<Story> {
    match try_it::Story::of(game, false) {
        try_it::Story::Ready(pit) => Some(Story::Ready(pit)),
        try_it::Story::Sowing(pit) => Some(Story::Sowing(pit)),
        try_it::Story::TakingBack(pit) => Some(Story::TakingBack(pit)),
        _ => None,
    }
}

pub fn tally(game: &StagedTurn) -> Story {
    let turn = game.shown_turn();
    Story::Again { stored: turn.stored(), left: turn.row().stones() }
}
