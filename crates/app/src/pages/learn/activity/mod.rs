//! The ways in which a task is played. Each is an [`Exercise`] on the shared board.

mod arranging;
mod coaching;
mod growing;
mod guessing;
mod playing;
mod reading;
mod sliding;
mod sowing;
mod two_rows;
pub mod why;

pub use arranging::Arranging;
use coaching::Coaching;
use growing::Growing;
pub use guessing::Guessing;
use playing::Playing;
pub use reading::{Figure, Reading, digits};
pub use sliding::Sliding;
use sowing::Sowing;
use tchoukaillon::Pit;
use tchoukaillon_stage::{Marks, Place, Position, Step};
use why::Inquiring;

use super::story::Story;
use crate::Showing;
use crate::course::Task;
use crate::player::Control;
use crate::saved::SavedAct;

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Sowing(Sowing),
    Growing(Growing),
    Guessing(Guessing),
    Reading(Reading),
    Sliding(Sliding),
    Arranging(Arranging),
    Playing(Playing),
    Coaching(Coaching),
    Inquiring(Inquiring),
}

/// What the reader can do. An activity ignores what it has no control for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Pick(Pit),
    /// Picks a pit of the other side's.
    PickFarRow,
    TakeFrom(Pit),
    /// A choice in a quiz, or a notch of a slider.
    Choose(u64),
    /// Sets a number that is no answer: the stones to lay out, or the slider of a demo.
    Set(u64),
    /// Shows the board of this many stones, which is no answer.
    Look(u64),
    /// Has the layout played.
    Check,
    /// Takes back the last thing done, which after a wrong answer is that answer.
    Undo,
    Hint,
    ShowMe,
    Control(Control),
}

impl Act {
    fn of(saved: SavedAct) -> Option<Self> {
        match saved {
            SavedAct::Pick(pit) => Pit::new(pit).map(Self::Pick),
            SavedAct::Take(pit) => Pit::new(pit).map(Self::TakeFrom),
            SavedAct::Choose(choice) => Some(Self::Choose(choice)),
            SavedAct::Set(number) => Some(Self::Set(number)),
            SavedAct::Check => Some(Self::Check),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    /// Nothing more can be done until the answer is taken back.
    Lost,
    Won,
}

/// Where an activity stands, as the reader sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Stones are on their way, and have yet to show this verdict.
    Moving(Verdict),
    Settled(Verdict),
}

pub trait Exercise {
    fn act(&mut self, act: Act);

    /// Holds from the instant of the act.
    fn verdict(&self) -> Verdict;

    /// Whether stones have yet to land. The beat after the last move does not count.
    fn is_moving(&self) -> bool {
        false
    }

    fn state(&self) -> State {
        if self.is_moving() {
            State::Moving(self.verdict())
        } else {
            State::Settled(self.verdict())
        }
    }

    /// Acts that bring a fresh activity to where this one is. They are what a reload keeps.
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

impl Activity {
    pub(super) fn of(task: Task) -> Self {
        match task {
            Task::Sow(counts, goal) => Self::Sowing(Sowing::new(counts, goal)),
            Task::Grow { from, to } => Self::Growing(Growing::new(from, to)),
            Task::Quiz(quiz) => Self::Guessing(Guessing::new(quiz)),
            Task::Read(board, order) => Self::Reading(Reading::new(board, order)),
            Task::Slide(notches) => Self::Sliding(Sliding::new(notches)),
            Task::Arrange(board, layout) => Self::Arranging(Arranging::new(board, layout)),
            Task::Play(problem) => Self::Playing(Playing::new(problem)),
            Task::Bout(bout) => Self::Coaching(Coaching::new(bout)),
            Task::Inquire(inquiry) => Self::Inquiring(Inquiring::new(inquiry)),
        }
    }

    /// Does these acts again, with no wait for their stones.
    pub(super) fn redo(&mut self, acts: &[SavedAct]) {
        let exercise = self.exercise_mut();
        for act in acts.iter().copied().filter_map(Act::of) {
            exercise.act(act);
            while let Some(motion) = exercise.showing().motion {
                exercise.act(Act::Control(Control::Ended(motion.id)));
            }
        }
    }

    pub fn exercise(&self) -> &dyn Exercise {
        match self {
            Self::Sowing(exercise) => exercise,
            Self::Growing(exercise) => exercise,
            Self::Guessing(exercise) => exercise,
            Self::Reading(exercise) => exercise,
            Self::Sliding(exercise) => exercise,
            Self::Arranging(exercise) => exercise,
            Self::Playing(exercise) => exercise,
            Self::Coaching(exercise) => exercise,
            Self::Inquiring(inquiring) => inquiring.exercise(),
        }
    }

    pub(super) fn exercise_mut(&mut self) -> &mut dyn Exercise {
        match self {
            Self::Sowing(exercise) => exercise,
            Self::Growing(exercise) => exercise,
            Self::Guessing(exercise) => exercise,
            Self::Reading(exercise) => exercise,
            Self::Sliding(exercise) => exercise,
            Self::Arranging(exercise) => exercise,
            Self::Playing(exercise) => exercise,
            Self::Coaching(exercise) => exercise,
            Self::Inquiring(inquiring) => inquiring.exercise_mut(),
        }
    }
}

/// The position once the top stone of one hollow is put in another.
fn with_stone_moved(position: Position, from: Place, to: Place) -> Position {
    let Some(rest) = position.count(from).checked_sub(1) else { return position };
    position.after(&[Step::Lift(from), Step::drop(to), Step::Drop { into: from, stones: rest }])
}

fn places(pits: u64) -> impl Iterator<Item = Place> {
    Pit::all().take(pits as usize).map(Place::from)
}
