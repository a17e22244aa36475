use tchoukaillon::{Board, Order, Pit};

use crate::facts::Fact;
use crate::link::{Lang, Link, Speed};
use crate::puzzle::Edit;
use crate::range::Range;

/// Anything that can happen. One that the current view has no use for does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The address changed to this query string, by Back or Forward.
    Open(String),
    /// A link inside the app was chosen.
    Follow(Link),
    ChooseBoard(Board),
    /// Choose the largest board that fits this many pits.
    ChoosePits(u64),
    /// Choose the board with one stone more (1) or fewer (-1).
    Nudge(i64),
    SetLang(Lang),
    SetSpeed(Speed),
    Dismiss,
    Learn(Fact),

    /// The next move in Watch; one more stone in Build.
    Forward,
    /// The previous move in Watch; one stone fewer in Build; Undo in Try.
    Back,
    NextStone,
    PreviousStone,
    /// Jump to the moment when this many moves are made, or as near as there is.
    GoTo(u64),
    /// In Try, plays the longest chain from the start.
    Play,
    Pause,
    TogglePlay,
    /// The motion with this id has been shown.
    MotionEnded(u64),
    /// Stop playing, and drop any motion.
    Settle,

    Sow(Pit),
    Edit(Edit),
    Hint,
    ShowAnswer,

    ScrollTo(Board),
    SetOrder(Order),
    SetPeriod(Option<Pit>),
    SetRange(Range),
}
