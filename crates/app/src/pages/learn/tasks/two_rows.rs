//! What the tasks on two rows share. The reader plays the near side.

use tchoukaillon::Pit;
use tchoukaillon_kalah::{Game, Hollow, Side};
use tchoukaillon_stage::Place;

use crate::kalah::StagedGame;
use crate::pages::learn::story::Story;

pub fn own_pits(game: &Game) -> Vec<Pit> {
    game.moves().filter(|played| played.side == Side::Near).map(|played| played.pit).collect()
}

/// How many moves came before the reader's last.
pub fn last_own_move(game: &Game) -> Option<usize> {
    game.moves().rposition(|played| played.side == Side::Near)
}

/// Sows one of the reader's pits, or else gives what there is to say about it.
pub fn sow(staged: &mut StagedGame, pit: Pit) -> Option<Story> {
    let is_empty = staged.position().playable().all(|other| other != pit);
    staged.sow(Hollow::Pit(Side::Near, pit));
    is_empty.then_some(Story::Empty(pit))
}

pub fn sowable(staged: &StagedGame) -> impl Iterator<Item = Place> {
    let can_sow = |&pit: &Pit| staged.can_sow(Hollow::Pit(Side::Near, pit));
    staged.position().playable().filter(can_sow).map(Place::from)
}

pub fn is_moving(staged: &StagedGame) -> bool {
    staged.shown_step() < staged.moves()
}
