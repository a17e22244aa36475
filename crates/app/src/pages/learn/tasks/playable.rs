//! What all tasks have in common, once they are being played.

use tchoukaillon::Pit;
use tchoukaillon_stage::{Marks, Place};

use crate::Showing;
use crate::pages::learn::story::Story;
use crate::player::Control;
use crate::saved::SavedAct;

/// What the reader can do. A task ignores what it has no control for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Pick(Pit),
    /// Picks a pit of the other side's.
    PickFarRow,
    TakeFrom(Pit),
    /// A choice in a quiz, or a notch of a slider.
    Choose(u64),
    /// Sets a number that is no answer: the stones to lay out, or the slider of a diagram.
    Set(u64),
    /// Shows the board of this many stones, which is no answer.
    Look(u64),
    /// Has the row played.
    Check,
    /// Takes back the last thing done, which after a wrong answer is that answer.
    Undo,
    /// Starts a game again, once it is over.
    Rematch,
    Hint,
    ShowMe,
    Control(Control),
}

impl Act {
    pub(super) fn of(saved: SavedAct) -> Option<Self> {
        match saved {
            SavedAct::Pick(pit) => Pit::new(pit).map(Self::Pick),
            SavedAct::Take(pit) => Pit::new(pit).map(Self::TakeFrom),
            SavedAct::Choose(choice) => Some(Self::Choose(choice)),
            SavedAct::Set(number) => Some(Self::Set(number)),
            SavedAct::Check => Some(Self::Check),
            SavedAct::Coached => Some(Self::Hint),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// Nothing more can be done until the answer is taken back, or the game begun again.
    Lost,
    Won,
}

/// Where a task stands, as the reader sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Stones are on their way, and have yet to show this.
    Moving(Standing),
    Settled(Standing),
}

/// What every kind of task does on the shared board.
pub trait Playable {
    fn act(&mut self, act: Act);

    /// Holds from the instant of the act.
    fn standing(&self) -> Standing;

    /// Whether stones have yet to land. The beat after the last move does not count.
    fn is_moving(&self) -> bool {
        false
    }

    fn state(&self) -> State {
        if self.is_moving() {
            State::Moving(self.standing())
        } else {
            State::Settled(self.standing())
        }
    }

    /// Acts that bring a fresh task to where this one is. They are what a reload keeps.
    fn saved_acts(&self) -> Vec<SavedAct>;

    fn story(&self) -> Story;

    fn showing(&self) -> Showing;

    fn marks(&self) -> Marks {
        Marks::default()
    }

    /// The hollows that can be picked now. `None` if the board is only to be looked at.
    fn pickable(&self) -> Option<Vec<Place>> {
        None
    }

    /// Whether stones have been put in other places, with no move to carry them there.
    fn is_rearranged(&self) -> bool {
        false
    }

    // Only a puzzle or a game has the buttons that these three serve.

    fn is_at_start(&self) -> bool {
        true
    }

    fn can_undo(&self) -> bool {
        false
    }

    /// Goes back to the start in a way that Undo can take back.
    fn restart(&mut self) {}
}
