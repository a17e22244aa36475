use tchoukaillon_kalah::Hollow;
use tchoukaillon_stage::Place;

use super::{StagedGame, Story, place_of};

/// Something that a move does which deserves to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The last stone has landed here, and is about to capture.
    Capturing(Place),
    Captured {
        store: Place,
        stones: u8,
    },
    /// `in_a_row` counts this one too.
    ExtraTurn {
        store: Place,
        in_a_row: usize,
    },
}

impl StagedGame {
    /// It lasts only while its move is played out.
    pub fn feat(&self) -> Option<Feat> {
        self.player().motion().filter(|motion| motion.is_forward())?;
        match self.story() {
            Story::Capturing(played) => Some(Feat::Capturing(place_of(played.landing))),
            Story::Made(played, _) if played.captured > 0 => {
                let store = place_of(Hollow::Store(played.side));
                Some(Feat::Captured { store, stones: played.captured })
            }
            Story::Made(played, _) if played.earns_extra_turn() => {
                let seen = self.game().moves().take(self.shown_step() as usize);
                let in_a_row = seen.rev().take_while(|played| played.earns_extra_turn()).count();
                Some(Feat::ExtraTurn { store: place_of(played.landing), in_a_row })
            }
            _ => None,
        }
    }
}
